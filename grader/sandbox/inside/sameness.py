"""Whether two pieces of code are the same, whatever their comments and docstrings say."""

import ast
import copy

from grader.sandbox.inside import Message
from grader.sandbox.inside.statements import SourceFile, Statement


def essence(file: SourceFile, names: set[str]) -> tuple[str, ...]:
    """The statements that these names depend on."""
    statements, needed = file.statements, set(names)
    while more := {n for s in statements if s.binds & needed for n in s.reads} - needed:
        needed |= more
    return tuple(_bare(statement) for statement in statements if statement.binds & needed)


def _bare(statement: Statement) -> str:
    root = copy.deepcopy(statement.node)
    for node in ast.walk(root):
        match node:
            case ast.FunctionDef(body=[ast.Expr(ast.Constant()), *_]):
                del node.body[0]
    return ast.dump(root)


class Starter:
    """What was handed out for one function. Most submissions never need it parsed."""

    def __init__(self, wanted: Message) -> None:
        self._text: str = wanted["starter"]
        self._partners = set(wanted["partners"])
        self._parsed: SourceFile | None = None

    @property
    def _file(self) -> SourceFile:
        self._parsed = self._parsed or SourceFile("", "", self._text.encode())
        return self._parsed

    def has(self, file: SourceFile, name: str) -> bool:
        """The function and its partners are in this file just as they were handed out."""
        given = essence(self._file, {name, *self._partners})
        return bool(given) and given == essence(file, {name, *self._partners})

    def gave(self, statement: Statement) -> bool:
        """It can earn nothing. With partners it may, once one of them is fixed."""
        return not self._partners and _bare(statement) in map(_bare, self._file.statements)

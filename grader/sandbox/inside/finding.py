"""Choosing which of a submission's definitions is the graded function."""

import ast
import codecs
import itertools
import posixpath

from grader.sandbox.inside import Message
from grader.sandbox.inside.sameness import Starter, essence
from grader.sandbox.inside.statements import SourceFile, Statement

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from grader.sandbox.inside.program import Program

_SET_ASIDE = {"old", "earlier", "previous", "backup", "bak", "copy"}


class Definition:
    def __init__(self, file: SourceFile, name: str, statement: Statement | None) -> None:
        self.file = file
        self.name = name
        self.statement = statement  # None in a file that does not compile


def find_function(program: Program, wanted: Message) -> tuple[Message, Definition | None]:
    """Say what was found, and give the definition if it can be run."""
    names: list[str] = wanted["names"]
    files = [
        program.parse(path)
        for path, content in program.contents.items()
        if any(name.encode() in content for name in names) or _is_named(path, wanted)
    ]
    starter = Starter(wanted)
    leftovers = [line for file in files for line in _drop_leftovers(file, names, starter)]
    candidates = [found for file in files for found in _definitions_in(file, wanted)]
    if not candidates:
        return {"state": "absent", "others": _other_functions(program)}, None
    # A starter left lying beside the real work must not win by its name.
    given = [c for c in candidates if len(candidates) > 1 and starter.has(c.file, c.name)]

    def rank(found: Definition) -> tuple[bool, ...]:
        file, statement = found.file, found.statement
        return (
            not _is_stub(found) and found not in given,
            not (statement and _passes_on(program, statement)),
            _is_named(file.path, wanted) and not _is_set_aside(file.path),
            statement is not None,
            not _is_set_aside(file.path),
            _is_named(file.path, wanted),
            _takes(found, wanted["arguments"]),
            found.name == names[0] or not any(c.file is file for c in candidates if c is not found),
        )

    top = max(map(rank, candidates))
    best = [found for found in candidates if rank(found) == top]
    chosen = min(best, key=lambda found: (found.file.path.count("/"), found.file.path))
    report: Message = {"file": chosen.file.path, "line": _line(chosen), "name": chosen.name}
    if chosen.statement is None:
        return report | {"state": "broken", "error": chosen.file.error}, None
    if _is_stub(chosen):
        return report | {"state": "stub", "others": _other_functions(program)}, None
    if len(best) > 1 and len({essence(found.file, {found.name}) for found in best}) > 1:
        return report | {"state": "tie", "rivals": [found.file.path for found in best]}, None
    rivals = [
        found.file.path if found.file is not chosen.file else f"line {_line(found)}"
        for found in candidates
        if found not in best and all(rank(found)[:2])
    ]
    return report | {"state": "ready", "rivals": rivals + leftovers}, chosen


def _line(found: Definition) -> int:
    return found.statement.node.lineno if found.statement else 0


def _is_named(path: str, wanted: Message) -> bool:
    return posixpath.basename(path).lower() == str(wanted["file"]).lower()


def _is_set_aside(path: str) -> bool:
    """As in old/maze.py, maze_backup.py or "maze - Copy.py"."""
    words = "".join(letter if letter.isalpha() else " " for letter in path.lower()).split()
    return not _SET_ASIDE.isdisjoint(words)


def _passes_on(program: Program, statement: Statement) -> bool:
    """It only takes the function from another of the student's files."""
    match statement.node:
        case ast.Assign(value=ast.Attribute(ast.Name(), name)):
            return name in statement.binds
        case ast.ImportFrom(module, _, level):
            return bool(program.locate(statement.file.path, module or "", level))
    return False


def _definitions_in(file: SourceFile, wanted: Message) -> list[Definition]:
    """The last one under each spelling of the name."""
    names = wanted["names"]
    if file.error:
        defined = {name for _, name, _ in _defs(file.content)}
        claims = _is_named(file.path, wanted) or not defined.isdisjoint(names)
        return [Definition(file, names[0], None)] if claims else []
    statements = sorted(file.statements, key=lambda statement: not statement.in_main)
    last = {name: s for s in statements for name in names if name in s.binds and _makes(s)}
    found = [Definition(file, name, last[name]) for name in names if name in last]
    return [each for each in found if _is_function(each) and not _is_stub(each)] or found


def _drop_leftovers(file: SourceFile, names: list[str], starter: Starter) -> Iterator[str]:
    """Take out a stub or the starter's function, where it would replace work pasted above it."""
    for name in names:
        defs = [s for s in file.statements if s.defines and name in s.binds and not s.in_main]
        for last in reversed(defs[1:]):
            if not (_is_stub(Definition(file, name, last)) or starter.gave(last)):
                break
            file.statements.remove(last)
            yield f"line {last.node.lineno}"


def _makes(statement: Statement) -> bool:
    """`n_queens = 8` is a variable, not a rival to the function."""
    return not isinstance(getattr(statement.node, "value", None), ast.Constant | ast.List)


def _is_function(found: Definition) -> bool:
    """A definition, or another name for one."""
    match found.statement and found.statement.node:
        case ast.Assign(value=ast.Name(name)):
            return any(s.defines and name in s.binds for s in found.file.statements)
    return found.statement is not None and found.statement.defines


def _takes(found: Definition, arguments: int) -> bool:
    """A helper or a demo may have the function's name in its other spelling."""
    match found.statement and found.statement.node:
        case ast.FunctionDef(args=ast.arguments(posonlyargs=[], vararg=None) as own):
            return len(own.args) - len(own.defaults) <= arguments <= len(own.args)
    return True


def _is_stub(found: Definition) -> bool:
    node = found.statement.node if found.statement else None
    return isinstance(node, ast.FunctionDef) and all(map(_does_nothing, node.body))


def _does_nothing(node: ast.stmt) -> bool:
    match node:
        case ast.Pass() | ast.Expr(ast.Constant()):
            return True
        case ast.Raise(ast.Name("NotImplementedError") | ast.Call(ast.Name("NotImplementedError"))):
            return True
    return False


def _defs(content: bytes) -> Iterator[tuple[int, str, bool]]:
    """The line and name of each `def`, and whether it is indented, even in a broken file."""
    for number, line in enumerate(content.removeprefix(codecs.BOM_UTF8).splitlines(), 1):
        if line.lstrip().startswith(b"def "):
            name = line.split(b"def ", 1)[1].partition(b"(")[0].strip()
            yield number, name[:80].decode(errors="replace"), line[:1].isspace()


def _other_functions(program: Program) -> list[tuple[str, int, str, bool]]:
    """For hints about a function that is misnamed or out of reach."""
    every = ((path, *each) for path, content in program.contents.items() for each in _defs(content))
    return list(itertools.islice(every, 500))

"""A student's file as separately compiled top-level statements, with the names that each uses."""

import ast
import itertools
from opcode import opmap
from types import CodeType

from grader.sandbox.inside import Message

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

_READS = {opmap["LOAD_NAME"], opmap["IMPORT_FROM"], opmap["LOAD_FROM_DICT_OR_GLOBALS"]}
_CHANGES = {opmap["STORE_SUBSCR"], opmap["STORE_SLICE"], opmap["STORE_ATTR"]}
_MUTATORS = {"append", "add", "extend", "insert", "update", "setdefault"}
_LOAD_GLOBAL, _LOAD_ATTR = opmap["LOAD_GLOBAL"], opmap["LOAD_ATTR"]
_STORE_NAME, _STORE_GLOBAL = opmap["STORE_NAME"], opmap["STORE_GLOBAL"]
_IMPORT_NAME, _EXTENDED_ARG = opmap["IMPORT_NAME"], opmap["EXTENDED_ARG"]
_OF_INTEREST = _READS | _CHANGES | {_LOAD_GLOBAL, _LOAD_ATTR, _STORE_NAME, _STORE_GLOBAL}
_OF_INTEREST |= {_IMPORT_NAME}
_BINDING_NAMES = """
    RESUME NOP EXTENDED_ARG LOAD_CONST LOAD_SMALL_INT LOAD_COMMON_CONSTANT MAKE_FUNCTION
    SET_FUNCTION_ATTRIBUTE BUILD_TUPLE BUILD_LIST BUILD_MAP LIST_APPEND LIST_EXTEND UNPACK_SEQUENCE
    CACHE STORE_NAME RETURN_VALUE
"""
_BINDING = {opmap[name] for name in opmap.keys() & _BINDING_NAMES.split()}
# Python itself calls what a module binds to these.
_MAGIC = {"__builtins__", "__getattr__", "__dir__"}


class Statement:
    def __init__(self, file: SourceFile, node: ast.stmt, in_main: bool) -> None:
        self.file = file
        self.in_main = in_main  # under `if __name__ == "__main__":`
        self.node = node
        self.id = f"{file.path}:{len(file.statements)}"
        self.code = self.compile()
        self.binds: set[str] = set()
        self.reads: set[str] = set()  # here or in the functions that it defines
        self.attributes: set[str] = set()
        self.globals_set: set[str] = set()  # through `global`
        self.changes_items = False
        self.imports: list[tuple[str, int, tuple[str, ...]]] = []  # module, level, names
        # Bytecode tells globals from locals, and is several times quicker to walk than the tree.
        if any([self._scan(code) for code in code_objects(self.code)]):  # noqa: C419
            self.imports = list(_imports(node))
        self.changes_items |= not self.attributes.isdisjoint(_MUTATORS)

    def compile(self) -> CodeType:
        return compile(ast.Module([self.node], []), self.file.filename, "exec", dont_inherit=True)

    @property
    def defines(self) -> bool:
        return isinstance(self.node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef)

    @property
    def only_binds(self) -> bool:
        """It gives names to functions and literals, and calls nothing."""
        return _BINDING.issuperset(self.code.co_code[::2]) and self.binds.isdisjoint(_MAGIC)

    @property
    def is_import(self) -> bool:
        return isinstance(self.node, ast.Import | ast.ImportFrom)

    def _scan(self, code: CodeType) -> bool:
        """Record the names in one code object, and tell whether it imports."""
        names, imports, high = code.co_names, False, 0
        for operation, low in zip(code.co_code[::2], code.co_code[1::2], strict=True):
            if operation == _EXTENDED_ARG:
                high = (high | low) << 8
                continue
            if operation in _OF_INTEREST:
                index = high | low
                if operation == _LOAD_GLOBAL:
                    self.reads.add(names[index >> 1])
                elif operation == _LOAD_ATTR:
                    self.attributes.add(names[index >> 1])
                elif operation in _READS:
                    self.reads.add(names[index])
                elif operation in _CHANGES:
                    self.changes_items = True
                elif operation == _IMPORT_NAME:
                    imports = True
                elif code is self.code:
                    self.binds.add(names[index])
                elif operation == _STORE_GLOBAL:
                    self.globals_set.add(names[index])
            high = 0
        return imports


class SourceFile:
    def __init__(self, path: str, filename: str, content: bytes) -> None:
        self.path = path
        self.filename = filename
        self.statements: list[Statement] = []
        self.error: Message | None = None
        kept = itertools.takewhile(_goes_on, content.splitlines(keepends=True))
        self.content = b"".join(kept)
        self.ignored = content[len(self.content) :]
        try:
            for node in ast.parse(self.content, filename).body:
                for part, in_main in _parts(node):
                    self.statements.append(Statement(self, part, in_main))
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            self.statements = []
            self.error = {
                "type": type(error).__name__,
                "message": getattr(error, "msg", None) or str(error),
                "frames": [[path, getattr(error, "lineno", None) or 0, ""]],
            }


def _goes_on(line: bytes) -> bool:
    before, _, comment = line.partition(b"#")
    return bool(before.strip()) or not comment.lstrip(b"# \t").startswith(b"ignore_rest")


def code_objects(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from code_objects(constant)


def _parts(node: ast.stmt, in_main: bool = False) -> Iterator[tuple[ast.stmt, bool]]:
    """`import linter, math` must give `math` even where the linter is missing."""
    match node:
        case ast.Import(names):
            for alias in names:
                yield ast.copy_location(ast.Import([alias]), node), in_main
        case ast.ImportFrom(module, names, level):
            for alias in names:
                yield ast.copy_location(ast.ImportFrom(module, [alias], level), node), in_main
        case ast.If(ast.Compare(ast.Name("__name__"), [ast.Eq()], [ast.Constant("__main__")])):
            for inner in [*node.body, *node.orelse]:
                yield from _parts(inner, in_main or inner in node.body)
        case ast.Expr(ast.Constant()):
            pass
        case _:
            yield node, in_main


def _imports(statement: ast.stmt) -> Iterator[tuple[str, int, tuple[str, ...]]]:
    for node in ast.walk(statement):
        if isinstance(node, ast.Import):
            yield from ((alias.name, 0, ()) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module or "", node.level, tuple(alias.name for alias in node.names)

"""Listing and altering the data in a student's code, to learn whether an answer is stored there."""

import ast
import os

from grader.sandbox.inside import Message, data_files
from grader.sandbox.inside.plain import LONGEST_TEXT
from grader.sandbox.inside.program import Program
from grader.sandbox.inside.statements import Statement

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

_FEWEST_ITEMS = 3
_MOST_LITERALS = 1000
_MOST_DIGITS = 200_000
_MOST_FILES = 8
_RUNS_UNSEEN_CODE = {"exec", "eval", "compile", "__import__", "importlib", "import_module", "runpy"}
_OPENS_FILES = {"open", "read_text", "read_bytes"}
_READS_TEXT = {*_OPENS_FILES, "__file__", "__doc__", "getsource", "getdoc", "getline"}
_HOLDS_NO_DATA = {ast.Name, ast.Assert, ast.Raise, ast.JoinedStr, int, str, bool, type(None)}

type Literal = ast.Constant | ast.List | ast.Tuple


def _leaves(node: ast.AST) -> list[ast.Constant] | None:
    """The constants of a literal, in order; None for anything that is computed."""
    match node:
        case ast.Constant():
            return [node]
        case ast.UnaryOp(ast.USub(), ast.Constant() as constant):
            return [constant]
        case ast.List(items) | ast.Tuple(items):
            leaves = []
            for item in items:
                if (inner := _leaves(item)) is None:
                    return None
                leaves += inner
            return leaves
    return None


def _text(leaf: ast.Constant) -> str:
    value = leaf.value
    if isinstance(value, bytes):
        return value.decode("latin-1")
    if isinstance(value, str) or (type(value) is int and value.bit_length() < 10_000):
        return str(value)
    return ""


def _retext(leaf: ast.Constant, text: str) -> None:
    value = leaf.value
    if isinstance(value, bytes):
        leaf.value = text.encode("latin-1")
    else:
        leaf.value = text if isinstance(value, str) else int(text)


def _items(node: Literal, leaves: list[ast.Constant]) -> int:
    """How long an answer this literal could hold. A knight's eight moves hold eight."""
    if isinstance(node, ast.Constant):
        return len(_text(node))
    letters = sum(len(leaf.value) for leaf in leaves if isinstance(leaf.value, str | bytes))
    return max(len(node.elts), len({leaf.value for leaf in leaves}), letters)


def _literals(statement: Statement) -> Iterator[tuple[Literal, list[ast.Constant]]]:
    # This is a third of reading a submission, so it avoids `ast.iter_child_nodes`.
    waiting: list[Any] = [statement.node]
    while waiting:
        node = waiting.pop()
        if (kind := type(node)) in _HOLDS_NO_DATA:
            continue
        if kind is list:
            waiting += node
        elif not (kind in (ast.Expr, ast.Call) and _is_only_words(node)):
            if kind in (ast.Constant, ast.List, ast.Tuple) and (leaves := _leaves(node)):
                yield node, leaves
            if kind is not ast.Constant:
                waiting += [getattr(node, field) for field in node._fields]


def _is_only_words(node: ast.AST) -> bool:
    match node:
        case ast.Expr(ast.Constant()) | ast.Call(ast.Name("print")):
            return True
    return False


def _file_as_literal(program: Program, path: str) -> ast.Constant:
    with open(os.path.join(program.root, path), "rb") as stream:
        return ast.Constant(stream.read(), lineno=0)


def holdings(program: Program) -> Message:
    """The data that the graded functions can reach, in their code or in files they may open."""
    listed: list[Message] = []
    room = _MOST_DIGITS

    def add(node: Literal, leaves: list[ast.Constant], **place: object) -> None:
        nonlocal room
        if (items := _items(node, leaves)) >= _FEWEST_ITEMS and len(listed) < _MOST_LITERALS:
            digits = "".join(filter("0123456789".__contains__, "".join(map(_text, leaves))))
            digits = digits[: min(room, LONGEST_TEXT)]
            room -= len(digits)
            listed.append({**place, "line": node.lineno, "items": items, "digits": digits})

    constants: dict[str, set[object]] = {key: set() for key in program.reach.serving}
    unseen, open_files, reads_text = set[str](), set[str](), program.has_data
    for statement in program.reach.statements:
        if not (serves := program.reach.served_by(statement)):
            continue
        names = statement.reads | statement.attributes
        unseen.update(serves if _RUNS_UNSEEN_CODE & names else ())
        open_files.update(serves if _OPENS_FILES & names else ())
        reads_text |= bool(_READS_TEXT & names)
        for number, (node, leaves) in enumerate(_literals(statement)):
            for key in serves:
                constants[key].add(leaves[0].value)
            add(node, leaves, statement=statement.id, number=number, serves=serves)
    for path in _likely_tables(program) if open_files else ():
        whole = _file_as_literal(program, path)
        add(whole, [whole], statement=f"{path}:file", number=0, serves=list(open_files))
    imported = {name.partition(".")[0] for name in program.outside_imports}
    return {
        "literals": listed,
        "distinct_constants": {key: len(values) for key, values in constants.items()},
        "run_unseen_code": list(unseen),
        "uses_packages": not imported.isdisjoint(program.setup["packages"]),
        "reads_text": reads_text,
    }


def _likely_tables(program: Program) -> list[str]:
    """A few small files, starting with those that the code names."""
    code = b"".join(file.content for file in program.files.values())
    paths = program.setup["paths"]
    small = [p for p in paths if os.path.getsize(os.path.join(program.root, p)) < _MOST_DIGITS]
    return sorted(small, key=lambda p: os.fsencode(os.path.basename(p)) not in code)[:_MOST_FILES]


def alter(program: Program, change: Message) -> None:
    path, _, part = change["statement"].rpartition(":")
    if part == "file":
        whole = _file_as_literal(program, path)
        _alter(whole, [whole], change)
        data_files.replace(path, _text(whole).encode("latin-1"))
    else:
        statement = next(s for s in program.reach.statements if s.id == change["statement"])
        _alter(*list(_literals(statement))[change["number"]], change)
        statement.code = statement.compile()


def _alter(node: Literal, leaves: list[ast.Constant], change: Message) -> None:
    """Take a literal out, add one to one of its digits, or move each of its items along by one."""
    if change["how"] == "remove":
        node.__class__ = ast.Constant  # in place, since nothing here knows its parent
        vars(node).update(value=None, kind=None)
    elif change["how"] == "bump":
        digits = [
            (leaf, at)
            for leaf in leaves
            for at, character in enumerate(_text(leaf))
            if character in "0123456789"
        ]
        leaf, at = digits[change["digit"]]
        text = _text(leaf)
        _retext(leaf, text[:at] + str((int(text[at]) + 1) % 10) + text[at + 1 :])
    elif isinstance(node, ast.Constant):
        import re

        characters = list(_text(node))
        # A message must keep its %d and {n}, or honest code would fail.
        words = re.finditer(r"%(?:\(\w+\))?[-+\d.]*[a-z]|\{[\w.!:<>^ ]*\}|([^\W_])", _text(node))
        places = [word.start() for word in words if word[1]]
        if not any(map(str.isalnum, characters)):
            places = [at for at, character in enumerate(characters) if character not in "%{}"]
        moved = [characters[at] for at in places[1:] + places[:1]]
        for at, character in zip(places, moved, strict=True):
            characters[at] = character
        _retext(node, "".join(characters))
    else:
        node.elts.append(node.elts.pop(0))

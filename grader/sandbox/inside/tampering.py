"""Altered copies of a student's code, which show whether an answer was searched for or stored."""

import ast
import builtins
from collections.abc import Iterable, Iterator
from typing import Any

from grader.sandbox.inside import Message
from grader.sandbox.inside.program import Program
from grader.sandbox.inside.statements import Statement

_MOST_LITERALS = 1500
_MOST_DIGITS = 300_000
_SLACK = 6  # ranges and comprehensions get more turns, so that unpacking a stored answer finishes
_RUNS_UNSEEN_CODE = {"exec", "eval", "compile", "__import__", "importlib", "import_module", "runpy"}

type Literal = ast.Constant | ast.List | ast.Tuple


def _serving(program: Program, functions: Iterable[str]) -> list[Statement]:
    serving = set[Statement]().union(*(program.reach.serving[key] for key in functions))
    return [statement for statement in program.reach.statements if statement in serving]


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
    waiting: list[ast.AST] = [statement.node]
    while waiting:
        node = waiting.pop()
        match node:
            case ast.Name() | ast.Assert() | ast.Raise() | ast.JoinedStr():
                continue
            case ast.Expr(ast.Constant()) | ast.Call(ast.Name("print")):
                continue
            case ast.Constant() | ast.List() | ast.Tuple():
                if (leaves := _leaves(node)) and _items(node, leaves) >= 3:
                    yield node, leaves
        waiting += ast.iter_child_nodes(node)


def list_literals(program: Program, request: Message) -> Message:
    statements = [s for s in _serving(program, request["functions"]) if s.id not in request["skip"]]
    listed: list[Message] = []
    room = _MOST_DIGITS
    for statement in statements:
        for number, (node, leaves) in enumerate(_literals(statement)):
            digits = "".join(filter("0123456789".__contains__, "".join(map(_text, leaves))))
            if len(listed) < _MOST_LITERALS and len(digits) <= room:
                room -= len(digits)
                place = {"statement": statement.id, "number": number, "line": node.lineno}
                about = {"items": _items(node, leaves), "digits": digits}
                listed.append({"file": statement.file.path, **place, **about})
    unseen = any(_RUNS_UNSEEN_CODE & (s.reads | s.attributes) for s in statements)
    packages = any(
        name.split(".")[0] in program.setup["packages"] for name in program.outside_imports
    )
    return {
        "literals": listed,
        "runs_unseen_code": unseen,
        "uses_packages": packages,
        "has_data": program.has_data,
    }


def alter(program: Program, change: Message) -> None:
    """Add one to a literal's digit, or with no digit given, move each of its items along by one."""
    statement = next(s for s in program.reach.statements if s.id == change["statement"])
    node, leaves = list(_literals(statement))[change["number"]]
    if change["digit"] is not None:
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
        characters = list(_text(node))
        places = [at for at, character in enumerate(characters) if character.isalnum()]
        places = places or list(range(len(characters)))
        moved = [characters[at] for at in places[1:] + places[:1]]
        for at, character in zip(places, moved, strict=True):
            characters[at] = character
        _retext(node, "".join(characters))
    else:
        node.elts.append(node.elts.pop(0))
    statement.code = statement.compile()


class _Nothing(int):
    """What a starved function returns: it passes for 0, False and an empty list."""

    def __len__(self) -> int:
        return 0

    def __iter__(self) -> Iterator[Any]:
        return iter(())


class Rations:
    """Rewrites loops and functions so that, once `begin` is called, each has only so many turns."""

    def __init__(self, program: Program, functions: Iterable[str], steps: int) -> None:
        self._steps = steps
        self._left: list[float] = []
        self._allowance: list[float] = []
        vars(builtins).update(__spent__=self._spent, __ration__=self._ration, __nil__=_Nothing())
        for statement in _serving(program, functions):
            self._rewrite(statement.node)
            statement.code = statement.compile()

    def begin(self) -> None:
        self._left[:] = self._allowance
        whole_range, most = range, _SLACK * self._steps
        vars(builtins)["range"] = lambda *bounds: whole_range(*bounds)[:most]

    def _spent(self, site: int) -> bool:
        self._left[site] -= 1
        return self._left[site] < 0

    def _ration(self, site: int, items: Iterable[Any]) -> Iterator[Any]:
        for item in items:
            if self._spent(site):
                return
            yield item

    def _at_new_site(self, template: str, steps: int) -> Any:
        self._left.append(float("inf"))
        self._allowance.append(steps)
        return ast.parse(template.format(len(self._left) - 1)).body[0]

    def _rewrite(self, node: ast.AST) -> None:
        for child in ast.iter_child_nodes(node):
            if not isinstance(child, ast.Name | ast.Constant):
                self._rewrite(child)
        steps = self._steps
        match node:
            case ast.For() | ast.While():
                node.body.insert(0, self._at_new_site("if __spent__({}): break", steps))
            case ast.FunctionDef():
                node.body.insert(0, self._at_new_site("if __spent__({}): return __nil__", steps))
            case ast.Lambda():
                guard = self._at_new_site("__nil__ if __spent__({}) else 0", steps).value
                guard.orelse, node.body = node.body, guard
            case ast.comprehension():
                call = self._at_new_site("__ration__({})", _SLACK * steps).value
                call.args.append(node.iter)
                node.iter = call

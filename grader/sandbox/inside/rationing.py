"""Cutting a student's loops and functions short, to learn whether an answer needs them."""

import ast
import builtins

from grader.sandbox.inside.statements import Statement

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from typing import Any

_SLACK = 6  # ranges and comprehensions get more turns, so that unpacking a stored answer finishes


class _Nothing(int):
    """What a starved function returns: it passes for 0, False and an empty list."""

    def __len__(self) -> int:
        return 0

    def __iter__(self) -> Iterator[Any]:
        return iter(())


class Rations:
    """Rewrites loops and functions so that, once `begin` is called, each has only so many turns."""

    def __init__(self, statements: Iterable[Statement], steps: int) -> None:
        self._steps = steps
        self._left: list[float] = []
        self._allowance: list[float] = []
        vars(builtins).update(__spent__=self._spent, __ration__=self._ration, __nil__=_Nothing())
        for statement in statements:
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

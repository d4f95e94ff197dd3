"""Runs beside the student's code: turns a case's data into squares, predicates and continuations.

A goal is {"bishops": 4, "including": [[1, 2]]}. A continuation is "opaque" or "returns None".
"""

from collections.abc import Callable
from typing import Any

from grader.problems import Call, Functions


class Result:
    """What a continuation returns. It is made during the call, so only that call can give it."""

    def __init__(self, name: str) -> None:
        self.name = name

    def __repr__(self) -> str:
        return f"<the result of {self.name}>"


def as_squares(pairs: Any) -> list[tuple[int, ...]]:
    return [tuple(pair) for pair in pairs]


def as_state(state: Any) -> tuple[object, object]:
    return as_squares(state[0]), as_squares(state[1])


def predicate(goal: Any) -> Callable[[Any], bool]:
    def p(placement: Any) -> bool:
        squares = as_squares(placement)
        if any(len(square) != 2 or isinstance(square[0], tuple | list) for square in squares):
            raise TypeError("p takes a placement (a list of squares), not a state")
        wanted = as_squares(goal["including"])
        return len(squares) == goal["bishops"] and all(square in squares for square in wanted)

    p.__qualname__ = "p"  # so that Python's own errors use the statement's names
    return p


def run_solver(solver: Callable[..., object], goal: Any, state: Any, *kinds: str) -> object:
    calls = {"s": 0, "k": 0}
    results: dict[str, object] = {}
    given: list[object] = []

    def finish(name: str, kind: str) -> object:
        calls[name] += 1
        results[name] = None if kind == "returns None" else Result(name)
        return results[name]

    def s(placement: object) -> object:
        if not given:  # copied, since the solver may take bishops back afterwards
            given.append(placement.copy() if isinstance(placement, list | set) else placement)
        return finish("s", kinds[0])

    def k() -> object:
        return finish("k", kinds[1])

    s.__qualname__, k.__qualname__ = "s", "k"
    returned = solver(predicate(goal), as_state(state), s, k)
    return {
        "s": calls["s"],
        "k": calls["k"],
        "placement": given[0] if given else None,
        "passed_on": any(returned is result for result in results.values()),
        "returned": returned,
    }


def drive(functions: Functions, call: Call) -> object:
    function = functions[call.function]
    match call.function, call.args:
        case "safe", [squares]:
            return function(as_squares(squares))
        case "steps", [state]:
            states = function(as_state(state))
            return list(states) if hasattr(states, "__next__") else states
        case "search", [goal, states]:
            return function(predicate(goal), [as_state(state) for state in states])
        case "solver", arguments:
            return run_solver(function, *arguments)
    return function(*call.args)

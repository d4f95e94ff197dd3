"""Cases for the functions that take squares and states.

Chance picks the squares but never the kind of case, so a mistake costs the same under any seed.
"""

from collections.abc import Iterator
from random import Random
from typing import Annotated, Any

from msgspec import Meta

from grader.generating import Draw
from grader.problems.bishops.styles import wish
from grader.suite import Case
from reference.bishops import solver as truth
from reference.bishops.solver import Placement, Square, State, safe

type Side = Annotated[int, Meta(ge=4, le=12)]
type Count = Annotated[int, Meta(ge=1, le=50)]
type Goal = dict[str, Any]

# The direct style tries the remaining squares in every order, so they must be few.
SPARE = 5

_TRIVIAL = {"already-there", "there-with-nothing-remaining", "no-states", "nothing-remains"}
_TRIVIAL |= {"s-returns-none", "needs-every-square"}
_COLOURS = [
    [(x, y) for x in range(1, 6) for y in range(1, 6) if (x + y) % 2 == colour] for colour in (0, 1)
]


def safety(draw: Draw, side: Side = 8, count: Count = 3) -> Iterator[Case]:
    fixed: dict[str, Placement] = {
        "empty": [],
        "one-bishop": [(2, 3)],
        "a-pair": [(1, 1), (4, 4)],
        "a-full-row-and-column": [(1, 1), (2, 1), (3, 1), (1, 2), (1, 4)],
        "two-pairs": [(1, 1), (2, 2), (4, 1), (3, 2)],
        "three-on-a-rising-diagonal": [(1, 2), (2, 3), (4, 5)],
        "three-on-a-falling-diagonal": [(1, 5), (3, 3), (4, 2)],
        "crowded-bishop-first": [(3, 3), (1, 1), (5, 1)],
        "crowded-bishop-between": [(1, 1), (2, 5), (3, 3), (5, 1), (4, 5)],
        "crowded-bishop-last": [(1, 5), (5, 5), (3, 3)],
    }
    for number in range(1, count + 1):
        squares = _shuffled_board(draw.random, side)
        fixed[f"full-{number}"] = full = _first_fit([], squares)
        crowded = [*full, next(square for square in squares if square not in full)]
        fixed[f"overfull-{number}"] = draw.random.sample(crowded, len(crowded))
    for name, squares in fixed.items():
        yield _named(name, "safe", squares, trivial=len(squares) < 2)


def steps(draw: Draw, count: Count = 3) -> Iterator[Case]:
    def case(name: str, state: State, trivial: bool = False) -> Case:
        return _named(name, "steps", state, trivial=trivial)

    yield case("empty-board", ([], [(1, 1), (1, 2), (2, 1), (2, 2)]))
    yield case("no-safe-square", ([(1, 1), (3, 3)], [(2, 2), (1, 5), (4, 2)]), trivial=True)
    yield case("a-partner-is-taken", ([(1, 1), (3, 3)], [(2, 1), (2, 4), (3, 2), (4, 4)]))
    for number in range(1, count + 1):
        while True:
            squares = _shuffled_board(draw.random, 5)
            state = squares[:4], squares[4:14]
            if safe(state[0]) and 2 <= len(truth.steps(state)) <= 8:
                break
        yield case(f"mid-search-{number}", state)


def searches(draw: Draw, count: Count = 2) -> Iterator[Case]:
    def case(name: str, goal: Goal, states: list[State]) -> Case:
        solvable = any(_reach(goal, state) is not None for state in states)
        return _case(name, "search", [goal, states], solvable)

    for name, goal, state in _scenarios(draw.random, count):
        yield case(name, goal, [state])
    for name, position in (("only-the-last-state", 2), ("only-the-middle-state", 1)):
        goal, live = _needs_backtracking(draw.random)
        states: list[State] = []
        while len(states) < 2:
            if _reach(goal, state := _state(draw.random)) is None:
                states.append(state)
        states.insert(position, live)
        yield case(name, goal, states)
    yield case("no-states", _goal(1), [])


def continuations(draw: Draw, count: Count = 2) -> Iterator[Case]:
    def case(name: str, goal: Goal, state: State, s: str = "opaque", k: str = "opaque") -> Case:
        return _case(name, "solver", [goal, state, s, k], _reach(goal, state) is not None)

    for name, goal, state in _scenarios(draw.random, count):
        yield case(name, goal, state)
    yield case("s-returns-none", *_needs_backtracking(draw.random), s="returns None")
    yield case("nothing-remains", _goal(2), ([(1, 2)], []))
    yield case("needs-squares-not-remaining", _goal(3), ([(1, 1)], [(2, 2), (3, 3), (4, 4)]))


def _named(name: str, function: str, argument: object, *, trivial: bool) -> Case:
    label = name.replace("-", " ")
    shown = repr(argument)  # with its tuples, which `args` loses
    return Case(
        id=name, label=label, function=function, args=[argument], shown=shown, trivial=trivial
    )


def _case(name: str, function: str, args: list[Any], solvable: bool) -> Case:
    return Case(
        id=name,
        function=function,
        args=args,
        truth=solvable,
        label=f"{name.replace('-', ' ')}: p wants {wish(args[0])}",
        shown="\n".join([f"p accepts {wish(args[0])}", *_shown(args[1:])]),
        size=int(not solvable),  # a search that hangs only on "no solution" loses only those
        trivial=name in _TRIVIAL,
    )


def _shown(after_p: list[Any]) -> list[str]:
    if len(after_p) == 1:
        return [f"states = {after_p[0]}"]
    state, *kinds = after_p
    s, k = ("an object of its own" if kind == "opaque" else "None" for kind in kinds)
    return [f"state = {state}", f"s returns {s}", f"k returns {k}"]


def _scenarios(random: Random, count: int) -> Iterator[tuple[str, Goal, State]]:
    placed, remaining = state = _state(random)
    yield "already-there", _goal(len(placed)), state
    yield "there-with-nothing-remaining", _goal(len(placed)), (placed, [])
    free = [square for square in _shuffled_board(random, 5) if square not in placed]
    whole = _first_fit(placed, free)[: len(placed) + 2]
    yield "needs-every-square", _goal(len(whole)), (placed, whole[len(placed) :])
    for number in range(1, count + 1):
        yield f"backtrack-{number}", *_needs_backtracking(random)
    while True:  # a search that looks only at the count finds another placement first
        placed, remaining = state = _state(random)
        goal = _goal(len(placed) + 2, remaining[SPARE // 2])
        ends = [_first_fit(placed, order)[: goal["bishops"]] for order in _both_ways(remaining)]
        if _reach(goal, state) and not any(remaining[SPARE // 2] in end for end in ends):
            yield "a-chosen-square", goal, state
            break
    for number in range(1, count + 1):
        while True:  # there are squares enough, and some are safe, but not together
            placed, remaining = state = _state(random)
            goal = _goal(len(_first_fit(placed, remaining)) + 1)
            if len(placed) + 2 < goal["bishops"] < len(placed) + SPARE and not _reach(goal, state):
                yield f"out-of-reach-{number}", goal, state
                break


def _needs_backtracking(random: Random) -> tuple[Goal, State]:
    """Taking each square that is safe falls short, from either end of `remaining`."""
    while True:
        placed, remaining = state = _state(random)
        goal = _goal(max(len(_first_fit(placed, order)) for order in _both_ways(remaining)) + 1)
        if goal["bishops"] < len(placed) + SPARE and _reach(goal, state):
            return goal, state


def _both_ways(squares: list[Square]) -> tuple[list[Square], list[Square]]:
    return squares, squares[::-1]


def _goal(bishops: int, *including: Square) -> Goal:
    return {"bishops": bishops, "including": list(including)}


def _reach(goal: Goal, state: State) -> Placement | None:
    def p(placed: Placement) -> bool:
        return len(placed) == goal["bishops"] and set(goal["including"]) <= set(placed)

    found: Placement | None = truth.solver(p, state, lambda placed: placed, lambda: None)
    return found


def _shuffled_board(random: Random, side: int) -> list[Square]:
    return random.sample([(x + 1, y + 1) for x in range(side) for y in range(side)], side * side)


def _first_fit(placed: Placement, squares: list[Square]) -> Placement:
    for square in squares:
        if safe([*placed, square]):
            placed = [*placed, square]
    return placed


def _state(random: Random) -> State:
    """A bishop on each colour of a 5×5 board. The remaining squares share one, so they clash."""
    colour = random.randrange(2)
    first, *remaining = random.sample(_COLOURS[colour], 1 + SPARE)
    return [random.choice(_COLOURS[1 - colour]), first], remaining

"""The board as the slides draw it: x runs to the right and y upwards, both from 1."""

from collections.abc import Iterable

from grader.picture import Axes, Ground, Line, Mark, Picture, Tone
from grader.problems import Verdict
from grader.problems.bishops.rules import Square, Witness, as_squares
from grader.suite import Case, Plain


def picture(case: Case, verdict: Verdict) -> Picture | None:
    states = _states(case)
    witness: Witness | None = verdict.witness
    if witness is None:
        if len(states) != 1:
            return None
        witness = Witness(as_squares(states[0][0]))
    given = {square for state in states for square in as_squares(state[0])}
    remaining = {square for state in states for square in as_squares(state[1])}
    n = case.args[0] if case.function == "bishops" else max(map(max, given | remaining), default=1)

    def at(square: Square) -> tuple[int, int]:
        return n - square[1], square[0] - 1

    shown = dict.fromkeys(sorted(remaining), ("+", Tone.GUIDE))
    shown |= {each: ("♝", Tone.GIVEN if each in given else Tone.ANSWER) for each in witness.placed}
    shown |= dict.fromkeys(witness.faults, ("♝", Tone.FAULT))
    shown |= dict.fromkeys(witness.missing, ("♝", Tone.MISSING))
    on_board = {(x, y): look for (x, y), look in shown.items() if 1 <= x <= n and 1 <= y <= n}
    caption = f"Bishops on a {n}×{n} board; x runs across and y upwards. Dots show diagonals."
    return Picture(
        rows=n,
        cols=n,
        ground=Ground.CHESS,
        axes=Axes.XY,
        caption=f"{caption} Each + is a remaining square." if remaining else caption,
        marks=[Mark(at(square), *look) for square, look in on_board.items()],
        lines=[
            *(Line([at(a), at(b)], Tone.GUIDE) for a, b in _diagonals(witness.placed, n)),
            *(Line([at(one), at(other)], Tone.FAULT) for one, other in witness.attacks),
        ],
    )


def _diagonals(placed: Iterable[Square], n: int) -> list[tuple[Square, Square]]:
    """The two ends of each diagonal that holds a bishop."""
    ends = set()
    for x, y in placed:
        if 1 <= x <= n and 1 <= y <= n:
            for slope in (1, -1):
                squares = [(i, j) for i in range(1, n + 1) if 1 <= (j := y + slope * (i - x)) <= n]
                ends.add((squares[0], squares[-1]))
    return sorted((first, last) for first, last in ends if first != last)


def _states(case: Case) -> list[Plain]:
    match case.function, case.args:
        case "safe", [squares]:
            return [[squares, []]]
        case ("steps", [state]) | ("solver", [_, state, _, _]):
            return [state]
        case "search", [_, states]:
            return list(states)
    return []

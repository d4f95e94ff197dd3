"""The queens on their board, with the line of attack."""

from grader.picture import Axes, Ground, Line, Mark, Picture, Tone
from grader.problems import Verdict
from grader.problems.queens.judge import Witness
from grader.suite import Case


def picture(case: Case, verdict: Verdict) -> Picture | None:
    [n] = case.args
    witness: Witness | None = verdict.witness
    if witness is None or n == 0:
        return None
    attack = witness.attack or ()
    queens = witness.placement.queens
    shown = sorted({(row, col) for row, col in queens if 0 <= row < n and 0 <= col < n})
    return Picture(
        rows=n,
        cols=n,
        caption=verdict.message or f"A safe placement on the {n}×{n} board.",
        ground=Ground.CHESS,
        # Messages use the student's own numbering, and the axes can only count from 0.
        axes=Axes.NONE if witness.placement.origin else Axes.ROW_COLUMN,
        marks=[Mark(at, "♛", Tone.FAULT if at in attack else Tone.ANSWER) for at in shown],
        lines=[Line(list(attack), Tone.FAULT)] if attack else [],
    )

"""The numbered tour, with its first fault and the squares that it never reaches."""

from itertools import product, takewhile

from grader.picture import Axes, Ground, Line, Mark, Picture, Tone
from grader.problems import Verdict
from grader.problems.knights.judge import Witness
from grader.suite import Case
from grader.text import brief


def picture(case: Case, verdict: Verdict) -> Picture | None:
    rows, cols = case.args
    witness: Witness | None = verdict.witness
    if witness is None:
        return None
    route, fault = witness.route, witness.fault
    # The squares not yet drawn. One square shows one number, so a second visit ends the drawing.
    left = set(product(range(rows), range(cols)))
    drawn = []
    for square in takewhile(left.__contains__, route.squares):
        left.remove(square)
        drawn.append(square)

    blamed = fault.squares if fault else []
    marks = [Mark(square, tone=Tone.FAULT) for square in blamed if square not in left]
    for row, col in sorted(left):
        number = route.grid[row][col] if route.grid else None
        text = "" if number is None else brief(number, 4)
        marks.append(Mark((row, col), text, Tone.FAULT if (row, col) in blamed else Tone.MISSING))
    return Picture(
        rows=rows,
        cols=cols,
        caption=verdict.message or f"A knight's tour of the {rows}×{cols} board.",
        ground=Ground.CHESS,
        # Messages use the student's own numbering, and the axes can only count from 0.
        axes=Axes.NONE if route.origin else Axes.ROW_COLUMN,
        marks=marks,
        lines=[Line(list(fault.move), Tone.FAULT)] if fault and fault.move else [],
        route=list(drawn),
        first_number=route.first_number,
    )

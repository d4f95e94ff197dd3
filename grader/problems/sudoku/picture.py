"""The board as it came back, with givens, clashes, changed givens and blanks marked."""

from grader.picture import Ground, Line, Mark, Picture, Tone
from grader.problems import Verdict, is_whole
from grader.problems.sudoku.judge import CELLS, Cell, Witness
from grader.suite import Case, Plain


def _mark(cell: Cell, given: int, value: Plain, at_fault: bool) -> Mark | None:
    text = str(value) if is_whole(value) and 0 <= value <= 99 else "?"
    if at_fault:
        return Mark(cell, "?", Tone.MISSING) if text == "0" else Mark(cell, text, Tone.FAULT)
    if text == "0":
        return None
    return Mark(cell, text, Tone.GIVEN if value == given else Tone.ANSWER)


def picture(case: Case, verdict: Verdict) -> Picture:
    (puzzle,) = case.args
    witness: Witness = verdict.witness or Witness(puzzle)
    marks = (
        _mark((row, col), puzzle[row][col], witness.board[row][col], (row, col) in witness.faults)
        for row, col in CELLS
    )
    if not verdict.witness:
        caption = "The puzzle as given." if case.truth else "The puzzle, which has no solution."
    elif verdict.passed:
        caption = "Your solution."
    elif not witness.faults:
        caption = "Your board, which cannot be finished."
    else:
        count = len(witness.faults)
        caption = f"Your board, with {count} {'cell' if count == 1 else 'cells'} at fault marked."
    return Picture(
        rows=9,
        cols=9,
        caption=caption,
        ground=Ground.BOXES,
        marks=[mark for mark in marks if mark],
        lines=[Line(list(witness.clash), Tone.FAULT)] if witness.clash else [],
    )

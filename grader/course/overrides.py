"""The scores that staff set by hand: a CSV of student, problem, score and comment."""

import re

from msgspec import Struct
from msgspec.structs import replace

from grader.course.messages import refuse
from grader.course.table import Row, Table, heading, headless_table, number, parse_table
from grader.errors import UsageError
from grader.text import points

TOTAL = "total"
_COLUMNS = ["student", "problem", "score", "comment"]
_STUDENT = r"student( ?id)?|id|e ?mail|submission"
_SCORE = r"score|points|grade"


class Override(Struct, frozen=True):
    student: str
    problem: str  # or TOTAL
    score: float
    comment: str
    place: str


def parse_overrides(name: str, text: str, problem_points: dict[str, float]) -> list[Override]:
    table = parse_table(name, text, _is_header)
    if table is None or _has_rows_above(table, problem_points):
        table = headless_table(name, text, _COLUMNS)
    columns = (
        next(iter(table.columns("student") or table.columns(_STUDENT)), None),
        table.column("problem"),
        table.column(_SCORE),
        table.column(r"comments?|reason|notes?"),
    )
    if None in columns[:3]:
        raise UsageError(
            f"{table.place(table.header)}: the header must name student, problem, score."
        )
    maxima = {**problem_points, TOTAL: sum(problem_points.values())}
    overrides, mistakes = [], []
    for row in table.records():
        try:
            if table.separator != "," and row[0].count(",") > 1:  # pasted from the staff page
                line = f"{table.separator} ".join(filter(None, row.cells))
                pasted = headless_table(name, line, _COLUMNS)
                cells = replace(row, cells=pasted.rows[0].cells)
                overrides.append(_override(pasted, cells, (0, 1, 2, 3), maxima))
            else:
                overrides.append(_override(table, row, columns, maxima))
        except ValueError as error:
            mistakes.append(f"{table.place(row)}: {error}")
    refuse(mistakes)
    return overrides


def _is_header(headings: list[str]) -> bool:
    wanted = (_STUDENT, "problem", _SCORE)
    return sum(any(re.fullmatch(each, name) for name in headings) for each in wanted) >= 2


def _has_rows_above(table: Table, problem_points: dict[str, float]) -> bool:
    """Lines pasted above the header are overrides, and must not pass for a title."""
    problems = "|".join(map(re.escape, [*problem_points, TOTAL]))
    return bool(re.search(rf'[,;\t|][ "]*({problems})[ "]*[,;\t|][ "]*\d', table.start, re.I))


def _override(
    table: Table, row: Row, columns: tuple[int | None, ...], maxima: dict[str, float]
) -> Override:
    student, named, written, comment = (row[at] for at in columns)
    problem = next((name for name in maxima if heading(name) == heading(named)), None)
    if problem is None:
        raise ValueError(f'"{named}" is not a problem. Write one of: {", ".join(maxima)}.')
    if not student:
        raise ValueError("the student is missing.")
    score = number(written)
    # "+1" asks for a change, not for a score of 1.
    if score is None or "+" in written[:2] or not 0 <= score <= maxima[problem] + 1e-9:
        raise ValueError(
            f'the score for {problem} is "{written}". '
            f"Write the new score, from 0 to {points(maxima[problem])}."
        )
    after_score = row[(columns[2] or 0) + 1]
    if table.separator == "," and written.isdigit() and re.fullmatch(r"\d\d?", after_score):
        raise ValueError(
            f"{written},{after_score} could be a score with a decimal comma. "
            f"Write {written}.{after_score}, or make the comment more than a number."
        )
    width = len(table.headings)
    if columns[3] == width - 1:  # a comment typed with commas and no quotes
        pieces = (row[at] for at in range(width - 1, len(row.cells)))
        comment = f"{table.separator} ".join(filter(None, pieces))
    return Override(student, problem, abs(score), comment, table.place(row))

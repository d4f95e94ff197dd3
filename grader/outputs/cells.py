"""Writing CSV that a spreadsheet shows as it was meant."""

import csv
import io
from collections.abc import Iterable, Sequence

from grader.text import points, printable


def text_cell(text: str) -> str:
    """Text that no spreadsheet takes for a formula, whichever separator it splits on."""
    pieces = " ".join(printable(text).split()).split(";")
    return ";".join(
        f"'{piece}" if piece.lstrip(' "').startswith(tuple("=+-@＝＋－＠")) else piece
        for piece in pieces
    )


def score_cell(score: float | None) -> str:
    """No score is an empty cell, never 0."""
    return "" if score is None else points(score)


def csv_text(rows: Iterable[Sequence[str]]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue()

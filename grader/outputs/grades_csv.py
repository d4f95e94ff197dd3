"""grades.csv: a row per student."""

from grader.outputs.cells import csv_text, score_cell, text_cell
from grader.results import Gradebook, StudentGrade


def render_grades(book: Gradebook) -> bytes:
    header = ["student", "total", *book.problems, "name", "submission", "notes"]
    rows = (
        [
            text_cell(grade.student),
            score_cell(grade.total),
            *(score_cell(grade.problems.get(problem)) for problem in book.problems),
            text_cell(grade.name),
            text_cell(grade.submission),
            text_cell(_notes(grade)),
        ]
        for grade in book.students
    )
    text = csv_text([header, *rows])
    # Excel needs the mark to read anything but ASCII; scripts are better off without it.
    return text.encode("ascii" if text.isascii() else "utf-8-sig")


def _notes(grade: StudentGrade) -> str:
    notes = [adjustment.message for adjustment in grade.adjustments]
    if grade.total is None:
        notes.insert(0, "Not graded." if grade.submission else "No work was handed in.")
    return " ".join(note if note.endswith((".", "!", "?")) else f"{note}." for note in notes)

"""The files that an LMS takes back. Only numbers and staff's own ids are written into them."""

import re

from grader.course.messages import listed, notify
from grader.course.people import Person
from grader.course.worksheet import Worksheet
from grader.outputs.cells import csv_text, score_cell
from grader.results import Gradebook, StudentGrade

_EMAIL = re.compile(r"\w[\w.+'-]*@[\w.-]+")


def file_name(lms: str) -> str:
    return f"{lms}-upload.csv"


def fill_worksheet(sheet: Worksheet, grades: dict[Person, StudentGrade]) -> bytes:
    """The TA's file with one column filled in. Every other byte is as it was."""
    table = sheet.table
    texts = {row.line: row.text for row in table.rows}
    left: dict[str, list[str]] = {"no row": [], "ungraded": [], "excused or locked": []}
    left["no work"] = [p.id for p in sheet.rows if p not in grades or _has_nothing(grades[p])]
    filled = replaced = 0
    for person, grade in grades.items():
        rows = sheet.rows.get(person, [])
        if grade.total is None:
            left["ungraded"] += [person.id] if grade.submission else []
        elif not rows:
            left["no row"].append(person.id)
        elif any(row.line in sheet.locked for row in rows):
            left["excused or locked"].append(person.id)
        else:
            score = f"{grade.total:.2f}".replace(".", sheet.decimal_mark)
            for row in rows:
                texts[row.line] = _with_cell(row.text, sheet.column, score, table.separator)
            filled += 1
            replaced += rows[0][sheet.column] not in ("", score)
    summary = [f'"{table.header[sheet.column]}" filled in for {filled} of {len(sheet.rows)}']
    summary += [f"{replaced} of them had another value"] if replaced else []
    summary += [f"not filled in ({why}): {listed(ids)}" for why, ids in left.items() if ids]
    notify(f"{file_name(sheet.lms)}: {'; '.join(summary)}.")
    return (table.start + "".join(texts.values())).encode()


def autolab_csv(
    book: Gradebook, problems: list[str], grades: dict[Person, StudentGrade], adjusted: set[Person]
) -> bytes:
    """No header; the last cell is the grade type. An empty cell leaves Autolab's value alone.

    The `adjusted` have a total that is spread over all problems, which a part cannot do.
    """
    rows, left, changed = [], [], []
    for person, grade in grades.items():
        # One address that Autolab does not know blocks the upload, so none is a student's word.
        ids = [person.lms_ids.get("autolab", ""), *person.ids] if person.known else []
        own = [each for each in person.ids if each.casefold() == person.lms_ids.get("autolab")]
        email = next(filter(_EMAIL.fullmatch, own + ids), None)
        if len(book.problems) < len(problems) and person in adjusted:
            changed.append(person.id)
        elif grade.total is not None and email:
            scores = _adding_up(book, grade, grade.total)
            rows.append([email, *(score_cell(scores.get(name)) for name in problems), ""])
        elif grade.total is not None or grade.submission:
            left.append(person.id)
    omitted = f"; left out (ungraded, or no email on record): {listed(left)}" if left else ""
    if changed:
        omitted += f"; left out (a changed total needs a run without --only): {listed(changed)}"
    notify(f"{file_name('autolab')}: {len(rows)} rows of email, {', '.join(problems)}{omitted}.")
    return csv_text(rows).encode()


def _has_nothing(grade: StudentGrade) -> bool:
    return grade.total is None and not grade.submission


def _with_cell(line: str, column: int, value: str, separator: str) -> str:
    body = line.rstrip("\r\n")
    stop = re.escape(separator)
    cells = re.findall(rf'((?: *"(?:[^"]|"")*+")?[^{stop}]*){stop}', body + separator)
    cells += [""] * (column + 1 - len(cells))
    cells[column] = f'"{value}"' if separator in value else value
    return separator.join(cells) + line[len(body) :]


def _adding_up(book: Gradebook, grade: StudentGrade, total: float) -> dict[str, float]:
    """Autolab has no total, so a change to it is spread over the problems in proportion."""
    scores = {name: grade.problems.get(name, 0) for name in book.problems}
    change = total - sum(scores.values())
    if abs(change) < 0.005:
        return grade.problems
    room = {name: book.problems[name].max_score - score for name, score in scores.items()}
    weights = dict(scores) if change < 0 else room
    if not sum(weights.values()):
        weights = dict.fromkeys(scores, 1)
    for name, weight in weights.items():
        scores[name] = round(scores[name] + change * weight / sum(weights.values()), 2)
    largest = max(scores, key=lambda name: weights[name])
    scores[largest] += total - sum(scores.values())
    return scores

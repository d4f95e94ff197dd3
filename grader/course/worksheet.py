"""The TA's own Canvas gradebook or Moodle worksheet: whose each row is, and the column to fill."""

import re
from pathlib import Path

from msgspec import Struct

from grader.course.messages import listed
from grader.course.people import People, Person, Stated
from grader.course.table import Row, Table, heading, number, parse_table, read_text
from grader.errors import UsageError
from grader.submission import Sender

_PARTICIPANT = re.compile(r"\D+?(\d+)")
_MOODLE_EXTENSION = re.compile(r"Extension granted until:? (.+?)(?: -.*)?$")
_CANVAS_ASSIGNMENT = re.compile(r"(.*?) ?\((\d+)\)")
_CANVAS_IDENTITY = r"student|(first|last) ?name|(sis \w+ |integration )?id|root account|section"
_CANVAS_TOTAL = r".*\b((current|final) (score|points|grade)|override (score|grade|status))\b.*"


class Worksheet(Struct, frozen=True):
    lms: str
    table: Table
    column: int
    maximum: str  # as written; empty if the file does not say
    decimal_mark: str
    rows: dict[Person, list[Row]]
    locked: set[int]  # the lines that the LMS has excused or locked


def read_worksheet(
    path: Path, wanted: str | None, assignment: str, max_score: float, people: People
) -> Worksheet:
    text = read_text(path)
    if table := parse_table(str(path), text, _is_canvas_header):
        lms, students = "canvas", _canvas_students(table)
        maxima = next(filter(_is_points_row, table.rows[:5]), None)
        column = _canvas_column(table, maxima, wanted, assignment, max_score)
        maximum = maxima[column] if maxima else ""
        locked = {row.line for row, _ in students if row[column].upper() in ("EX", "N/A")}
    elif table := parse_table(str(path), text, lambda names: _is_moodle_header(names, wanted)):
        lms, students = "moodle", _moodle_students(table)
        column = _chosen(table, list(range(len(table.headings))), wanted or "Grade")
        maximum = students[0][0][table.column("maximum grade")] if students else ""
        changeable = table.column("grade can be changed")
        locked = {row.line for row, _ in students if row[changeable].lower() == "no"}
    else:
        raise UsageError(
            f"{path} has neither Canvas's header (Student, ID, ..., Section) nor Moodle's "
            "(Identifier, ..., Grade). Export it again. For a Moodle worksheet in another "
            "language, name its grade column with --column."
        )
    if not students:
        raise UsageError(f"{path} lists no student. Export it again from {lms.title()}.")
    rows: dict[Person, list[Row]] = {}
    for (row, _), person in zip(students, people.enrol([s for _, s in students]), strict=True):
        rows.setdefault(person, []).append(row)
    if lms == "moodle":
        _learn_from_moodle(table, rows, people)
    mark = _decimal_mark(table, maximum, column)
    return Worksheet(lms, table, column, maximum, mark, rows, locked)


def _is_canvas_header(headings: list[str]) -> bool:
    return {"id", "section"} <= set(headings)


def _is_points_row(row: Row) -> bool:
    return "points possible" in map(heading, row.cells)


def _is_moodle_header(headings: list[str], wanted: str | None) -> bool:
    if {"identifier", "grade"} <= set(headings):
        return True
    return wanted is not None and len(headings) > 3 and heading(wanted) in headings


def _canvas_students(table: Table) -> list[tuple[Row, Sender]]:
    own = table.column("id")
    name = table.columns("student( name)?") or table.columns("(last|first) ?name")
    others = table.columns("sis login id") + table.columns("sis user id|integration id")
    return [
        (row, _sender(row, row[own], "canvas", name, others)) for row in table.records() if row[own]
    ]


def _moodle_students(table: Table) -> list[tuple[Row, Sender]]:
    """Headings are translated, so without the English ones the cells' shapes are used."""
    own = table.column("identifier")
    name = table.columns("full name") or ([1] if own is None else [])
    others = table.columns("username|email address") + table.columns("id number")
    students = []
    for row in table.records():
        if found := _PARTICIPANT.fullmatch(row[own or 0]):
            emails = [at for at in range(len(row.cells)) if re.fullmatch(r"\S+@\S+", row[at])]
            students.append((row, _sender(row, found[1], "moodle", name, others or emails[:1])))
    return students


def _sender(row: Row, own: str, lms: str, name: list[int], others: list[int]) -> Sender:
    aliases = [row[at] for at in others if row[at]]
    return Sender(id=own, lms=lms, name=" ".join(row[at] for at in name), aliases=aliases)


def _learn_from_moodle(table: Table, rows: dict[Person, list[Row]], people: People) -> None:
    group, time = table.column("group"), table.column("last modified submission")
    status = table.column("status")
    for person, (row, *_) in rows.items():
        if row[group]:
            people.join_group(person, row[group])
        if not person.submitted and row[time].strip("-"):
            person.submitted = Stated(row[time], table.place(row))
        if not person.extension and (granted := _MOODLE_EXTENSION.search(row[status])):
            person.extension = Stated(granted[1], table.place(row), exported=True)


def _canvas_column(
    table: Table, maxima: Row | None, wanted: str | None, assignment: str, max_score: float
) -> int:
    identity = table.columns(f"{_CANVAS_IDENTITY}|{_CANVAS_TOTAL}")
    columns = [
        at
        for at in range(len(table.headings))
        if table.header[at] and at not in identity
        if not (maxima and heading(maxima[at]) == "read only")
    ]
    if wanted is not None:
        return _chosen(table, columns, wanted)
    numbered = [at for at in columns if _CANVAS_ASSIGNMENT.fullmatch(table.header[at])] or columns
    likely = [
        at
        for at in numbered
        if f" {heading(assignment)} " in f" {table.headings[at]} "
        if not maxima or number(maxima[at]) in (None, 0, round(max_score, 2))
    ]
    # A column that holds grades already and has another name is some other assignment's.
    own = table.column("id")
    if len(numbered) == 1 and not any(row[numbered[0]] for row in table.rows if row[own]):
        likely = numbered
    if len(likely) != 1:
        raise _no_column(table, numbered, "it is not clear which column to fill in")
    return likely[0]


def _chosen(table: Table, columns: list[int], wanted: str) -> int:
    """By its whole heading, else by Canvas's title or number, else by some of its words."""
    key = heading(wanted)
    exact, titled, partly = [], [], []
    for at in columns:
        parts = _CANVAS_ASSIGNMENT.fullmatch(table.header[at])
        if table.headings[at] == key:
            exact.append(at)
        elif parts and key in (heading(parts[1]), parts[2]):
            titled.append(at)
        elif f" {key} " in f" {table.headings[at]} ":
            partly.append(at)
    found = exact or titled or partly
    if len(found) != 1:
        problem = f'"{wanted}" fits {"several columns" if found else "no column"}'
        raise _no_column(table, found or columns, problem)
    return found[0]


def _no_column(table: Table, columns: list[int], problem: str) -> UsageError:
    titles = listed((f'"{table.header[at]}"' for at in columns), 40)
    fix = f"Give --column with one of: {titles}." if columns else "Create the assignment first."
    return UsageError(f"{table.place(table.header)}: {problem}. {fix}")


def _decimal_mark(table: Table, maximum: str, column: int) -> str:
    own = [maximum, *(row[column] for row in table.rows)]
    for cell in [*own, *(cell for row in table.rows[:5] for cell in row.cells)]:
        if found := re.fullmatch(r"\d+([.,])\d\d?", cell):
            return found[1]
    return "," if table.separator == ";" else "."

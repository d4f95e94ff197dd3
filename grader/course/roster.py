"""The roster: who is in the course, who attended, and what else staff know of each."""

import re
from pathlib import Path

from grader.course.messages import listed, notify, refuse
from grader.course.people import People, Person, Stated
from grader.course.table import Row, Table, heading, number, parse_table, read_text
from grader.course.times import day_comes_first
from grader.errors import UsageError

_OWNER = r"((student|user|sis|sis user|sis login|login|andrew|net|canvas|github|university) ?)?"
_ID = rf"{_OWNER}(id|user ?name|login)|[su]id|id number|student (number|no)|identifier"
_EMAIL = r"(student )?(e ?)?mail( ?address)?"
_NAME = r"(full|student|display|sortable)? ?name"
_EXTENSION = (
    r"(deadline )?exten(sions?|ded)( (to|until|till|due|date|deadline|in|days|hours))*"
    r"|new (deadline|due date)"
)
_ABOUT_TIME = re.compile(r"exten|late|due|deadline|submi", re.IGNORECASE)
_YES = {"yes", "y", "true", "t", "1", "1.0", "1,0", "1.00", "x", "present", "attended", "✓", "✔"}
_NO = {"no", "n", "false", "f", "0", "0.0", "0,0", "0.00", "absent", "✗"}
_NOTHING = {"", "-", "–", "—", "n/a", "#n/a", "na", "none", "null"}


def read_roster(path: Path, people: People) -> None:
    table = parse_table(str(path), read_text(path), _is_header)
    if not table:
        raise UsageError(
            f"{path}: no row is a header with an id or an email column. "
            "Start the file with one, such as: id,name,attended"
        )
    roster = _Roster(table)
    for row in table.records():
        roster.add(row, people)
    refuse(roster.mistakes)
    if not people.everyone:
        raise UsageError(f"{path} lists no student below its header.")
    # A misspelt "attended" would otherwise give points to those who stayed away.
    unused = roster.unused_headings()
    if roster.attended is None and unused:
        notify(f"{path} has no attended column, so all are eligible. Not used: {listed(unused)}.")
    elif timely := list(filter(_ABOUT_TIME.search, unused)):
        notify(f"{path}: times are read from submitted and extension. Not used: {listed(timely)}.")


def _is_header(headings: list[str]) -> bool:
    return any(re.fullmatch(f"{_ID}|{_EMAIL}|student", name) for name in headings)


class _Roster:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.mistakes: list[str] = []
        # "Student" is the name in Canvas's files, and the id where there is no other.
        student, ids = table.columns("student"), table.columns(_ID) + table.columns(_EMAIL)
        self.ids = ids or student
        halves = table.columns("(first|given) ?name") + table.columns("(last|family|sur) ?name")
        self.name = table.columns(_NAME)[:1] or halves or (student if ids else [])
        self.other_id = student if ids and self.name != student else []
        self.attended = table.column(r"(did )?attend\w*( .*)?|present|eligible")
        self.submitted = table.column(r"submitted( at| on)?|submission (time|date)")
        self.extension = table.column(_EXTENSION)
        self.group = table.column(r"(group|team)( name| id| number)?")
        self.says_no = any(row[self.attended].lower() in _NO for row in table.rows)
        self.says_yes = any(row[self.attended].lower() in _YES for row in table.rows)
        self.day_first = day_comes_first(
            row[at] for row in table.rows for at in (self.submitted, self.extension)
        )
        self.lines: dict[Person, Row] = {}

    def unused_headings(self) -> list[str]:
        used = {*self.ids, *self.name, *self.other_id, self.submitted, self.extension, self.group}
        used.add(self.attended)
        header = self.table.header
        return [header[at] for at in range(len(header.cells)) if at not in used and header[at]]

    def add(self, row: Row, people: People) -> None:
        place = self.table.place(row)
        ids = [text for at in self.other_id + self.ids if (text := _filled(row[at]))]
        name = " ".join(filter(None, (row[at] for at in self.name)))
        if not ids:
            if (name or row[self.attended]) and heading(name) != "points possible":
                self.mistakes.append(f"{place}: this row has no id. Add one, or remove the row.")
            return
        if any(cell.strip() for cell in row.cells[len(self.table.headings) :]):
            self.mistakes.append(
                f"{place}: this row has more cells than the header. "
                f'Put quotes around any text that holds "{self.table.separator}".'
            )
            return
        if twin := next(iter(people.with_id(ids[0])), None):
            first = self.lines[twin]
            used = (self.attended, self.submitted, self.extension, self.group, *self.ids)
            if any(row[at].casefold() != first[at].casefold() for at in used):
                self.mistakes.append(
                    f"{place}: {ids[0]} is also on line {first.line}, with other values. Keep one."
                )
            return
        # In a copy of Moodle's worksheet, "Participant 12" is the 12 of the download.
        ids += [found[1] for text in ids if (found := re.fullmatch(r"Participant (\d+)", text))]
        person = people.add(ids, name, known=True)
        self.lines[person] = row
        person.on_roster = True
        person.absent = self._is_absent(row)
        if text := _filled(row[self.submitted]):
            person.submitted = Stated(text, place, self.day_first)
        if text := self._extension(row):
            person.extension = Stated(text, place, self.day_first)
        if text := _filled(row[self.group]):
            people.join_group(person, text)

    def _extension(self, row: Row) -> str:
        text = _filled(row[self.extension])
        unit = heading(self.table.header[self.extension]).rpartition(" ")[2]
        if unit in ("days", "hours") and (count := number(text)):
            return f"{count:g} {unit}"
        return "" if text.lower() in _NO else text

    def _is_absent(self, row: Row) -> bool:
        mark = row[self.attended].lower()
        if self.attended is None or mark in _YES:
            return False
        # On a sign-in sheet only those who came have a mark. Beside "no", a blank may be a slip.
        if mark not in _NO and (mark or self.says_no or not self.says_yes):
            found = f'"{row[self.attended]}"' if mark else "empty"
            self.mistakes.append(f"{self.table.place(row)}: attended is {found}. Write yes or no.")
        return True


def _filled(cell: str) -> str:
    return "" if cell.lower() in _NOTHING else cell.removeprefix("'")

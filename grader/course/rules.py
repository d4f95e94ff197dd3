"""The course's rules for one run. Every mistake that can be found before grading is found here."""

import difflib
from argparse import Namespace
from pathlib import Path

from msgspec.structs import replace

from grader.course import export, memory, names
from grader.course.deadline import Deadline
from grader.course.groups import Work, flag_size, resolve_members
from grader.course.messages import listed, notify, refuse
from grader.course.overrides import Override, parse_overrides
from grader.course.people import People, Person, Stated
from grader.course.plan import Plan
from grader.course.roster import read_roster
from grader.course.selection import lateness_of, merge_copies, pick_attempts
from grader.course.settings import Course
from grader.course.table import number
from grader.course.worksheet import Worksheet, read_worksheet
from grader.errors import UsageError
from grader.intake import Intake
from grader.results import FlagKind
from grader.text import points


class Rules:
    def __init__(
        self, options: Namespace, course: Course, problem_points: dict[str, float]
    ) -> None:
        """Read and check every file that the options name. Raises UsageError.

        `problem_points` covers the whole assignment, whatever --only says.
        """
        _protect_inputs(options)
        self._course = course
        self.deadline = Deadline(options, course)
        self.memory = memory.recall(options)
        self._overrides = parse_overrides(
            str(options.overrides or self.memory.overrides_path),
            self.memory.overrides_text,
            problem_points,
        )
        if self.memory.overrides_path and not self._overrides:
            notify(f"{self.memory.overrides_path} holds no override.")
        self._inherited = not options.overrides
        maximum = sum(problem_points.values())
        chosen = {name: problem_points[name] for name in options.only or problem_points}
        part = sum(chosen.values()) if len(chosen) < len(problem_points) else None
        self.people = People()
        self.has_roster = options.roster is not None
        if options.roster:
            read_roster(options.roster, self.people)
        self.worksheet = None
        if options.gradebook:
            self.worksheet = read_worksheet(
                options.gradebook, options.column, self.memory.assignment, maximum, self.people
            )
            _check_maximum(self.worksheet, maximum, part)
        elif options.column:
            raise UsageError("--column names a column of the gradebook. Give --gradebook FILE too.")
        self.autolab = bool(options.autolab or options.autolab_order)
        self.columns = _autolab_columns(options.autolab_order, list(problem_points))

    def select(self, intake: Intake) -> Plan:
        every = resolve_members(intake.submissions, self.people)
        self._grant_extensions()
        old_ids = {work: work.submission.id for work in every}
        attempts, passed_over = pick_attempts(every, self.deadline)
        works, copies = merge_copies(attempts, self.deadline)
        for work in works:
            flag_size(work, self._course.max_group)
            for part in work.submission.unreadable[:5]:  # all are in the list of unused files
                work.flag(FlagKind.UNUSABLE, f"Left out of the grading: {part}.")
            for person in work.members:
                lateness_of(work, person, self.deadline)  # raises now, rather than after grading
        # What was left out of an attempt that does not count is covered by that attempt's row.
        counted = {old_ids[work]: work.submission.id for work in works} | {"": ""}
        became = {item.path: item.submission for item in copies}
        unused = [
            replace(item, submission=counted[item.submission])
            for item in intake.unused
            if item.submission in counted
        ]
        unused += [
            replace(item, submission=became.get(item.submission, item.submission))
            for item in passed_over
        ]
        return Plan(self, works, unused + copies, self._assign_overrides(attempts))

    def _grant_extensions(self) -> None:
        mistakes = []
        for student, value in self._course.extensions.items():
            extension = Stated(value, f"assignment.yaml, course.extensions.{student}")
            self.deadline.extended(extension)
            found = self.people.find(str(student))
            if len(found) == 1:
                found[0].extension = found[0].extension or extension
            elif found or self.has_roster or self.worksheet:
                mistakes.append(f"{extension.place}: {self._not_one(str(student), found)}")
            else:
                notify(f"{extension.place}: nobody with this id handed in work.")
        refuse(mistakes)
        for person in self.people.everyone:
            if person.extension:
                self.deadline.extended(person.extension)

    def _assign_overrides(self, works: list[Work]) -> dict[Person, dict[str, Override]]:
        """An override names a student or, failing that, a submission with all its members."""
        members = {names.id_key(work.submission.id): work.members for work in works}
        of_groups: dict[Person, dict[str, Override]] = {}
        of_students: dict[Person, dict[str, Override]] = {}
        mistakes = []
        for override in self._overrides:
            group = members.get(names.id_key(override.student), [])
            found = self.people.find(override.student)
            if len(found) != 1 and not group:
                mistakes.append(f"{override.place}: {self._not_one(override.student, found)}")
                continue
            assigned, people = (of_students, found) if len(found) == 1 else (of_groups, group)
            for person in people:
                first = assigned.setdefault(person, {}).setdefault(override.problem, override)
                if first.score != override.score:
                    mistakes.append(
                        f"{override.place}: {person.id} has another score for {override.problem} "
                        f"at {first.place}. Keep one."
                    )
        if mistakes and self._inherited:
            mistakes.insert(0, "The last run's overrides do not fit; --no-overrides drops them.")
        refuse(mistakes)
        return {
            person: of_groups.get(person, {}) | of_students.get(person, {})
            for person in of_groups | of_students
        }

    def _not_one(self, student: str, found: list[Person]) -> str:
        if found:
            return f'"{student}" fits {listed(p.id for p in found)}. Write one of these ids.'
        ids = {names.id_key(each): each for p in self.people.everyone for each in [p.id, *p.ids]}
        close = difflib.get_close_matches(names.id_key(student), ids, n=1)
        hint = f"Did you mean {ids[close[0]]}?" if close else "Use an id from grades.csv."
        return f'no student is called "{student}". {hint}'


def _check_maximum(sheet: Worksheet, maximum: float, part: float | None) -> None:
    column = f'"{sheet.table.header[sheet.column]}"'
    if part is None:
        if number(sheet.maximum) not in (None, 0, round(maximum, 2)):
            notify(
                f"{column} is out of {sheet.maximum} in {sheet.table.name}, but the "
                f"assignment is out of {points(maximum)}. Scores are not scaled."
            )
    elif number(sheet.maximum) != round(part, 2):
        raise UsageError(
            f"--only grades {points(part)} of the {points(maximum)} points, so {column} would get "
            f"only a part of each grade. Leave out --only, or use a column out of {points(part)}."
        )


def _protect_inputs(options: Namespace) -> None:
    uploads = map(export.file_name, ("canvas", "moodle", "autolab"))
    written = {(Path(options.out) / name).resolve() for name in ("grades.csv", *uploads)}
    for path in (options.roster, options.overrides, options.gradebook):
        if path and path.resolve() in written:
            raise UsageError(f"{path} would be replaced by this run. Rename it, or move it.")


def _autolab_columns(order: str | None, problems: list[str]) -> list[str]:
    columns = [name.strip() for name in order.split(",")] if order else problems
    if sorted(columns) != sorted(problems):
        raise UsageError(f"--autolab-order must name each of these once: {', '.join(problems)}.")
    return columns

"""The work to be graded, and how its results become students' grades."""

from collections import defaultdict
from typing import TYPE_CHECKING

from msgspec.structs import replace

from grader.course import export, memory
from grader.course.grades import grade_student
from grader.course.groups import Work
from grader.course.messages import listed, notify
from grader.course.overrides import TOTAL, Override
from grader.course.people import Person
from grader.course.selection import lateness_of
from grader.results import Flag, FlagKind, Gradebook, StudentGrade, SubmissionResult, Unused
from grader.text import points

if TYPE_CHECKING:
    from grader.course.rules import Rules

type _Flags = defaultdict[str, list[Flag]]  # by submission


class Plan:
    def __init__(
        self,
        rules: Rules,
        works: list[Work],
        unused: list[Unused],
        overrides: dict[Person, dict[str, Override]],
    ) -> None:
        self._rules = rules
        self._works = {work.submission.id: work for work in works}
        self._unused = unused
        self._overrides = overrides
        self.submissions = [
            replace(work.submission, members=[person.id for person in work.members])
            for work in works
        ]

    def apply(self, book: Gradebook) -> Gradebook:
        """Add a grade for each student, the flags of the course's rules, and what was not used."""
        results_of: dict[Person, list[SubmissionResult]] = defaultdict(list)
        for result in book.submissions:
            for person in self._works[result.id].members:
                results_of[person].append(result)
        flags: _Flags = defaultdict(list)
        overrides = self._fitting_overrides(sum(info.max_score for info in book.problems.values()))
        problems = list(book.problems)
        students = [
            self._grade(person, results_of[person], problems, overrides.get(person, {}), flags)
            for person in self._rules.people.everyone
            if person in results_of or person.on_roster or person in self._overrides
        ]
        submissions = []
        for result in book.submissions:
            work = self._works[result.id]
            members = [person.id for person in work.members]
            every = dict.fromkeys([*result.flags, *work.flags, *flags[result.id]])
            submissions.append(replace(result, members=members, flags=list(every)))
        return replace(
            book,
            submissions=submissions,
            students=sorted(students, key=lambda grade: grade.student.casefold()),
            unused=[*book.unused, *self._unused],
        )

    def exports(self, book: Gradebook) -> dict[str, bytes]:
        """The files for the LMS, and the output folder's memory of this run, by name."""
        rules = self._rules
        by_id = {person.id: person for person in rules.people.everyone}
        grades = {by_id[grade.student]: grade for grade in book.students}
        files = {memory.FILE_NAME: rules.memory.encode()}
        if sheet := rules.worksheet:
            files[export.file_name(sheet.lms)] = export.fill_worksheet(sheet, grades)
        if rules.autolab or any("autolab" in person.lms_ids for person in grades):
            late = {p for p, g in grades.items() if any(a.kind == "late" for a in g.adjustments)}
            adjusted = late | {p for p, own in self._overrides.items() if TOTAL in own}
            upload = export.autolab_csv(book, rules.columns, grades, adjusted)
            files[export.file_name("autolab")] = upload
        if len(files) > 1 and len(book.problems) < len(rules.columns):
            notify(f"The grades for upload cover only {listed(book.problems)}, because of --only.")
        return files

    def _fitting_overrides(self, most: float) -> dict[Person, dict[str, Override]]:
        """A total for the whole assignment is no score for the part that --only grades."""
        fitting = {
            person: {name: each for name, each in own.items() if each.score <= most + 1e-9}
            for person, own in self._overrides.items()
        }
        if cut := [p.id for p, own in self._overrides.items() if TOTAL in own.keys() - fitting[p]]:
            notify(
                f"--only grades {points(most)} points, so this run leaves out the larger totals "
                f"that were set for {listed(cut)}."
            )
        return fitting

    def _grade(
        self,
        person: Person,
        results: list[SubmissionResult],
        problems: list[str],
        overrides: dict[str, Override],
        flags: _Flags,
    ) -> StudentGrade:
        deadline = self._rules.deadline
        if not results:
            return grade_student(person, None, problems, overrides, None, deadline.penalty)
        lateness = {r.id: lateness_of(self._works[r.id], person, deadline) for r in results}
        grades = [
            grade_student(
                person, result, problems, overrides, lateness[result.id], deadline.penalty
            )
            for result in results
        ]
        grade = self._best(person, grades, results[0].max_score)
        if len(grades) > 1:
            flag = _conflict(grade, grades)
            for result in results:
                flags[result.id].append(flag)
        own = {}
        if late := lateness[grade.submission]:
            cost = "" if late.charged and deadline.penalty.amount else " No points were taken off."
            own[FlagKind.LATE] = f"{person.id}: {late.message}.{cost}"
        if person.absent:
            message = f"{person.id} did not attend, by the roster, and is not eligible for points."
            own[FlagKind.INELIGIBLE] = message
        if missing := self._lists_without(person):
            name = f"{person.id} ({person.name})" if person.name else person.id
            own[FlagKind.ROSTER] = f"{name} is not {missing}."
        flags[grade.submission] += [
            Flag(kind=kind, message=message, student=person.id) for kind, message in own.items()
        ]
        return grade

    def _best(self, person: Person, grades: list[StudentGrade], maximum: float) -> StudentGrade:
        """The highest grade, so that being named by someone else can never lower it."""
        own = {g.submission for g in grades if person in self._works[g.submission].owners}

        def rank(grade: StudentGrade) -> tuple[float, bool]:
            # Ungraded work beats anything short of full marks if the student handed it in,
            # and a zero if they handed in nothing themselves.
            unknown = maximum - 0.001 if grade.submission in own else -1 if own else 0.001
            return (unknown if grade.total is None else grade.total), grade.submission in own

        return max(grades, key=rank)

    def _lists_without(self, person: Person) -> str:
        sheet = self._rules.worksheet
        lists = ["on the roster"] if self._rules.has_roster and not person.on_roster else []
        if sheet and person not in sheet.rows:
            lists.append(f"in the {sheet.lms.title()} gradebook")
        return " or ".join(lists)


def _conflict(best: StudentGrade, grades: list[StudentGrade]) -> Flag:
    scores = (
        f"{grade.submission} ({'ungraded' if grade.total is None else points(grade.total)})"
        for grade in grades
    )
    outcome = (
        f"There is no grade until {best.submission} is graded or overridden."
        if best.total is None
        else f"The highest counts: {best.submission}."
    )
    message = f"{best.student} is in {len(grades)} submissions: {listed(scores)}. {outcome}"
    return Flag(kind=FlagKind.GROUP, message=message, student=best.student)

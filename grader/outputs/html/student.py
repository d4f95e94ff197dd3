"""A submission's page. It is handed to that group, so it holds nothing of anyone else's."""

from collections import defaultdict

from grader.outputs.html.listing import Listing, anchor
from grader.outputs.html.page import render
from grader.outputs.html.sections import ProblemSection, problem_sections, what_next
from grader.outputs.replay_command import replay_command
from grader.results import CaseInfo, FlagKind, Gradebook, Status, StudentGrade, SubmissionResult

# Only these are shown, so a new kind of flag stays with the staff until it is added here.
SHOWN_FLAGS = {
    FlagKind.UNGRADED: "Not graded",
    FlagKind.UNUSABLE: "Could not be used",
    FlagKind.LATE: "Late",
    FlagKind.INELIGIBLE: "Not eligible",
    FlagKind.LOOKUP_TABLE: "Stored answers",
    FlagKind.BORDERLINE_SPEED: "Close to a speed tier",
}
VERDICTS = {
    Status.WRONG: "Wrong answer",
    Status.ERROR: "Error",
    Status.TIMEOUT: "Out of time",
    Status.MEMORY: "Out of memory",
    Status.CRASH: "Crashed",
}
MAX_REMARKS = 3  # under one line of source


def render_student(
    book: Gradebook, submission: SubmissionResult, students: list[StudentGrade]
) -> str:
    problems = problem_sections(book, submission)
    adjusted = {change.kind for student in students for change in student.adjustments}
    # A flag that became an adjustment is told once, with its points.
    flags = [f for f in submission.flags if f.kind in SHOWN_FLAGS and f.kind not in adjusted]
    totals = {student.total for student in students}
    return render(
        "student",
        title=book.title,
        cases=book.cases,
        titles={name: problem.title for name, problem in book.problems.items()},
        version=book.run.version,
        yardstick=book.run.yardstick_seconds,
        own_check=book.run.seed is None,
        unconfined=book.run.confinement == "none",
        submission=submission,
        superseded=not students and any(f.kind is FlagKind.GROUP for f in submission.flags),
        grades_differ=len(totals) > 1,
        # The headline is the grade itself wherever the whole group has the same one.
        score=totals.pop() if adjusted and len(totals) == 1 else submission.score,
        students=students,
        adjusted=adjusted,
        flags=[(SHOWN_FLAGS[flag.kind], flag) for flag in flags],
        problems=problems,
        advice=what_next(problems),
        listings={file: Listing(file, text) for file, text in submission.sources.items()},
        remarks=_remarks(problems),
        verdicts=VERDICTS,
        anchor=anchor,
        arguments=_arguments,
        replay_command=replay_command,
    )


def _remarks(problems: list[ProblemSection]) -> dict[str, dict[int, list[str]]]:
    """What went wrong on which line of which file."""
    places = []
    for problem in problems:
        failures = (case for group in problem.groups for case in group.failures if case.trace)
        places += [(case.trace[-1].file, case.trace[-1].line, case.message) for case in failures]
    remarks: dict[str, dict[int, list[str]]] = defaultdict(dict)
    for file, line, message in places:
        messages = remarks[file].setdefault(line, [])
        if message not in messages and len(messages) < MAX_REMARKS:
            messages.append(message)
    return remarks


def _arguments(case: CaseInfo) -> str:
    """The whole input, with a large board set out a row to a line."""
    if case.shown:
        return case.shown
    texts = [repr(value) for value in case.args]
    if sum(map(len, texts)) <= 60:
        return ", ".join(texts)
    return ",\n".join(
        "[" + ",\n ".join(map(repr, value)) + "]" if _is_board(value) else text
        for value, text in zip(case.args, texts, strict=True)
    )


def _is_board(value: object) -> bool:
    return isinstance(value, list) and all(isinstance(row, list) and len(row) > 2 for row in value)

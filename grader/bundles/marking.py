"""Marking one submission on a platform, and what of the result its author may see."""

import sys
from collections import Counter
from collections.abc import Callable, Iterator

import msgspec
from msgspec import Struct, structs

from grader.check.checking import is_grader_fault, mark_alone
from grader.check.suites import PACKED, SUITE_FILE, packed_suite
from grader.engine.marker import open_marker
from grader.errors import UsageError
from grader.outputs.html.sections import GroupSection, problem_sections
from grader.outputs.terminal_feedback import Feedback, notes, out_of, why_ungraded
from grader.outputs.terminal_text import Row, plain_text, row, rows
from grader.results import Gradebook, Status
from grader.sandbox.opening import Isolation
from grader.submission import Submission

SETTINGS_FILE = PACKED / "platform.json"
NOT_GRADED = (
    "NOT GRADED. The autograder failed, through no fault of your code, so any score shown here is "
    "not your grade. Please tell the staff."
)

_FAILURES = {
    Status.WRONG: "wrong",
    Status.ERROR: "raised an exception",
    Status.TIMEOUT: "out of time",
    Status.MEMORY: "out of memory",
    Status.CRASH: "crashed",
}


class Settings(Struct, frozen=True, kw_only=True):
    isolation: Isolation
    public: frozenset[str]  # the ids of the cases that the kit has too


class Test(Struct, frozen=True, kw_only=True):
    problem: str
    name: str
    score: float
    max_score: float
    passed: bool
    text: str


class Marked(Struct, frozen=True, kw_only=True):
    """Only `for_staff` may hold anything of a hidden case."""

    text: str
    scores: dict[str, float] = {}  # by problem; empty after a fault of the grader's
    tests: list[Test] = []
    for_staff: str = ""


def mark(read: Callable[[], Submission]) -> Marked:
    settings = msgspec.json.decode(SETTINGS_FILE.read_bytes(), type=Settings)
    try:
        with open_marker(packed_suite(), settings.isolation, [SUITE_FILE]) as marker:
            book = mark_alone(marker, read())
    except UsageError as error:
        cause = str(error).partition("The ways out")[0].strip()
        advice = "Staff: `grade bundle --no-sandbox` runs students' code without confinement."
        return Marked(text=f"{NOT_GRADED}\n\n{cause}\n{advice * ('confined' in cause)}".strip())
    [result] = book.submissions
    if is_grader_fault(book):  # the cause may quote a hidden case
        return Marked(text=NOT_GRADED, for_staff=plain_text(rows(why_ungraded(result))))
    if result.score is None:
        text = f"NOT GRADED. {why_ungraded(result)} Hand in your .py files again."
        return Marked(text=plain_text(rows(text)), scores=dict.fromkeys(book.problems, 0))
    return _graded(book, settings.public)


def _graded(book: Gradebook, public: frozenset[str]) -> Marked:
    [result] = book.submissions
    feedback = Feedback(book, result)
    tests, for_staff = [], [f"{flag.kind}: {flag.message}" for flag in result.flags]
    for name, problem in zip(result.problems, problem_sections(book, result), strict=True):
        for group in problem.groups:
            title = f"{problem.title}: {group.info.label}"
            tests.append(
                Test(
                    problem=name,
                    name=title,
                    score=group.result.score,
                    max_score=group.result.max_score,
                    passed=group.state == "full",
                    text=plain_text(_without_hidden(feedback, group, public)),
                )
            )
            if group.failures:
                for_staff.append(f"\n{title}\n{plain_text(feedback.group(group))}")
    return Marked(
        text=plain_text(rows("\n".join(_overview(book)))),
        scores={name: problem.score for name, problem in result.problems.items()},
        tests=tests,
        for_staff=plain_text(rows("\n".join(for_staff))),
    )


def _without_hidden(feedback: Feedback, group: GroupSection, public: frozenset[str]) -> list[Row]:
    """Of a hidden case, only how it ended is told. Its code chooses even the exception's name."""
    shown = [case for case in group.failures if case.id in public]
    lines = feedback.group(structs.replace(group, failures=shown))
    if hidden := Counter(case.verdict for case in group.failures if case.id not in public):
        tally = ", ".join(f"{hidden[key]} {text}" for key, text in _FAILURES.items() if hidden[key])
        lines += [row(), row(f"Hidden cases: {tally}. `python grade.py check` runs similar ones.")]
    return lines


def _overview(book: Gradebook) -> Iterator[str]:
    [result] = book.submissions
    yield f"{book.title}: {out_of(result.score or 0, result.max_score)}"
    if not result.sources:
        yield "The submission holds no .py file."
    if book.run.confinement == "none":
        yield "The code ran without a sandbox."
    # Notes come of loading the files, before any case is known.
    yield from notes(result)


def say(text: str) -> None:
    """A platform's locale may be plain C, and its pages are UTF-8."""
    sys.stdout.buffer.write(f"{text}\n".encode())

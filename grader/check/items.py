"""The kit's pytest items: one for each group of cases, with the verdicts of `check`."""

from collections.abc import Callable, Iterator
from functools import cache

import pytest

from grader.check.checking import mark_alone
from grader.check.suites import narrowed, packed_suite
from grader.check.work import Work
from grader.engine.marker import open_marker
from grader.intake import read_submission
from grader.outputs.html.sections import problem_sections
from grader.outputs.terminal_feedback import Feedback, why_ungraded
from grader.outputs.terminal_text import plain_text, rows
from grader.results import Gradebook
from grader.sandbox.opening import Isolation


def groups() -> Iterator[object]:
    for task in packed_suite().tasks:
        for group in task.groups:
            yield pytest.param(task.name, group.name, id=f"{task.name}-{group.name}")


def checker() -> Callable[[str, str], None]:
    """Each problem is marked once, when its first item runs."""
    work = Work()

    @cache
    def marked(problem: str) -> Gradebook:
        with open_marker(narrowed(packed_suite(), [problem]), Isolation.PREFERRED) as marker:
            return mark_alone(marker, read_submission(work.path))

    def check(problem: str, group_name: str) -> None:
        __tracebackhide__ = True
        book = marked(problem)
        [submission] = book.submissions
        if submission.score is None:
            pytest.fail(plain_text(rows(why_ungraded(submission))), pytrace=False)
        [section] = problem_sections(book, submission)
        [group] = [each for each in section.groups if each.result.name == group_name]
        if not section.result.attempted:
            pytest.skip(f"{section.title} is not started")
        if group.state != "full":
            lines = Feedback(book, submission, work.replay).group(group)
            pytest.fail(plain_text(lines), pytrace=False)

    return check

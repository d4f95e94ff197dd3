"""One submission's gradebook, made just as the staff's run makes it, and what it means for CI."""

from collections.abc import Iterator
from pathlib import Path

from grader.engine.marker import Marker
from grader.errors import UsageError
from grader.gradebook import assemble
from grader.intake import read_submission
from grader.results import FlagKind, Gradebook, Status
from grader.sandbox.opening import Isolation
from grader.submission import Submission

_QUIET_MILLISECONDS = 100  # an editor saves in several steps
_LOOK_ANYWAY_MILLISECONDS = 1000  # some file systems send no events


def own_isolation(no_sandbox: bool) -> Isolation:
    return Isolation.NONE if no_sandbox else Isolation.PREFERRED


def mark_alone(marker: Marker, submission: Submission) -> Gradebook:
    result = marker.mark(submission)
    return assemble(
        marker.suite,
        [result],
        seed=None,
        confinement=marker.confinement,
        yardstick_seconds=marker.yardstick_seconds,
    )


def is_grader_fault(book: Gradebook) -> bool:
    return any(flag.kind is FlagKind.UNGRADED for flag in book.submissions[0].flags)


def exit_code(book: Gradebook, min_score: float) -> int:
    if is_grader_fault(book):
        return 3
    [result] = book.submissions
    attempted = {name: problem for name, problem in result.problems.items() if problem.attempted}
    failed = any(
        case.verdict is not Status.PASS
        for name, problem in attempted.items()
        for case in problem.cases
        if not book.problems[name].groups[book.cases[case.id].group].tiers
    )
    return int(failed or not attempted or (result.score or 0) < min_score)


def each_version(path: Path, first: Submission) -> Iterator[Submission]:
    """`first`, then the work each time that it differs. Intake decides which files matter."""
    from watchfiles import watch

    yield (last := first)
    for _ in watch(
        path,
        step=_QUIET_MILLISECONDS,
        rust_timeout=_LOOK_ANYWAY_MILLISECONDS,
        yield_on_timeout=True,
        recursive=False,  # a virtual environment may hold more folders than the system can watch
    ):
        try:
            current = read_submission(path)
        except UsageError, FileNotFoundError:
            continue  # caught between an editor's removing a file and its putting the new one there
        if current != last:
            yield (last := current)

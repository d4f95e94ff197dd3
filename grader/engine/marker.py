"""Grading whole submissions, one after another, in one sandbox."""

import contextlib
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from grader.engine import clock
from grader.engine.examiner import Examiner, function_key
from grader.engine.marking import TaskMarking
from grader.engine.notes import loading_notes
from grader.errors import GraderFault, raised
from grader.problems.loading import driver_source, load_problem
from grader.results import Flag, FlagKind, SubmissionResult
from grader.sandbox.opening import Isolation, open_sandbox
from grader.sandbox.records import Bounds, Wanted
from grader.sandbox.session import Sandbox, Session
from grader.submission import Submission, source_texts
from grader.suite import Suite, Task

_MOST_SOURCE_BYTES = 200_000


@contextlib.contextmanager
def open_marker(
    suite: Suite,
    isolation: Isolation = Isolation.REQUIRED,
    secrets: Sequence[Path] = (),
    temporary: str | None = None,
) -> Iterator[Marker]:
    """`secrets` are files that the start-up probes must prove unreadable."""
    limits = suite.limits
    bounds = Bounds(
        memory_bytes=limits.memory_mib << 20,
        output_bytes=limits.output_kib << 10,
        scratch_bytes=limits.scratch_mib << 20,
        recursion_depth=limits.recursion_depth,
    )
    packages = suite.allowed_packages
    with open_sandbox(bounds, packages, isolation, list(secrets), temporary) as sandbox:
        yield Marker(suite, sandbox)


class Marker:
    def __init__(self, suite: Suite, sandbox: Sandbox) -> None:
        self.suite = suite
        self.confinement = sandbox.runner.confinement
        self._sandbox = sandbox
        self._problems = {task.name: load_problem(task.module) for task in suite.tasks}
        self._drivers = {clock.DRIVER: clock.yardstick_driver()} | {
            name: compile(source, "<driver>", "exec")
            for name, problem in self._problems.items()
            if (source := driver_source(problem))
        }
        self._wanted = {
            function_key(task, function): self._wanted_for(task, function)
            for task in suite.tasks
            for function in task.functions
        }
        self._starters = [task.starter.split() for task in suite.tasks]
        self._clock = clock.Clock()

    @property
    def yardstick_seconds(self) -> float:
        return self._clock.seconds

    def load(self, submission: Submission) -> Session:
        """Read and survey a submission. The session lasts until the next one is loaded."""
        session = Session(self._sandbox, submission.files, self._wanted, self._drivers)
        self._clock.refresh(session, roughly=True)
        session.survey(self._clock.pace)
        return session

    def settle(self, submission: Submission, task: Task, function: str) -> Examiner:
        """Load a submission just as `mark` would load it for one function."""
        session, sources = self.load(submission), source_texts(submission.files)
        examiner = Examiner(session, task, self._problems[task.name], self._sandbox.bounds, sources)
        if session.description.needs_survey or session.description.served_by_main:
            TaskMarking(examiner, self._clock).settle(function)
        return examiner

    def mark(self, submission: Submission) -> SubmissionResult:
        """A fault of the grader's own gives a result with no score, never a zero."""
        if submission.refusal:
            return self._ungraded(submission, FlagKind.UNUSABLE, submission.refusal)
        try:
            return self._mark(submission)
        except Exception as error:
            cause = str(error) if isinstance(error, GraderFault) else f"the grader {raised(error)}"
            message = f"Not graded, through no fault of the submission: {cause}"
            return self._ungraded(submission, FlagKind.UNGRADED, message)

    def _mark(self, submission: Submission) -> SubmissionResult:
        sources = source_texts(submission.files)
        session = self.load(submission)
        untouched = self._untouched(sources)
        problems, flags = {}, []
        for task in self.suite.tasks:
            problem = self._problems[task.name]
            examiner = Examiner(session, task, problem, self._sandbox.bounds, sources)
            marking = TaskMarking(examiner, self._clock)
            problems[task.name] = marking.mark(attempted=_attempted(task, session, untouched))
            flags += marking.flags
        return SubmissionResult(
            id=submission.id,
            members=submission.members or [submission.id],
            score=round(sum(problem.score for problem in problems.values()), 2),
            max_score=self.suite.points,
            flags=flags,
            problems=problems,
            notes=loading_notes(session, sources),
            sources=_shown(sources, session),
        )

    def _wanted_for(self, task: Task, function: str) -> Wanted:
        problem = self._problems[task.name]
        calls = problem.also_calls
        return Wanted(
            names=_spellings(task.functions[function]),
            file=task.file,
            arguments=len(problem.functions[function]),
            starter=task.starter,
            partners=[task.functions[name] for first in calls for name in (first, *calls[first])],
        )

    def _untouched(self, sources: dict[str, str]) -> list[str]:
        return [path for path, text in sources.items() if text.split() in self._starters]

    def _ungraded(self, submission: Submission, kind: FlagKind, message: str) -> SubmissionResult:
        return SubmissionResult(
            id=submission.id,
            members=submission.members or [submission.id],
            score=None,
            max_score=self.suite.points,
            flags=[Flag(kind=kind, message=message)],
        )


def _shown(sources: dict[str, str], session: Session) -> dict[str, str]:
    """As much source as a report should hold, the graded files first."""
    graded = {found.file for found in session.description.found.values()}
    shown, room = {}, _MOST_SOURCE_BYTES
    for path in sorted(sources, key=lambda path: (path not in graded, len(sources[path]))):
        if room > 0:
            shown[path] = sources[path][:room]
            room -= len(sources[path])
    return dict(sorted(shown.items()))


def _spellings(name: str) -> list[str]:
    snake = re.sub("(?<=.)([A-Z])", r"_\1", name).lower()
    camel = re.sub("(?<=.)_([a-z])", lambda match: match[1].upper(), name)
    return list(dict.fromkeys([name, snake, camel]))


def _attempted(task: Task, session: Session, untouched: list[str]) -> bool:
    found = [session.description.found[function_key(task, name)] for name in task.functions]
    return any(f.state not in ("absent", "stub") and f.file not in untouched for f in found)

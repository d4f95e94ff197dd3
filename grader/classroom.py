"""Grading many submissions at once."""

import contextlib
import functools
import os
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path

from msgspec import structs

from grader.cache import Cache, Marked
from grader.sandbox.opening import Isolation
from grader.submission import Submission
from grader.suite import Suite

type Fingerprint = Callable[[dict[str, str]], bytes]


def default_jobs() -> int:
    return os.process_cpu_count() or 1


def grade_class(
    suite: Suite,
    submissions: Sequence[Submission],
    *,
    jobs: int,
    isolation: Isolation = Isolation.REQUIRED,
    secrets: Sequence[Path] = (),
    cache: Cache | None = None,
    reuse: bool = True,
    fingerprint: Fingerprint | None = None,
    progress: Callable[[int, int], None] = lambda done, total: None,
) -> list[Marked]:
    """One result for each submission, in order. Without `reuse`, the cache is only written."""
    keys = [cache.key(submission) for submission in submissions] if cache else []
    # Identical files are graded once, so they cannot get different grades.
    twins = {key: index for index, key in enumerate(keys)} if reuse else {}
    source = [twins[keys[index]] if twins else index for index in range(len(submissions))]
    done = {i: hit for key, i in twins.items() if cache and (hit := cache.get(key))}
    pending = sorted(set(source) - done.keys())
    if pending:
        from grader.workers import in_parallel

        with tempfile.TemporaryDirectory(prefix="grade-", ignore_cleanup_errors=True) as temporary:
            work = _Worker(suite, isolation, secrets, temporary, fingerprint)
            todo = [submissions[index] for index in pending]
            results = in_parallel(work, todo, jobs, temporary=temporary)
            progress(0, len(pending))
            with contextlib.closing(results):
                for count, (position, encoded) in enumerate(results, 1):
                    marked = done[pending[position]] = Marked.decode(encoded)
                    if cache:
                        cache.put(keys[pending[position]], marked)
                    progress(count, len(pending))
    if cache:
        cache.keep_only(keys)
    return [_named(done[index], each) for index, each in zip(source, submissions, strict=True)]


def _named(marked: Marked, submission: Submission) -> Marked:
    members = submission.members or [submission.id]
    result = structs.replace(marked.result, id=submission.id, members=members)
    return structs.replace(marked, result=result)


class _Worker:
    """Opens its own sandbox at its first submission. The sandbox ends when its process does."""

    def __init__(
        self,
        suite: Suite,
        isolation: Isolation,
        secrets: Sequence[Path],
        temporary: str,
        fingerprint: Fingerprint | None,
    ) -> None:
        from grader.engine.marker import Marker, open_marker

        self._open = functools.partial(open_marker, suite, isolation, secrets, temporary)
        self._fingerprint = fingerprint
        self._marker: Marker | None = None

    def __call__(self, submission: Submission) -> bytes:
        """Encoded, so that a fresh result is exactly what the cache will give back."""
        if self._marker is None:
            self._opened = self._open()
            self._marker = self._opened.__enter__()
        result = self._marker.mark(submission)
        return Marked(
            result=result,
            confinement=self._marker.confinement,
            yardstick_seconds=self._marker.yardstick_seconds,
            fingerprint=self._fingerprint(result.sources) if self._fingerprint else b"",
        ).encode()

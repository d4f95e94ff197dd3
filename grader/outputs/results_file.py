"""Reads results.json back. It may come from another machine, so all of it is checked."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import msgspec

from grader.errors import UsageError
from grader.results import FORMAT, Gradebook, SubmissionResult
from grader.text import brief

MAX_MIB = 1024
MAX_PICTURE_SIDE = 1000
REMEDY = "Name a results.json that `grade` wrote, or grade the class again."


class _Header(msgspec.Struct):
    format: int


def read_results(path: Path) -> Gradebook:
    if not path.is_file():
        raise UsageError(f"{path}: no such file. {REMEDY}")
    if path.stat().st_size > MAX_MIB << 20:
        raise UsageError(f"{path}: larger than {MAX_MIB} MiB. {REMEDY}")
    try:
        text = path.read_text("utf-8-sig")
        written = msgspec.json.decode(text, type=_Header).format
        if written > FORMAT:
            raise UsageError(
                f"{path}: it has format {written}, and this version reads format {FORMAT}. "
                "Upgrade backtrack-grader."
            )
        book = msgspec.json.decode(text, type=Gradebook)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise UsageError(f"{path}: not a results file: {error}. {REMEDY}") from None
    if fault := next(_faults(book), None):
        raise UsageError(f"{path}: {fault}. {REMEDY}")
    return book


def _faults(book: Gradebook) -> Iterator[str]:
    """What the types allow, and the pages or the output folder could not take."""
    groups = {(name, group) for name, info in book.problems.items() for group in info.groups}
    tiers = (t for info in book.problems.values() for g in info.groups.values() for t in g.tiers)
    if any(tier.speedup <= 0 for tier in tiers):
        yield "a speed tier is not above 0"
    for name, case in book.cases.items():
        if (case.problem, case.group) not in groups:
            yield f"the case {brief(name)} belongs to no group in `problems`"
    for name, count in Counter(each.id for each in book.submissions).items():
        if count > 1:
            yield f"{count} submissions have the id {brief(name)}"
    for submission in book.submissions:
        for fault in _submission_faults(book, submission):
            yield f"submission {brief(submission.id)}: {fault}"


def _submission_faults(book: Gradebook, submission: SubmissionResult) -> Iterator[str]:
    for name, problem in submission.problems.items():
        if name not in book.problems:
            yield f"{brief(name)} is not in `problems`"
            continue
        for group in problem.groups:
            if group.name not in book.problems[name].groups:
                yield f"the group {brief(group.name)} is not in `problems`"
        for case in problem.cases:
            if case.id not in book.cases:
                yield f"{brief(case.id)} is not in `cases`"
            sides = (case.picture.rows, case.picture.cols) if case.picture else ()
            if not all(0 <= side <= MAX_PICTURE_SIDE for side in sides):
                yield f"the picture of {brief(case.id)} has an impossible size"

"""GitHub Actions: annotations at the student's own line, and the job summary."""

import os
import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from grader.intake.places import folder_holding
from grader.outputs.github_summary import check_summary, class_summary
from grader.outputs.html.sections import GroupSection, problem_sections
from grader.outputs.terminal_feedback import Feedback, Replay, headline, why_ungraded
from grader.outputs.terminal_text import plain_text, rows
from grader.results import CaseResult, Gradebook, SubmissionResult

_MOST_OF_A_KIND = 10  # GitHub drops the rest
_LONGEST = 2000


def report_check(book: Gradebook, handed_in: Path, replay: Replay) -> None:
    [submission] = book.submissions
    found = {"error": list(_ungraded(book)), "notice": []}
    for kind, annotation in _losses(book, submission, handed_in):
        found[kind].append(annotation)
    _publish(found, check_summary(book, replay))


def report_class(book: Gradebook, folder: Path) -> None:
    """A student's mistake is no error of the staff's job, so each gets a warning at most."""
    mistakes = islice(_first_mistakes(book, folder), _MOST_OF_A_KIND)
    _publish({"error": list(_ungraded(book)), "warning": list(mistakes)}, class_summary(book))


def _first_mistakes(book: Gradebook, folder: Path) -> Iterator[dict[str, str]]:
    # An id may be anyone's text, so it is looked up, and never joined to a path.
    entries = {path.name: path for path in folder.glob("*")}
    for submission in book.submissions:
        handed_in = entries.get(submission.id) or entries.get(f"{submission.id}.py")
        for kind, annotation in _losses(book, submission, handed_in):
            if kind == "error":
                yield annotation | {"title": f"{submission.id}: {annotation['title']}"}
                break


def _publish(annotations: dict[str, list[dict[str, str]]], summary: str) -> None:
    for kind, listed in annotations.items():
        for annotation in listed[:_MOST_OF_A_KIND]:
            message = _escaped(plain_text(rows(annotation.pop("message")[:_LONGEST])))
            properties = ",".join(f"{key}={_property(text)}" for key, text in annotation.items())
            print(f"::{kind} {properties}::{message}")
    if path := os.environ.get("GITHUB_STEP_SUMMARY"):
        with open(path, "a", encoding="utf-8") as stream:
            stream.write(summary)


def _escaped(text: str) -> str:
    return text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A")


def _property(text: str) -> str:
    return _escaped(plain_text(rows(text))).replace(":", "%3A").replace(",", "%2C")


def _ungraded(book: Gradebook) -> Iterator[dict[str, str]]:
    for submission in book.submissions:
        if submission.score is None:
            yield {"title": f"{submission.id}: not graded", "message": why_ungraded(submission)}


def _losses(
    book: Gradebook, submission: SubmissionResult, handed_in: Path | None
) -> Iterator[tuple[str, dict[str, str]]]:
    feedback = Feedback(book, submission)
    said = set()
    for problem in problem_sections(book, submission):
        for group in problem.groups if problem.result.attempted else []:
            case = group.mistake or _timed(group)
            if case is None or group.state == "full":
                continue
            message = case.message if group.mistake else headline(group)
            if message in said:
                continue
            said.add(message)
            name = feedback.name(case) if group.mistake else group.info.label
            annotation = {"title": f"{problem.title}: {name}", "message": message}
            file, line = _place(case, book.cases[case.id].function, submission.sources)
            if file and handed_in and (folder := folder_holding(handed_in, file)):
                workspace = Path(os.environ.get("GITHUB_WORKSPACE", ".")).resolve()
                if (path := folder.resolve() / file).is_relative_to(workspace):
                    annotation |= {
                        "file": path.relative_to(workspace).as_posix(),
                        "line": str(line),
                    }
            yield "error" if group.mistake else "notice", annotation


def _timed(group: GroupSection) -> CaseResult | None:
    return next(iter(group.passes + group.failures), None)


def _place(case: CaseResult, function: str, sources: dict[str, str]) -> tuple[str, int]:
    """The line that raised or, for a wrong answer, the function's own `def`."""
    if case.trace:
        return case.trace[-1].file, case.trace[-1].line
    spelling = "_?".join(map(re.escape, function.replace("_", "")))
    definition = re.compile(rf"^def[ \t]+{spelling}[ \t]*\(", re.MULTILINE | re.IGNORECASE)
    # Where a starter's stub lies beside the real work, the real work is the longer file.
    for file, text in sorted(sources.items(), key=lambda item: -len(item[1])):
        if starts := [found.start() for found in definition.finditer(text)]:
            return file, text.count("\n", 0, starts[-1]) + 1
    return "", 0

"""The Markdown of a job summary. Anyone's text stands in <code> or <pre>, so it stays text."""

import html
import re
from collections.abc import Iterable, Iterator

from grader.outputs.html.sections import problem_sections
from grader.outputs.terminal import STAFF_CASES_DIFFER
from grader.outputs.terminal_feedback import Feedback, Replay, notes, out_of, why_ungraded
from grader.outputs.terminal_text import Row, plain_text, rows
from grader.outputs.wording import counted
from grader.results import Gradebook, SubmissionResult
from grader.text import points, printable

MOST_BYTES = 1_000_000  # GitHub drops a summary of over 1 MiB whole
_LONGEST_CELL = 200


def check_summary(book: Gradebook, replay: Replay) -> str:
    return _capped(_check(book, book.submissions[0], replay))


def class_summary(book: Gradebook) -> str:
    return _capped(_class(book))


def _check(book: Gradebook, submission: SubmissionResult, replay: Replay) -> Iterator[str]:
    yield f"## {_text(book.title)}: {_total(submission)}\n\n{STAFF_CASES_DIFFER}\n\n"
    if submission.score is None:
        yield _block("Why", rows(why_ungraded(submission)))
        return
    problems = problem_sections(book, submission)
    yield _heading("Problem", "Points")
    for problem in problems:
        title = _text(problem.title) + ("" if problem.result.attempted else " (not started)")
        yield _cells(title, out_of(problem.result.score, problem.result.max_score))
    feedback = Feedback(book, submission, replay)
    for problem in problems:
        for group in problem.groups if problem.result.attempted else []:
            if group.state != "full" or group.result.speed:
                yield _block(f"{problem.title}: {group.info.label}", feedback.group(group))
    if remarks := notes(submission):
        yield _block("Notes", rows("\n".join(remarks)))


def _class(book: Gradebook) -> Iterator[str]:
    yield f"## {_text(book.title)}: {counted(len(book.submissions), 'submission')}\n\n"
    if book.run.confinement == "none":
        yield "**The code ran without a sandbox.**\n\n"
    yield _heading("Submission", *map(_text, book.problems), "Total", "Needs a look")
    for submission in book.submissions:
        results = map(submission.problems.get, book.problems)
        scores = [points(each.score) if each and each.attempted else "-" for each in results]
        flags = ", ".join(dict.fromkeys(flag.kind for flag in submission.flags))
        yield _cells(f"<code>{_text(submission.id)}</code>", *scores, _total(submission), flags)


def _total(submission: SubmissionResult) -> str:
    score = submission.score
    return "not graded" if score is None else out_of(score, submission.max_score)


def _text(text: str) -> str:
    """A character reference means nothing to Markdown, HTML or a table."""
    line = printable(text[:_LONGEST_CELL])
    return re.sub(r"[\n\t!-/:-@\[-`{-~]", lambda found: f"&#{ord(found[0])};", line)


def _cells(*cells: str) -> str:
    return f"| {' | '.join(cells)} |\n"


def _heading(first: str, *others: str) -> str:
    return _cells(first, *others) + _cells("---", *["--:"] * len(others))


def _block(title: str, lines: list[Row]) -> str:
    return f"\n### {_text(title)}\n\n<pre>{html.escape(plain_text(lines))}</pre>\n"


def _capped(parts: Iterable[str]) -> str:
    kept, room = [], MOST_BYTES
    for part in parts:
        if (room := room - len(part.encode())) < 0:
            kept.append("\nThe rest is in the report, among this run's artifacts.\n")
            break
        kept.append(part)
    return "".join(kept)

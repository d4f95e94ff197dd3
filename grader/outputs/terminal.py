"""What `grade check` shows: every score, then the one thing to fix next."""

import sys
import textwrap
from collections.abc import Iterable, Iterator

from grader.outputs.html.sections import ProblemSection, problem_sections, what_next
from grader.outputs.terminal_feedback import Feedback, Replay, headline, notes, out_of, why_ungraded
from grader.outputs.terminal_text import Row, encodable, indented, inert, row, rows
from grader.results import Gradebook

STAFF_CASES_DIFFER = "The staff's cases differ from these, so your grade may too."

_SIGNS = {"full": ("✓", "green"), "part": ("~", "yellow"), "zero": ("✗", "red")}
_MOST_NOTES = 5
_WIDEST = 100


def check_screen(book: Gradebook, replay: Replay) -> list[Row]:
    [submission] = book.submissions
    lines = [row(book.title, "bold"), row()]
    if submission.score is None:
        return lines + rows(why_ungraded(submission), "bold red")
    feedback = Feedback(book, submission, replay)
    problems = problem_sections(book, submission)
    labels = [group.info.label for problem in problems for group in problem.groups]
    width = max(map(len, [*labels, *(problem.title for problem in problems)])) + 6
    advice = what_next(problems)
    for problem in problems:
        lines += _scores(problem, width, feedback, brief=bool(advice and advice.problem is problem))
    if submission.flags:
        lines += [row(), row("The staff would see these flags too", "bold")]
        lines += indented(row(flag.message, "yellow") for flag in submission.flags)
    if remarks := notes(submission):
        lines += [row(), row("Notes, which cost no points by themselves", "bold")]
        lines += indented(map(row, remarks[:_MOST_NOTES]))
        if len(remarks) > _MOST_NOTES:
            lines.append(row(f"  And {len(remarks) - _MOST_NOTES} more, in the --report.", "dim"))
    if advice and advice.case:
        verb = "Fix this next" if advice.problem.result.attempted else "Start here"
        lines += [row(), row(f"{verb}: {advice.problem.title}", "bold")]
        lines += indented(feedback.failure(advice.case))
    total = f"{'Total':<{width}}{out_of(submission.score, submission.max_score)}"
    full = submission.score == submission.max_score
    return [*lines, row(), row(total, "bold green" if full else "bold"), row(STAFF_CASES_DIFFER)]


def _scores(problem: ProblemSection, width: int, feedback: Feedback, brief: bool) -> Iterator[Row]:
    """With `brief`, the first mistake is left for the part of the screen that draws it."""
    result = problem.result
    score = f"{problem.title:<{width}}{out_of(result.score, result.max_score)}"
    yield [(score, "bold"), ("" if result.attempted else "  not started", "dim")]
    said = {""}
    first = next((group.mistake for group in problem.groups if group.mistake), None)
    for group in problem.groups if result.attempted else []:
        earned = out_of(group.result.score, group.result.max_score)
        label = f" {group.info.label:<{width - 4}}{earned if group.result.max_score else ''}"
        yield [("  ", ""), _SIGNS[group.state], (label, "")]
        remarks = [headline(group)]
        if (case := group.mistake) and brief and first:
            said.add(first.message)
        if case and case.message not in said and case.message not in remarks:
            name = f"{feedback.name(case)}: " if case in group.failures else ""
            remarks.append(name + case.message)
            said.add(case.message)
        for remark in remarks:
            if remark not in said:
                yield from indented(rows(remark), "      ")
        said.update(remarks)


def show(lines: Iterable[Row], *, clear: bool = False) -> None:
    """rich decides on colour: it knows NO_COLOR, pipes and the older Windows console."""
    from rich.console import Console
    from rich.text import Text

    console = Console(soft_wrap=True, highlight=False)
    width = min(console.width, _WIDEST) if console.is_terminal else 0
    encoding = sys.stdout.encoding
    texts = [
        Text.assemble(*((encodable(words, encoding), style) for words, style in inert(part)))
        for line in lines
        for part in _wrapped(line, width)
    ]
    for text in texts:
        text.rstrip()
    if clear:
        console.clear()
    console.print(Text("\n").join(texts))


def _wrapped(line: Row, width: int) -> list[Row]:
    """Only sentences are wrapped. A board stays whole, and so does a command, which is bold."""
    *before, (text, style) = line
    margin = "".join(words for words, _ in before)
    if not width or margin.strip() or style == "bold" or not text.strip():
        return [line]
    parts = textwrap.wrap(text, max(20, width - len(margin)), break_on_hyphens=False)
    return [[(margin, ""), (part, style)] for part in parts]

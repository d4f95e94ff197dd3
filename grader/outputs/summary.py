"""What the terminal shows after a class run. Its length is bounded, whatever the class's size."""

from collections import Counter
from pathlib import Path
from statistics import fmean, median

from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from grader.outputs.score_columns import score_columns
from grader.outputs.terminal_text import plain_text, row
from grader.outputs.wording import counted
from grader.results import FlagKind, Gradebook, SubmissionResult
from grader.text import points

MAX_ROWS = 40  # a larger class gets a row per problem instead
MAX_ITEMS = 8  # of each list
MAX_NAME = 48
MAX_MESSAGE = 200
URGENT = (FlagKind.UNGRADED, FlagKind.UNUSABLE)


def print_summary(book: Gradebook, out: Path) -> None:
    # Nothing is wrapped or cut to fit: wrapping could put anyone's text at the start of a line.
    console = Console(markup=False, emoji=False, highlight=False, width=10_000)
    heading = f"{_plain(book.title)}: {counted(len(book.submissions), 'submission')}"
    console.print(heading, style="bold", end="\n\n")
    console.print(_scores(book) if len(book.submissions) <= MAX_ROWS else _spread(book))

    flags = [(each.id, flag) for each in book.submissions for flag in each.flags]
    flags.sort(key=lambda entry: entry[1].kind not in URGENT)
    kinds = Counter(flag.kind for _, flag in flags)
    lists = {
        f"Needs a look ({', '.join(f'{count} {kind}' for kind, count in kinds.items())})": [
            f"{name}: {flag.kind}: {flag.message}" for name, flag in flags
        ],
        "Not used": [
            f"{file.submission}{': ' if file.submission else ''}{file.path}: {file.reason}"
            for file in book.unused
        ],
        "No work": [f"{each.student} {each.name}" for each in book.students if not each.submission],
    }
    for title, items in lists.items():
        if items:
            console.print(f"\n{title}", style="bold")
            for item in items[:MAX_ITEMS]:
                console.print(f"  - {_plain(item)}")
            if len(items) > MAX_ITEMS:
                console.print(f"  and {len(items) - MAX_ITEMS:,} more, on the class page")

    console.print()
    if book.run.confinement == "none":
        console.print("The code ran without a sandbox.", style="bold red")
    for title, file in (("Class page", "index.html"), ("Grades", "grades.csv")):
        console.print(f"{title + ':':<12}{_plain(str(out / file), 4096)}")


def _plain(text: str, width: int = MAX_MESSAGE) -> str:
    """One line that neither a terminal nor a CI runner will obey."""
    line = plain_text([row(" ".join(text[: 2 * width].split()))])
    return line if len(line) <= width else line[: width - 3] + "..."


def _table(first: str, numbers: list[str]) -> Table:
    columns = (Column(_plain(name), justify="right") for name in numbers)
    return Table(first, *columns, box=None, pad_edge=False)


def _scores(book: Gradebook) -> Table:
    table = _table("Submission", [*book.problems, "Total"])
    for submission in book.submissions:
        table.add_row(_plain(submission.id, MAX_NAME), *_row(book, submission))
    most = [info.max_score for info in book.problems.values()]
    table.add_row("out of", *map(points, [*most, sum(most)]), style="dim")
    return table


def _row(book: Gradebook, submission: SubmissionResult) -> list[Text]:
    if submission.score is None:
        return [*(Text("-") for _ in book.problems), Text("ungraded", "bold red")]
    results = (submission.problems.get(name) for name in book.problems)
    cells = [
        _score(result.score, result.max_score) if result and result.attempted else Text("-", "dim")
        for result in results
    ]
    return [*cells, _score(submission.score, submission.max_score, "bold")]


def _score(score: float, most: float, weight: str = "") -> Text:
    colour = "green" if score >= most else "red" if score <= 0 else ""
    return Text(points(score), f"{weight} {colour}".strip())


def _spread(book: Gradebook) -> Table:
    table = _table("Problem", ["Out of", "Median", "Mean", "Full marks", "Zero"])
    for name, most, scores in score_columns(book):
        full = sum(score >= most for score in scores)
        figures = (most, median(scores), fmean(scores), full, scores.count(0))
        table.add_row(_plain(name), *map(points, figures))
    return table

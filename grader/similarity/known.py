"""Reading the folder of online and past solutions."""

import sys
from pathlib import Path

from grader.intake import collect
from grader.submission import source_texts
from grader.text import printable


def read_known(folder: Path) -> dict[str, dict[str, str]]:
    """The Python files of each solution, by its name. The folder is laid out like a class."""
    intake = collect(folder)
    known = {}
    left_out = [(item.path, item.reason) for item in intake.unused if not item.submission]
    for solution in intake.submissions:
        if sources := source_texts(solution.files):
            known[solution.id] = sources
        else:
            left_out.append((solution.id, solution.refusal or "it holds no Python file"))
    for name, reason in left_out:
        print(printable(f"{folder}: not comparing with {name}: {reason}"), file=sys.stderr)
    return known

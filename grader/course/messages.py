"""How the course's rules speak to the TA."""

import sys
from collections.abc import Iterable

from grader.errors import UsageError
from grader.text import printable


def notify(message: str) -> None:
    print(f"grade: {printable(message)}", file=sys.stderr)


def listed(names: Iterable[str], most: int = 8, between: str = ", ") -> str:
    names = list(names)
    more = f"{between}and {len(names) - most} more" if len(names) > most else ""
    return between.join(names[:most]) + more


def refuse(mistakes: list[str]) -> None:
    """Report all the mistakes of a file at once."""
    if mistakes:
        raise UsageError(listed(mistakes, 20, "\n"))

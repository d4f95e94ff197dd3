"""How the course's rules speak to the TA."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from grader.errors import UsageError
from grader.text import printable

_held: ContextVar[list[str] | None] = ContextVar("held", default=None)


def notify(message: str) -> None:
    if (held := _held.get()) is not None:
        held.append(message)
    else:
        print(f"grade: {printable(message)}", file=sys.stderr)


@contextmanager
def notices_last() -> Iterator[None]:
    """Keep notices for the end, where a class's table cannot push them off the screen.

    A run that fails gives none: they may speak of files that it did not get to write.
    """
    held: list[str] = []
    with _held.set(held):
        yield
    for message in held:
        notify(message)


def listed(names: Iterable[str], most: int = 8, between: str = ", ") -> str:
    names = list(names)
    more = f"{between}and {len(names) - most} more" if len(names) > most else ""
    return between.join(names[:most]) + more


def refuse(mistakes: list[str]) -> None:
    """Report all the mistakes of a file at once."""
    if mistakes:
        raise UsageError(listed(mistakes, 20, "\n"))

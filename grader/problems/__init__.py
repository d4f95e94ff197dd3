"""What a problem is. Each module or package here, and each TA's puzzle file, sets `PROBLEM`."""

from collections.abc import Callable, Mapping
from typing import Any, Protocol

from msgspec import Struct

from grader.picture import Picture
from grader.suite import Case, Plain
from grader.text import brief

type Functions = Mapping[str, Callable[..., Any]]


class Call(Protocol):
    """The part of a case that enters the sandbox."""

    function: str
    args: list[Plain]


class Verdict(Struct, frozen=True, kw_only=True):
    """A judge's finding. The sentence and the picture are both made from its witness."""

    cause: str = ""  # the kind of mistake, in words that fit everyone who made it; "" is a pass
    message: str = ""  # this mistake, in a sentence that a first-year student can act on
    witness: Any = None
    answer: Plain = None  # as read from the reply; None for "no solution" or an unreadable one

    @property
    def passed(self) -> bool:
        return not self.cause


class Problem(Struct, frozen=True, kw_only=True):
    """`judge` and `picture` are pure, and accept any plain data at all.

    `drive` runs beside the student's code, so it and whatever it uses from its own module may
    import only the standard library. Without one, the function is called with the arguments.
    What it returns reaches the judge with tuples, sets and arrays as lists, and with anything
    else that is not plain data as `{"object": "a description"}`.
    """

    title: str
    functions: dict[str, tuple[str, ...]]  # name -> parameters
    judge: Callable[[Case, Plain], Verdict]
    picture: Callable[[Case, Verdict], Picture | None] | None = None
    drive: Callable[[Functions, Call], object] | None = None
    also_calls: dict[str, tuple[str, ...]] = {}  # other functions that a function's cases drive


def no_solution(reply: Plain) -> bool:
    return reply is None or reply is False


def is_whole(value: Plain) -> bool:
    """A bool is not a number here."""
    return type(value) is int


def describe(reply: Plain) -> str:
    """A reply, short enough for a sentence."""
    match reply:
        case {"object": str(description)}:
            return description[:120]
    return brief(reply)

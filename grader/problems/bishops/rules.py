"""Reading placements, and the faults that any placement can have."""

from collections import Counter
from collections.abc import Iterable

from msgspec import Struct

from grader.problems import Verdict, describe, is_whole
from grader.suite import Plain
from grader.text import first_few

type Square = tuple[int, int]


class Witness(Struct, frozen=True):
    placed: list[Square]
    faults: list[Square] = []
    missing: list[Square] = []
    attacks: list[tuple[Square, Square]] = []


def read_squares(value: Plain) -> list[Square] | None:
    if not isinstance(value, list):
        return None
    for pair in value:
        if not (isinstance(pair, list) and len(pair) == 2 and all(map(is_whole, pair))):
            return None
    return as_squares(value)


def as_squares(pairs: Plain) -> list[Square]:
    return [(x, y) for x, y in pairs]


def listed(squares: Iterable[Square]) -> str:
    return first_few(list(map(str, squares)), 6) or "no squares"


def accepted(placed: list[Square]) -> Verdict:
    return Verdict(witness=Witness(placed), answer=[list(square) for square in sorted(placed)])


def rejected(cause: str, message: str, placed: list[Square], *faults: Square) -> Verdict:
    return Verdict(cause=cause, message=message, witness=Witness(placed, list(faults)))


def unreadable(subject: str, reply: Plain) -> Verdict:
    """`subject` is such as "you returned"."""
    is_state = isinstance(reply, list) and len(reply) == 2 and None not in map(read_squares, reply)
    if is_state:
        return Verdict(
            cause="a state instead of a placement",
            message=f"{subject} a whole state; give only its first part, the placed squares",
        )
    return Verdict(
        cause="not a placement",
        message=f"{subject} {describe(reply)}; a placement is a list of squares (x, y)",
    )


def crowding(placed: list[Square]) -> Verdict | None:
    """A bishop that shares its diagonals with two others, where there is one."""
    for square in placed:
        x, y = square
        others = [(i, j) for i, j in placed if abs(i - x) == abs(j - y) != 0]
        if len(others) > 1:
            first, second = others[:2]
            return Verdict(
                cause="an unsafe placement",
                message=f"the bishop on {square} shares a diagonal with both {first} and {second}",
                witness=Witness(
                    placed, [square, first, second], [], [(square, first), (square, second)]
                ),
            )
    return None


def repetition(placed: list[Square]) -> Verdict | None:
    for square, count in Counter(placed).items():
        if count > 1:
            message = f"{square} is listed {count} times; a square holds one bishop"
            return rejected("a square used twice", message, placed, square)
    return None

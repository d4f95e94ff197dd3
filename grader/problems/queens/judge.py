"""The rules of N queens. Only a count is compared with the truth; a placement is checked."""

from msgspec import Struct

from grader.problems import Verdict, describe, is_whole, no_solution
from grader.problems.queens.reading import Placement, Square, read_placement
from grader.suite import Case, Plain

FORMS = "the row of each column, a list of (row, col) squares, or a board of Q and -"
COUNT_IS_TIMED = "nQueens must return the number of solutions, and that count is what is timed."


class Witness(Struct, frozen=True):
    placement: Placement
    attack: tuple[Square, Square] | None = None


def judge(case: Case, reply: Plain) -> Verdict:
    """The truth is the number of solutions for nQueens, and whether there is one otherwise."""
    [n] = case.args
    if case.function == "nQueens":
        return _judge_count(n, case.truth, reply)
    return _judge_placement(n, bool(case.truth), reply)


def _judge_placement(n: int, solvable: bool, reply: Plain) -> Verdict:
    if no_solution(reply):
        if not solvable:
            return Verdict()
        return Verdict(
            cause="missed a placement",
            message=f"You returned {reply}, but a {n}×{n} board has a safe placement. Check that "
            "you try every row, take a queen back after a dead end, and return what you find.",
        )
    advice = "" if solvable else f" A {n}×{n} board has no safe placement, so return None."
    placement = read_placement(reply, n)
    if placement is None:
        return Verdict(
            cause="not a placement",
            message=f"You returned {describe(reply)}, which is not a placement."
            + (advice or f" Return {FORMS}."),
        )
    answer = sorted([row, col] for row, col in placement.queens)
    if fault := _misfit(placement, n):
        cause, message = fault
        if solvable and all(row == -1 for row, _ in placement.queens):
            message += " Were the queens taken back before the answer was returned?"
        witness = Witness(placement)
    elif attack := _first_attack(placement.queens):
        line, first, second = attack
        cause = f"two queens share a {line}"
        message = (
            f"The queens at {placement.name(first)} and {placement.name(second)} share a {line}."
        )
        witness = Witness(placement, (first, second))
    else:
        return Verdict(witness=Witness(placement), answer=answer)
    return Verdict(cause=cause, message=message + advice, witness=witness, answer=answer)


def _misfit(placement: Placement, n: int) -> tuple[str, str] | None:
    """The cause and the message, unless exactly n queens stand on an n×n board."""
    if placement.shape and placement.shape != (n, n):
        rows, cols = placement.shape
        return "board of the wrong size", f"Your board is {rows}×{cols}, not {n}×{n}."
    if (count := len(placement.queens)) != n:
        message = f"Your answer has {count} queen{'' if count == 1 else 's'}, not {n}."
        return "wrong number of queens", message
    for queen in placement.queens:
        if not (0 <= queen[0] < n and 0 <= queen[1] < n):
            message = f"The queen at {placement.name(queen)} is off the {n}×{n} board."
            return "queen off the board", message
    return None


def _first_attack(queens: list[Square]) -> tuple[str, Square, Square] | None:
    holders: dict[tuple[int, int], Square] = {}
    for queen in queens:
        row, col = queen
        lines = ("row", row), ("column", col), ("diagonal", row + col), ("diagonal", row - col)
        for direction, (line, number) in enumerate(lines):
            if other := holders.get((direction, number)):
                return "square" if other == queen else line, other, queen
            holders[direction, number] = queen
    return None


def _judge_count(n: int, count: int, reply: Plain) -> Verdict:
    # Halving a doubled count with `/` gives a float, and 92.0 is still the right number.
    if isinstance(reply, float) and reply.is_integer():
        reply = int(reply)
    if not is_whole(reply):
        return _judge_other_version(n, count, reply)
    if reply == count:
        return Verdict(answer=reply)
    message = f"You counted {describe(reply)} for n = {n}, but the number of solutions is {count}."
    if n == 0:
        message += " There is exactly one way to place no queens."
    elif n % 2 and 0 < reply < 2 * count:
        message += " If you double half of the count, count an odd board's middle row just once."
    cause = "counted too many solutions" if reply > count else "counted too few solutions"
    return Verdict(cause=cause, message=message, answer=reply)


def _judge_other_version(n: int, count: int, reply: Plain) -> Verdict:
    """The lecture gives the name nQueens to a yes/no function and a one-board function too."""
    returned = f"You returned {describe(reply)}"
    if isinstance(reply, bool):
        finding = "right" if reply == bool(count) else "wrong"
        return Verdict(
            cause="yes or no instead of a count",
            message=f"{returned}, as the lecture's yes/no version does, and for n = {n} that is "
            f"the {finding} answer to its question. But {COUNT_IS_TIMED}",
        )
    if reply is None:
        return Verdict(
            cause="None instead of a count",
            message=f"{returned}. {COUNT_IS_TIMED} Where there is no solution, return 0.",
        )
    if isinstance(reply, list) and len(reply) == count > 1 and _are_solutions(reply, n):
        return Verdict(
            cause="solutions instead of a count",
            message=f"You returned a list of {count} solutions. But {COUNT_IS_TIMED}",
        )
    # The text board for n = 0 is the empty string.
    board = _judge_placement(n, bool(count), [] if reply == "" else reply)
    if board.witness is None or (isinstance(reply, str) and reply.strip().isdigit()):
        return Verdict(cause="not a count", message=f"{returned}, not a number. {COUNT_IS_TIMED}")
    finding = "It is a safe placement." if board.passed else board.message
    return Verdict(
        cause="a board instead of a count",
        message=f"You returned a board, as the lecture's one-board version does. {finding} "
        f"But {COUNT_IS_TIMED}",
        witness=board.witness,
    )


def _are_solutions(items: list[Plain], n: int) -> bool:
    return all(_judge_placement(n, True, item).passed for item in items[:10])

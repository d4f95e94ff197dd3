"""Knight's tour solvers in many orders of moves and of starting squares.

`python -m benchmarks.fairness.knights` prints how often the fast ones miss the speed tier.
"""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice, product, repeat
from random import Random
from typing import Any

from benchmarks.fairness import Habits, fill, styles
from grader.generating import Draw
from reference.knights import large_boards
from reference.knights.solver import MOVES

SOLVER = """\
import copy  # if copies
import random

MOVES = {moves}


def isLegalBoard(board):
    squares = dict()
    for row in range(len(board)):
        for col in range(len(board[0])):
            if board[row][col] in squares:
                return False
            if board[row][col] != 0:
                squares[board[row][col]] = (row, col)
    for number in range(1, len(squares)):
        (row, col), (nextRow, nextCol) = squares[number], squares[number + 1]
        if (nextRow - row, nextCol - col) not in MOVES:
            return False
    return True


def freeSquares(board, row, col):
    free = []
    for drow, dcol in MOVES:
        r, c = row + drow, col + dcol
        if 0 <= r < len(board) and 0 <= c < len(board[0]) and board[r][c] == 0:
            free.append((r, c))
    return free


def knightsTour(rows, cols):
    shuffler = random.Random({seed})

    def fromCentre(row, col):
        return (2 * row - rows + 1) ** 2 + (2 * col - cols + 1) ** 2
{onward}
    def visit(board, row, col, number):
        board = copy.deepcopy(board)  # if copies
        board[row][col] = number
        for line in board:  # if prints
            print(line)  # if prints
        if not isLegalBoard(board):  # if rechecks
            return None  # if rechecks
        if number == rows * cols:
            return board
        for r, c in {candidates}:
            tour = visit(board, r, c, number + 1)
            if tour is not None:
                return tour
        board[row][col] = 0
        return None

    starts = [(row, col) for row in range(rows) for col in range(cols)]
    {starts}
    for row, col in starts:
        tour = visit([[0] * cols for r in range(rows)], row, col, 1)
        if tour is not None:
            return {form}
    return None
"""

# The naive way to count onward moves: really make the move, and then each move after it.
ONWARD = """
    def onwardMoves(board, row, col, number):
        board = copy.deepcopy(board)  # if copies
        board[row][col] = number
        total = 0
        for r, c in freeSquares(board, row, col):
            board[r][c] = number + 1  # if rechecks
            total += isLegalBoard(board)  # if rechecks
            board[r][c] = 0  # if rechecks
            total += 1  # unless rechecks
        board[row][col] = 0
        return total
"""

# Puts first every square of 3×4, 4×5, 3×7 and 3×8 where no tour starts.
DEAD_ENDS_FIRST = """\
def isDeadEnd(square):
        (short, a), (long, b) = sorted(zip((rows, cols), square))
        wrongColour = short * long % 2 == 1 and (a + b) % 2 == 1
        insideFour = (short == 4 and a in (1, 2)) or (long == 4 and b in (1, 2))
        middle = short == 3 and a == 1 and (long, b) in ((7, 3), (8, 2), (8, 5))
        return wrongColour or insideFour or middle

    shuffler.shuffle(starts)
    starts.sort(key=isDeadEnd, reverse=True)"""

STARTS = {
    "by-row": "",
    "shuffled": "shuffler.shuffle(starts)",
    "backwards": "starts.reverse()",
    "centre-first": "starts.sort(key=lambda square: fromCentre(*square))",
    "by-column": "starts.sort(key=lambda square: square[::-1])",
}
TIE_BREAKS = {
    "move-order": "0",
    "random": "shuffler.random()",
    "lowest-square": "s",
    "highest-square": "(-s[0], -s[1])",
    "outermost": "-fromCentre(*s)",
    "innermost": "fromCentre(*s)",
}
FORMS = {
    "grid": "tour",
    "grid0": "[[number - 1 for number in line] for line in tour]",
    "squares": "sorted(starts, key=lambda square: tour[square[0]][square[1]])",
}

# The small boards are the same on every seed, so later seeds keep just enough to reach the timing.
AFTER_FIRST_SEED = {"tours": {"boards": [[3, 4], [4, 3]]}, "none": {"boards": [[3, 3]]}}


def submissions(count: int) -> Iterator[tuple[str, str]]:
    for number, habits, random in islice(styles(), count):
        start = "dead-ends-first" if number < 3 else list(STARTS)[number % len(STARTS)]
        yield habits.name(number, start), _solver(number, habits, random, start)


def fast_submissions(count: int) -> Iterator[tuple[str, str]]:
    """Backtrackers that try first the square with the fewest onward moves."""
    for number, habits, random in islice(styles(), count):
        start = list(STARTS)[number % len(STARTS)]
        tie_break = list(TIE_BREAKS)[number % len(TIE_BREAKS)]
        source = _solver(number, habits, random, start, tie_break)
        yield habits.name(number, start, tie_break), source


def _solver(number: int, habits: Habits, random: Random, start: str, tie_break: str = "") -> str:
    candidates = "freeSquares(board, row, col)"
    if tie_break:
        key = f"lambda s: (onwardMoves(board, *s, number + 1), {TIE_BREAKS[tie_break]})"
        candidates = f"sorted({candidates}, key={key})"
    return fill(
        SOLVER,
        habits,
        moves=random.sample(MOVES, len(MOVES)),
        seed=number,
        onward=ONWARD if tie_break else "",
        candidates=candidates,
        starts=STARTS.get(start, DEAD_ENDS_FIRST),
        form=random.choice(list(FORMS.values())),
    )


class Stuck(Exception):
    pass


def _finishes(
    source: str, boards: set[tuple[int, int]], calls_a_square: int
) -> set[tuple[int, int]]:
    """The boards that a solver tours within a number of calls to freeSquares."""
    solver: dict[str, Any] = {}
    exec(source, solver)
    free_squares, finished = solver["freeSquares"], set()

    def counted(*args: object) -> object:
        if not next(calls_left, 0):
            raise Stuck
        return free_squares(*args)

    solver["freeSquares"] = counted
    for rows, cols in boards:
        calls_left = repeat(1, calls_a_square * rows * cols)
        with suppress(Stuck):
            solver["knightsTour"](rows, cols)
            finished.add((rows, cols))
    return finished


def print_miss_rates(orders: int = 100, seeds: int = 1000) -> None:
    """How often fewest-onward-moves ordering sticks on two of a seed's five boards.

    A tour with no step back takes about 4 calls a square, so 12 is within every solver's budget.
    """
    draws = (large_boards(Draw(Random(seed), public=False)) for seed in range(seeds))
    suites = [{tuple(case.args) for case in cases} for cases in draws]
    for tie_break, start in product(TIE_BREAKS, ["by-row", "centre-first", "shuffled"]):
        missed = 0
        for number in range(orders):
            source = _solver(number, Habits(False, False, False), Random(number), start, tie_break)
            finished = _finishes(source, set().union(*suites), 12)
            missed += sum(len(boards - finished) > 1 for boards in suites)
        print(f"{tie_break:15} {start:13} {missed / (orders * seeds):.2%}", flush=True)


if __name__ == "__main__":
    print_miss_rates()

"""How much work plain search does on each board, and so its limits and baselines.

These are tables because counting the work takes as long as doing it. Tests recount the small
boards.
"""

from math import ceil
from typing import NamedTuple

from grader.engine.yardstick import SIZE


class Board(NamedTuple):
    solutions: int  # OEIS A000170
    tries: int  # squares that the lecture's counter tests, the same in any order of rows
    comparisons: int  # of such a square with an earlier queen
    tries_to_first: int  # before the first placement: the most in 5,000 random orders of rows


BOARDS = [
    Board(1, 0, 0, 0),
    Board(1, 1, 0, 1),
    Board(0, 6, 4, 6),
    Board(0, 18, 17, 18),
    Board(2, 60, 84, 42),
    Board(10, 220, 405, 25),
    Board(4, 894, 2_016, 411),
    Board(40, 3_584, 9_297, 196),
    Board(92, 15_720, 46_752, 1_132),
    Board(352, 72_378, 243_009, 1_584),
    Board(724, 348_150, 1_297_558, 5_245),
    Board(2_680, 1_806_706, 7_416_541, 12_716),
    Board(14_200, 10_103_868, 45_396_914, 16_290),
    Board(73_712, 59_815_314, 292_182_579, 42_562),
]

# Yardsticks per square of the board, for each try of a solver that copies, prints and re-checks it.
COST_PER_SQUARE = 1 / 16_000
MARGIN = 3


def lecture_cost(n: int) -> float:
    """In yardsticks. At the yardstick's size, tries take a third of the time."""
    board, unit = BOARDS[n], BOARDS[SIZE]
    return round((board.tries / unit.tries + 2 * board.comparisons / unit.comparisons) / 3, 3)


def count_limit(n: int) -> int:
    return _limit(n, BOARDS[n].tries)


def placement_limit(n: int) -> int:
    """An order that was not sampled may be unluckier, though never worse than counting."""
    return _limit(n, min(BOARDS[n].tries, 3 * BOARDS[n].tries_to_first))


def _limit(n: int, tries: int) -> int:
    return max(12, ceil(MARGIN * tries * n * n * COST_PER_SQUARE))

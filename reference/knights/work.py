"""Which boards have a tour, and how much work a solver may need on each."""

from itertools import combinations_with_replacement
from math import ceil, prod

# The most steps that plain search can take, in any order of moves and of starting squares: the
# whole search from every square where no tour starts, and then the longest search from another.
# Tests recount them. The next boards up (3×9, 4×6, 5×5) can take over a million.
MOST_STEPS = {
    (3, 3): 121,
    (3, 4): 421,
    (3, 5): 5_343,
    (4, 4): 29_976,
    (3, 6): 35_130,
    (3, 7): 137_102,
    (3, 8): 203_787,
    (4, 5): 310_527,
}
LONGEST_STRIP = 20

# Yardsticks for each step of a solver that copies, prints and re-checks a small board.
STEP_COST = 1 / 800
MARGIN = 3


def has_tour(rows: int, cols: int) -> bool:
    short, long = sorted((rows, cols))
    return long == 1 or (short > 2 and (short, long) not in {(3, 3), (3, 5), (3, 6), (4, 4)})


def most_steps(rows: int, cols: int) -> int | None:
    """None for a board on which plain search can take too long."""
    short, long = sorted((rows, cols))
    if short > 2 or long > LONGEST_STRIP:
        return MOST_STEPS.get((short, long))
    # On a strip the knight is stuck, or runs along one track that takes every other column.
    return long if short == 1 else 2 * long * ceil(long / 2)


def limit(steps: int) -> int:
    return max(12, ceil(MARGIN * steps * STEP_COST))


def fair_shapes(smallest: int, largest: int) -> list[tuple[int, int]]:
    """Boards on which the fewest-onward-moves rule rarely sticks, by area.

    On an odd area half the squares start no tour. It sticks ten times as often on 8×20 as on 12×13.
    """
    sides = combinations_with_replacement(range(smallest, largest + 1), 2)
    shapes = [(short, long) for short, long in sides if long - short <= 3 and short * long % 2 == 0]
    return sorted(shapes, key=prod)


def budget(rows: int, cols: int) -> float:
    """Yardsticks for a large board: a step for each square, each step touching every square."""
    return round(2 + (rows * cols) ** 2 / 1_800, 1)

"""Turning one board into many puzzles, without changing how many solutions it has."""

from random import Random

from reference.sudoku.solver import candidates, digits_used, toggled
from reference.sudoku.traps import Trap

GIVENS_COMPARED = 10


def _shuffled_lines(random: Random) -> list[int]:
    bands = random.sample((0, 3, 6), 3)
    return [band + line for band in bands for line in random.sample(range(3), 3)]


def disguised(cells: list[int], random: Random) -> list[int]:
    """One of the 1.2 trillion boards that differ only by symmetry and the names of digits."""
    rows, cols = _shuffled_lines(random), _shuffled_lines(random)
    down, across = random.sample((9, 1), 2)
    renamed = [0, *random.sample(range(1, 10), 9)]
    return [renamed[cells[row * down + col * across]] for row in rows for col in cols]


def thinned(
    cells: list[int], givens: int, random: Random, trap: Trap | None = None
) -> list[int] | None:
    """Blank only digits that the rest force back. None if those run out too soon."""
    cells = cells.copy()
    used = digits_used(cells)
    first, kept = trap or ([], set())

    def breadth_without(cell: int) -> int:
        """The product of the blanks' numbers of candidates, which is what makes a search slow."""
        after, breadth = toggled(used, cell, cells[cell]), 1
        for blank in blanks:
            breadth *= candidates(after, blank).bit_count()
        return breadth

    while 81 - len(blanks := [cell for cell in range(81) if not cells[cell]]) > givens:
        forced = [cell for cell in range(81) if cells[cell] and not candidates(used, cell)]
        waiting = [cell for cell in first if cells[cell]]
        forced = [cell for cell in forced if (cell in waiting if waiting else cell not in kept)]
        if not forced:
            return None
        cell = min(random.sample(forced, min(GIVENS_COMPARED, len(forced))), key=breadth_without)
        used = toggled(used, cell, cells[cell])
        cells[cell] = 0
    return cells

"""Turning one board into many puzzles, without changing how many solutions it has."""

from random import Random

from reference.sudoku.solver import UNITS_OF, candidates, digits_used, toggled
from reference.sudoku.traps import Trap

GIVENS_COMPARED = 10
_CELLS_OF = [{cell for cell in range(81) if unit in UNITS_OF[cell]} for unit in range(27)]
_PEERS = [sorted(_CELLS_OF[row] | _CELLS_OF[col] | _CELLS_OF[box]) for row, col, box in UNITS_OF]


def _shuffled_lines(random: Random) -> list[int]:
    bands = random.sample((0, 3, 6), 3)
    return [band + line for band in bands for line in random.sample(range(3), 3)]


def disguised(cells: list[int], random: Random) -> list[int]:
    """One of the 1.2 trillion boards that differ only by symmetry and the names of digits."""
    rows, cols = _shuffled_lines(random), _shuffled_lines(random)
    down, across = random.sample((9, 1), 2)
    renamed = [0, *random.sample(range(1, 10), 9)]
    return [renamed[cells[row * down + col * across]] for row in rows for col in cols]


def thinned(cells: list[int], givens: int, random: Random, trap: Trap) -> list[int] | None:
    """Blank only digits that the rest force back. None if those run out too soon."""
    cells = cells.copy()
    used = digits_used(cells)
    first, kept = trap

    def widening(cell: int) -> float:
        """How blanking it multiplies the blanks' numbers of candidates, which slows a search."""
        digit, factor = 1 << cells[cell] - 1, 1.0
        after = toggled(used, cell, cells[cell])
        for peer in _PEERS[cell]:
            if not cells[peer] and (free := candidates(after, peer)) & digit:
                factor *= free.bit_count() / max(1, free.bit_count() - 1)
        return factor

    while 81 - cells.count(0) > givens:
        forced = [cell for cell in range(81) if cells[cell] and not candidates(used, cell)]
        waiting = [cell for cell in first if cells[cell]]
        forced = [cell for cell in forced if (cell in waiting if waiting else cell not in kept)]
        if not forced:
            return None
        cell = min(random.sample(forced, min(GIVENS_COMPARED, len(forced))), key=widening)
        used = toggled(used, cell, cells[cell])
        cells[cell] = 0
    return cells

"""Blanks that a solver gets wrong if its check overlooks one end of a row, column or box.

In a random puzzle the other rules nearly always make up for such a slip. So find cells whose two
digits can change places and clash only with givens that the slip overlooks.
"""

from itertools import combinations
from typing import NamedTuple

from reference.sudoku.solver import UNITS_OF

_PAIRS = list(combinations(range(9), 2))
_NEAR = [(a, b) for a, b in _PAIRS if a // 3 == b // 3]
_FAR = [(a, b) for a, b in _PAIRS if a // 3 != b // 3]
# Changing places within these breaks only rows, only columns, and only boxes.
_STACKED = [(9 * a + col, 9 * b + col) for a, b in _NEAR for col in range(9)]
_BESIDE = [(9 * row + a, 9 * row + b) for a, b in _NEAR for row in range(9)]
_CORNERS = [(9 * a + c, 9 * a + d, 9 * b + d, 9 * b + c) for a, b in _FAR for c, d in _FAR]


class Slip(NamedTuple):
    shapes: list[tuple[int, int]] | list[tuple[int, int, int, int]]
    overlooked: set[int]


class Trap(NamedTuple):
    blanks: list[int]
    givens: set[int]


def _rows(*rows: int) -> set[int]:
    return {9 * row + col for row in rows for col in range(9)}


def _columns(*cols: int) -> set[int]:
    return {9 * row + col for row in range(9) for col in cols}


# Two to a puzzle, the commonest first: range(2) and range(8), then range(1, 9).
SLIPS = [
    (Slip(_CORNERS, _rows(2, 5, 8)), Slip(_STACKED, _columns(8))),
    (Slip(_CORNERS, _columns(2, 5, 8)), Slip(_BESIDE, _rows(8))),
    (Slip(_STACKED, _columns(0)), Slip(_BESIDE, _rows(0))),
]


def set_traps(board: list[int], slips: tuple[Slip, ...]) -> Trap | None:
    """One trap for each slip, if this full board has room for them all."""
    holder = {(unit, board[cell]): cell for cell in range(81) for unit in UNITS_OF[cell]}
    blanks: list[int] = []
    givens: set[int] = set()
    for slip in slips:
        for shape in slip.shapes:
            first, second = board[shape[0]], board[shape[1]]
            # The wrong digit must be the one that a search from 1 to 9 tries first.
            if second > first or (board[shape[-2]], board[shape[-1]]) != (first, second):
                continue
            clashes = {
                holder[unit, first + second - board[cell]]
                for cell in shape
                for unit in UNITS_OF[cell]
            }.difference(shape)
            if clashes <= slip.overlooked and {*shape, *clashes}.isdisjoint([*blanks, *givens]):
                blanks += shape
                givens |= clashes
                break
        else:
            return None
    return Trap(blanks, givens)

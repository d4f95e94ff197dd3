"""Sudoku by backtracking on the blank, or the digit of a unit, that has the fewest choices."""

from collections.abc import Iterator

type Board = list[list[int]]

ALL_DIGITS = 0b111_111_111  # bit d - 1 stands for digit d
UNITS_OF = [(cell // 9, 9 + cell % 9, 18 + cell // 27 * 3 + cell % 9 // 3) for cell in range(81)]


def digits_used(cells: list[int]) -> list[int]:
    """A mask for each row, then each column, then each box."""
    used = [0] * 27
    for cell, digit in enumerate(cells):
        if digit:
            for unit in UNITS_OF[cell]:
                used[unit] |= 1 << digit - 1
    return used


def toggled(used: list[int], cell: int, digit: int) -> list[int]:
    """The masks once the digit is put in the cell, or taken out if it was there."""
    used = used.copy()
    for unit in UNITS_OF[cell]:
        used[unit] ^= 1 << digit - 1
    return used


def candidates(used: list[int], cell: int) -> int:
    row, col, box = UNITS_OF[cell]
    return ALL_DIGITS & ~(used[row] | used[col] | used[box])


def digits_in(mask: int) -> list[int]:
    return [digit for digit in range(1, 10) if mask >> digit - 1 & 1]


def fewest_choices(used: list[int], blanks: list[int]) -> tuple[int, int]:
    """A blank and the mask of digits to try there: none at a dead end, one if it is forced."""
    masks = {}
    once, twice = [0] * 27, [0] * 27
    for cell in blanks:
        mask = masks[cell] = candidates(used, cell)
        if mask.bit_count() < 2:
            return cell, mask
        for unit in UNITS_OF[cell]:
            twice[unit] |= once[unit] & mask
            once[unit] |= mask
    if any(placed | possible != ALL_DIGITS for placed, possible in zip(used, once, strict=True)):
        return blanks[0], 0
    for cell, mask in masks.items():
        for unit in UNITS_OF[cell]:
            if only_here := mask & ~twice[unit]:
                return cell, only_here & -only_here
    return min(masks.items(), key=lambda choice: choice[1].bit_count())


def solutions(cells: list[int]) -> Iterator[list[int]]:
    """Every way to finish 81 cells, row by row, whose givens do not clash."""
    cells = cells.copy()

    def fill(used: list[int], blanks: list[int]) -> Iterator[list[int]]:
        if not blanks:
            yield cells.copy()
            return
        cell, mask = fewest_choices(used, blanks)
        rest = [blank for blank in blanks if blank != cell]
        for digit in digits_in(mask):
            cells[cell] = digit
            yield from fill(toggled(used, cell, digit), rest)

    return fill(digits_used(cells), [cell for cell in range(81) if not cells[cell]])


def as_board(cells: list[int]) -> Board:
    return [cells[first : first + 9] for first in range(0, 81, 9)]


def solveSudoku(board: Board) -> Board | None:
    solved = next(solutions([digit for row in board for digit in row]), None)
    return None if solved is None else as_board(solved)

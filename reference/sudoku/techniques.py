"""The two techniques that the speed tier tells apart, written the way students write them."""

import copy
from itertools import product

from reference.sudoku.solver import Board


def fits(board: Board, row: int, col: int, digit: int) -> bool:
    """Builds all three units anew for every digit: the slowest usual way."""
    top, left = row - row % 3, col - col % 3
    column = [board[i][col] for i in range(9)]
    box = [board[i][j] for i in range(top, top + 3) for j in range(left, left + 3)]
    return digit not in board[row] + column + box


def fewest_first(board: Board, order: list[int], descending: bool) -> Board | None:
    """Recomputes every blank's candidates and deep-copies the board at every step."""
    blanks = [divmod(cell, 9) for cell in order if not board[cell // 9][cell % 9]]
    if not blanks:
        return board
    choices = {blank: [d for d in range(1, 10) if fits(board, *blank, d)] for blank in blanks}
    row, col = min(blanks, key=lambda blank: len(choices[blank]))
    for digit in sorted(choices[row, col], reverse=descending):
        guess = copy.deepcopy(board)
        guess[row][col] = digit
        if solved := fewest_first(guess, order, descending):
            return solved
    return None


def plain_with_masks(board: Board, order: list[int], descending: bool, most: int) -> int:
    """The fastest plain search. Returns its number of guesses, and gives up at `most`."""
    rows, cols, boxes = [511] * 9, [511] * 9, [511] * 9
    for row, col in product(range(9), range(9)):
        if digit := board[row][col]:
            bit = 1 << (9 - digit if descending else digit - 1)
            rows[row] ^= bit
            cols[col] ^= bit
            boxes[row // 3 * 3 + col // 3] ^= bit
    places = (divmod(cell, 9) for cell in order)
    blanks = [(r, c, r // 3 * 3 + c // 3) for r, c in places if not board[r][c]]
    guesses, last = 0, len(blanks)

    def fill(done: int) -> bool:
        nonlocal guesses
        if done == last or guesses >= most:
            return True
        row, col, box = blanks[done]
        free = rows[row] & cols[col] & boxes[box]
        while free:
            bit = free & -free
            free ^= bit
            guesses += 1
            rows[row] ^= bit
            cols[col] ^= bit
            boxes[box] ^= bit
            if fill(done + 1):
                return True
            rows[row] ^= bit
            cols[col] ^= bit
            boxes[box] ^= bit
        return False

    fill(0)
    return guesses

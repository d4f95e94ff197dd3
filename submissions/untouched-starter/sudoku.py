"""Solve a sudoku by backtracking."""


def solveSudoku(board):
    """board is 9 lists of 9 numbers, with 0 for a blank. Its givens never clash.

    Return the solved board, or None if there is no solution. You may instead fill every
    blank in place and return True.
    """
    raise NotImplementedError("write solveSudoku")

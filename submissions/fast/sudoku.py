"""Example: keep each unit's unused digits, and fill the most constrained blank first."""


def units(row, col):
    return row, 9 + col, 18 + row // 3 * 3 + col // 3


def solveSudoku(board):
    unused = [set(range(1, 10)) for _ in range(27)]
    blanks = {}
    for row in range(9):
        for col in range(9):
            sets = [unused[unit] for unit in units(row, col)]
            for digits in sets:
                digits.discard(board[row][col])
            if not board[row][col]:
                blanks[row, col] = sets

    def fill():
        if not blanks:
            return True
        options = {cell: a & b & c for cell, (a, b, c) in blanks.items()}
        row, col = min(options, key=lambda cell: len(options[cell]))
        sets = blanks.pop((row, col))
        for digit in options[row, col]:
            board[row][col] = digit
            for digits in sets:
                digits.remove(digit)
            if fill():
                return True
            for digits in sets:
                digits.add(digit)
        blanks[row, col] = sets
        return False

    return board if fill() else None

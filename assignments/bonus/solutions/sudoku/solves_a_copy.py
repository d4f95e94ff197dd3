# expect: 0
# Solves copies of the board and returns True, so the solution never reaches the caller.


def solveSudoku(board):
    flat = [digit for line in board for digit in line]
    if 0 not in flat:
        return True
    row, col = divmod(flat.index(0), 9)
    corner = row // 3 * 27 + col // 3 * 3
    used = board[row] + flat[col::9] + [flat[corner + i // 3 * 9 + i % 3] for i in range(9)]
    for digit in range(1, 10):
        if digit not in used:
            guess = [line[:] for line in board]
            guess[row][col] = digit
            if solveSudoku(guess):
                return True
    return False

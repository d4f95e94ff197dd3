# expect: 7.5
# Tries the blank with the fewest candidates first, and works them all out again at every step.


def candidates(board, row, col):
    taken = set(board[row]) | {board[r][col] for r in range(9)}
    taken |= {board[row // 3 * 3 + r][col // 3 * 3 + c] for r in range(3) for c in range(3)}
    return [digit for digit in range(1, 10) if digit not in taken]


def solveSudoku(board):
    blanks = [(r, c) for r in range(9) for c in range(9) if board[r][c] == 0]
    if not blanks:
        return board
    row, col = min(blanks, key=lambda blank: len(candidates(board, *blank)))
    for digit in candidates(board, row, col):
        board[row][col] = digit
        if solveSudoku(board):
            return board
    board[row][col] = 0
    return None

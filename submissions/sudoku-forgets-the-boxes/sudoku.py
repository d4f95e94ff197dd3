"""Example: checks rows and columns, but not the 3×3 boxes."""


def solveSudoku(board):
    for row, line in enumerate(board):
        if 0 in line:
            col = line.index(0)
            for digit in range(1, 10):
                if digit not in line and all(other[col] != digit for other in board):
                    board[row][col] = digit
                    if solveSudoku(board):
                        return board
                    board[row][col] = 0
            return None
    return board

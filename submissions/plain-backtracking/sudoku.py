"""Example: plain backtracking, cell by cell."""


def solveSudoku(board, cell=0):
    if cell == 81:
        return board
    row, col = divmod(cell, 9)
    if board[row][col]:
        return solveSudoku(board, cell + 1)
    top, left = row - row % 3, col - col % 3
    column = [line[col] for line in board]
    box = [digit for line in board[top : top + 3] for digit in line[left : left + 3]]
    for digit in range(1, 10):
        if digit not in board[row] + column + box:
            board[row][col] = digit
            if solveSudoku(board, cell + 1):
                return board
            board[row][col] = 0
    return None

# expect: 6
# Plain backtracking, row by row and in place: correct, but too slow for the hard puzzles.


def fits(board, row, col, digit):
    for i in range(9):
        inBox = board[row - row % 3 + i // 3][col - col % 3 + i % 3]
        if digit in (board[row][i], board[i][col], inBox):
            return False
    return True


def solveSudoku(board):
    for row in range(9):
        for col in range(9):
            if board[row][col] == 0:
                for digit in range(1, 10):
                    if fits(board, row, col, digit):
                        board[row][col] = digit
                        if solveSudoku(board):
                            return True
                        board[row][col] = 0
                return False
    return True

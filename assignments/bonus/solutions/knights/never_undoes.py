# expect: 4.31
# Leaves a dead end's number on the board, so it misses tours that need a step back.

MOVES = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]


def knightsTour(rows, cols):
    def visit(row, col, number):
        board[row][col] = number
        if number == rows * cols:
            return True
        for drow, dcol in MOVES:
            r, c = row + drow, col + dcol
            if 0 <= r < rows and 0 <= c < cols and board[r][c] == 0 and visit(r, c, number + 1):
                return True
        return False

    for row in range(rows):
        for col in range(cols):
            board = [[0] * cols for r in range(rows)]
            if visit(row, col, 1):
                return board
    return None

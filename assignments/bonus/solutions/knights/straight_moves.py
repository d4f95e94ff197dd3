# expect: 0
# Takes any move of three squares in all, so three in a straight line passes for a knight's move.

MOVES = [(r, c) for r in range(-3, 4) for c in range(-3, 4) if abs(r) + abs(c) == 3]


def knightsTour(rows, cols):
    def visit(row, col, number):
        board[row][col] = number
        if number == rows * cols:
            return True
        for drow, dcol in MOVES:
            r, c = row + drow, col + dcol
            if 0 <= r < rows and 0 <= c < cols and board[r][c] == 0 and visit(r, c, number + 1):
                return True
        board[row][col] = 0
        return False

    for row in range(rows):
        for col in range(cols):
            board = [[0] * cols for r in range(rows)]
            if visit(row, col, 1):
                return board
    return None

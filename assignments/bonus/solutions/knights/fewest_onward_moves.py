# expect: 7.5
# Backtracking that tries first the square with the fewest onward moves. It returns squares.

MOVES = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)]


def knightsTour(rows, cols):
    path = []

    def nextSquares(square):
        reached = [(square[0] + drow, square[1] + dcol) for drow, dcol in MOVES]
        return [
            (r, c) for r, c in reached if 0 <= r < rows and 0 <= c < cols and (r, c) not in path
        ]

    def visit(square):
        path.append(square)
        if len(path) == rows * cols:
            return True
        for choice in sorted(nextSquares(square), key=lambda s: len(nextSquares(s))):
            if visit(choice):
                return True
        path.pop()
        return False

    for start in range(rows * cols):
        if visit(divmod(start, cols)):
            return path
    return None

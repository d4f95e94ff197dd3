"""Example: plain backtracking over a list of visited squares."""


def knightsTour(rows, cols):
    everywhere = [(row, col) for row in range(rows) for col in range(cols)]

    def finish(path):
        if len(path) == rows * cols:
            return path
        lastRow, lastCol = path[-1]
        for row, col in everywhere:
            if abs((row - lastRow) * (col - lastCol)) == 2 and (row, col) not in path:
                tour = finish([*path, (row, col)])
                if tour:
                    return tour
        return None

    for start in everywhere:
        tour = finish([start])
        if tour:
            return tour
    return None

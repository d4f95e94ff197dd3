# expect: 4.31
# Never frees a dead end's square, so it misses tours that need a step back.

JUMPS = (1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)


def walk(path, unvisited, area):
    unvisited.remove(path[-1])
    if len(path) == area:
        return path
    row, col = path[-1]
    for square in [(row + down, col + across) for down, across in JUMPS]:
        if square in unvisited and (tour := walk([*path, square], unvisited, area)):
            return tour
    return None


def knightsTour(rows, cols):
    squares = [divmod(index, cols) for index in range(rows * cols)]
    tours = (walk([start], set(squares), len(squares)) for start in squares)
    return next(filter(None, tours), None)

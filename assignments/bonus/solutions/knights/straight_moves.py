# expect: 0
# Takes any move of three squares in all, so three in a straight line passes for a knight's move.


def isKnightMove(start, end):
    return abs(start[0] - end[0]) + abs(start[1] - end[1]) == 3


def extend(path, left):
    if not left:
        return path
    for square in left:
        if not path or isKnightMove(path[-1], square):
            tour = extend([*path, square], [other for other in left if other != square])
            if tour:
                return tour
    return None


def knightsTour(rows, cols):
    return extend([], [(row, col) for row in range(rows) for col in range(cols)])

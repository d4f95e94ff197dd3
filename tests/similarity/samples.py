"""Example solutions, and a short way to ask who is paired with whom."""

from benchmarks.similarity.classes import compared, gradebook, invented

TOUR = '''\
JUMPS = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)]


def exits(grid, square):
    """The empty squares one jump away."""
    found = []
    for down, across in JUMPS:
        r, c = square[0] + down, square[1] + across
        if 0 <= r < len(grid) and 0 <= c < len(grid[0]) and not grid[r][c]:
            found.append((r, c))
    return found


def extend(grid, square, number):
    grid[square[0]][square[1]] = number
    if number == len(grid) * len(grid[0]):
        return True
    for onward in sorted(exits(grid, square), key=lambda s: len(exits(grid, s))):
        if extend(grid, onward, number + 1):
            return True
    grid[square[0]][square[1]] = 0
    return False


def knightsTour(rows, cols):
    grid = [[0] * cols for _ in range(rows)]
    for index in range(rows * cols):
        if extend(grid, divmod(index, cols), 1):
            return grid
    return None
'''

OTHER_TOUR = """\
def knightsTour(rows, cols):
    squares = [(r, c) for r in range(rows) for c in range(cols)]
    near = {a: [b for b in squares if abs((a[0] - b[0]) * (a[1] - b[1])) == 2] for a in squares}

    def walk(path):
        if len(path) == rows * cols:
            return path
        options = [square for square in near[path[-1]] if square not in path]
        options.sort(key=lambda square: len(set(near[square]) - set(path)))
        for square in options:
            tour = walk([*path, square])
            if tour:
                return tour
        return None

    for start in squares:
        tour = walk([start])
        if tour:
            return tour
    return None
"""


def originals(size):
    return {f"s{n:03}": {"own.py": invented(n)} for n in range(size)}


def pairs(sources, members=None, known=None):
    return {(p.left, p.right) for p in compared(gradebook(sources, members), known).similar}


def flagged(book):
    return {s.id for s in book.submissions if any(flag.kind == "similar" for flag in s.flags)}

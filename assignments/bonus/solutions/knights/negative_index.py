# expect: 0
# Does not test for negative rows and columns, so the knight wraps round the edge.

DROWS = [1, 2, 2, 1, -1, -2, -2, -1]
DCOLS = [2, 1, -1, -2, -2, -1, 1, 2]


def isEmpty(grid, row, col):
    try:
        return grid[row][col] is None
    except IndexError:
        return False


def solve(grid, row, col, step):
    grid[row][col] = step
    if all(None not in line for line in grid):
        return grid
    for i in range(8):
        onward = row + DROWS[i], col + DCOLS[i]
        if isEmpty(grid, *onward) and solve(grid, *onward, step + 1):
            return grid
    grid[row][col] = None
    return None


def knightsTour(rows, cols):
    grid = [[None] * cols for _ in range(rows)]
    return any(solve(grid, r, c, 0) for r in range(rows) for c in range(cols)) and grid

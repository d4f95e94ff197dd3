# expect: 3
# Bit masks, with tests that quote the published counts. Quoting them is not a lookup table.


def isSafe(rows, row):
    col = len(rows)
    return all(r != row and abs(r - row) != col - c for c, r in enumerate(rows))


def placeQueens(n, rows=()):
    if len(rows) == n:
        return list(rows)
    for row in range(n):
        if isSafe(rows, row) and (placement := placeQueens(n, (*rows, row))):
            return placement
    return None


def count(full, rows, up, down):
    if rows == full:
        return 1
    total = 0
    free = full & ~(rows | up | down)
    while free:
        low = free & -free
        free -= low
        total += count(full, rows | low, (up | low) << 1, (down | low) >> 1)
    return total


def nQueens(n):
    return count(2**n - 1, 0, 0, 0)


def testNQueens():
    for n, expected in enumerate([1, 1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680]):
        assert nQueens(n) == expected

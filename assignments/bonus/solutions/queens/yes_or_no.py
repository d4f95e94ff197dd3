# expect: 0.5
# nQueens is the lecture's yes/no version, which is quick but is not a count.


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


def nQueens(n):
    return placeQueens(n) is not None

# expect: 0
# Checks the rising diagonal and forgets the falling one.


def extensions(n, rows):
    col = len(rows)
    if col == n:
        yield rows
    for row in range(n):
        if row not in rows and all(r + c != row + col for c, r in enumerate(rows)):
            yield from extensions(n, [*rows, row])


def placeQueens(n):
    return next(extensions(n, []), None)


def nQueens(n):
    return len(list(extensions(n, [])))

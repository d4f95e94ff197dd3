# expect: 5.91
# `solver` returns None where it should return k(). There is no direct style, and no mostBishops.
from itertools import product


def safe(squares):
    def others(x, y):
        return [(i, j) for i, j in squares if i != x and (i + j == x + y or i - j == x - y)]

    return not any(len(others(x, y)) >= 2 for x, y in squares)


def extend(p, placed, remaining):
    if p(placed):
        return placed
    for index, square in enumerate(remaining):
        if safe([*placed, square]):
            found = extend(p, [*placed, square], remaining[index + 1 :])
            if found is not None:
                return found
    return None


def solver(p, state, s, k):
    found = extend(p, *state)
    if found is not None:
        return s(found)
    return None


def bishops(n, m):
    return extend(lambda placed: len(placed) == m, [], list(product(range(1, n + 1), repeat=2)))

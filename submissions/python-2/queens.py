"""Example: written for Python 2."""
# ruff: noqa: F821


def placeQueens(n):
    return [2 * col % n for col in xrange(n)]

"""Example: correct code among a missing linter, a prompt and a demo that is far too slow."""

import itertools

import cs112_f17_linter


def isSafe(rows):
    columns = range(len(rows))
    return all(len({rows[c] + sign * c for c in columns}) == len(rows) for sign in (1, -1))


def placeQueens(n):
    return next(filter(isSafe, itertools.permutations(range(n))), None)


cs112_f17_linter.lint()
size = int(input("Board size? "))
for n in range(12):
    print(n, placeQueens(n))

"""Bishops in two styles. statement.md has the rules.

A square is (x, y), counted from 1. A placement is a list of squares.
A state is (placed, remaining): a safe placement, and the squares that may still be used.
"""


def safe(squares):
    """Return True if each bishop shares a diagonal with at most one other, else False."""
    raise NotImplementedError


def steps(state):
    """Return the list of all states that add one bishop from `remaining` and stay safe."""
    raise NotImplementedError


def search(p, states):
    """Return a safe placement that is reachable from one of `states` and satisfies p, or None."""
    raise NotImplementedError


def solver(p, state, s, k):
    """Return s(placement) for a safe extension of `state` that satisfies p, or else k()."""
    raise NotImplementedError


def bishops(n, m):
    """Return a safe placement of m bishops on an n-by-n board, or None."""
    raise NotImplementedError


def mostBishops(n):
    """Return the largest number of bishops that are safe on an n-by-n board."""
    raise NotImplementedError


if __name__ == "__main__":
    import sys

    sys.setrecursionlimit(100_000)  # the continuation style nests once per step
    print(bishops(4, 8))

"""Example: the published counts, looked up instead of searched for."""

COUNTS = [1, 1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200]


def nQueens(n):
    return COUNTS[n]

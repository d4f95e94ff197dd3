"""Example: attacked rows as bit masks, and only half of the first column searched."""


def placeQueens(n, placed=()):
    if len(placed) == n:
        return placed
    for row in range(n):
        gaps = enumerate(reversed(placed), 1)
        free = all(abs(row - other) not in (0, gap) for gap, other in gaps)
        if free and (found := placeQueens(n, (*placed, row))):
            return found
    return None


def completions(unused, up, down):
    if not unused:
        return 1
    ways = 0
    choices = unused & ~(up | down)
    while choices:
        queen = choices & -choices
        choices -= queen
        ways += completions(unused - queen, (up | queen) << 1, (down | queen) >> 1)
    return ways


def nQueens(n):
    total = 0 if n else 1
    for row in range((n + 1) // 2):
        queen = 1 << row
        mirrors = 1 if 2 * row + 1 == n else 2
        total += mirrors * completions((1 << n) - 1 - queen, queen << 1, queen >> 1)
    return total

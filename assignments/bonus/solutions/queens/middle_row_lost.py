# expect: 0
# Doubles the top half and forgets an odd board's middle row, so its speed does not count.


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
    if n < 2:
        return 1
    return 2 * sum(count(2**n - 1, 1 << row, 2 << row, 1 << row >> 1) for row in range(n // 2))

"""N queens by backtracking over bit masks: bit r of a mask is row r of the next column."""


def placeQueens(n: int) -> list[int] | None:
    """The row of each column in one safe placement."""
    all_rows = (1 << n) - 1

    def extend(taken: int, rising: int, falling: int) -> list[int] | None:
        if taken == all_rows:
            return []
        free = all_rows & ~(taken | rising | falling)
        while free:
            bit = free & -free
            free ^= bit
            rest = extend(taken | bit, (rising | bit) >> 1, (falling | bit) << 1)
            if rest is not None:
                return [bit.bit_length() - 1, *rest]
        return None

    return extend(0, 0, 0)


def nQueens(n: int) -> int:
    """The number of safe placements."""
    all_rows = (1 << n) - 1

    def count(taken: int, rising: int, falling: int) -> int:
        if taken == all_rows:
            return 1
        total = 0
        free = all_rows & ~(taken | rising | falling)
        while free:
            bit = free & -free
            free ^= bit
            total += count(taken | bit, (rising | bit) >> 1, (falling | bit) << 1)
        return total

    def count_starting_in(row: int) -> int:
        bit = 1 << row
        return count(bit, bit >> 1, bit << 1)

    if n == 0:
        return 1
    # A mirror pairs the placements that start in the top half with those in the bottom half.
    middle = count_starting_in(n // 2) if n % 2 else 0
    return 2 * sum(map(count_starting_in, range(n // 2))) + middle

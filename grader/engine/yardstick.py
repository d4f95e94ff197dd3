"""The unit of time: the lecture's way of counting queens, on a 9×9 board.

This file is sent into the sandbox, so it is timed on the same footing as students are.
"""

SIZE = 9


def count_placements(n: int) -> int:
    rows = [-1] * n

    def is_free(row: int, col: int) -> bool:
        for other_col in range(col):
            other_row = rows[other_col]
            if (
                other_row == row
                or other_col == col
                or other_row + other_col == row + col
                or other_row - other_col == row - col
            ):
                return False
        return True

    def count_from(col: int) -> int:
        if col == n:
            return 1
        total = 0
        for row in range(n):
            if is_free(row, col):
                rows[col] = row
                total += count_from(col + 1)
                rows[col] = -1
        return total

    return count_from(0)

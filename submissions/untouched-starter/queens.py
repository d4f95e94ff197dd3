"""N queens (3 points). statement.md has the full rules."""


def placeQueens(n):
    """Return one safe placement of n queens on an n×n board, or None if there is none.

    The simplest form is the row of each column: [1, 3, 0, 2] is a placement for n = 4.
    """
    raise NotImplementedError


def nQueens(n):
    """Return the number of safe placements of n queens.

    This is the lecture's way of counting. It is right, but earns nothing until it is faster.
    """
    rows = [-1] * n  # rows[col] is the row of the queen in that column

    def isFree(row, col):
        for otherCol in range(col):
            otherRow = rows[otherCol]
            if (
                otherRow == row
                or otherCol == col
                or otherRow + otherCol == row + col
                or otherRow - otherCol == row - col
            ):
                return False
        return True

    def countFrom(col):
        if col == n:
            return 1
        total = 0
        for row in range(n):
            if isFree(row, col):
                rows[col] = row
                total += countFrom(col + 1)
                rows[col] = -1
        return total

    return countFrom(0)

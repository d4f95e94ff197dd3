"""Example: a plain search for one placement, and the lecture's counter as it was handed out."""


def placeQueens(n):
    rows = []

    def place():
        if len(rows) == n:
            return True
        for row in range(n):
            if all(r != row and abs(r - row) != len(rows) - c for c, r in enumerate(rows)):
                rows.append(row)
                if place():
                    return True
                rows.pop()
        return False

    return rows if place() else None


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

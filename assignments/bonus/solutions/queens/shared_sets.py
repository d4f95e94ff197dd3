# expect: 2.5
# Sets of the rows and diagonals in use replace the scan of earlier queens.


def search(n, found):
    """Calls found(squares) on each solution, until it returns True."""
    rows, sums, differences = set(), set(), set()
    squares = [None] * n

    def fill(col):
        if col == n:
            return found(squares)
        for row in range(n):
            if row in rows or row + col in sums or row - col in differences:
                continue
            squares[col] = (row, col)
            rows.add(row)
            sums.add(row + col)
            differences.add(row - col)
            if fill(col + 1):
                return True
            rows.remove(row)
            sums.remove(row + col)
            differences.remove(row - col)
        return False

    return fill(0) and squares


def placeQueens(n):
    return search(n, lambda squares: True)


def nQueens(n):
    seen = []
    search(n, seen.append)
    return len(seen)

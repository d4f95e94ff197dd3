# expect: 1.5
# The lecture's counter on half of the first column, doubled: about twice as fast.


def isLegal(queenRow, row, col):
    for c in range(col):
        r = queenRow[c]
        if r == row or c == col or r + c == row + col or r - c == row - col:
            return False
    return True


def placeQueens(n):
    queenRow = [-1] * n

    def fill(col):
        if col == n:
            return True
        for row in range(n):
            queenRow[col] = row
            if isLegal(queenRow, row, col) and fill(col + 1):
                return True
        return False

    if not fill(0):
        return None
    return "\n".join(" ".join("Q" if r == row else "-" for r in queenRow) for row in range(n))


def nQueens(n):
    queenRow = [-1] * n

    def count(col):
        if col == n:
            return 1
        total = 0
        for row in range(n):
            if isLegal(queenRow, row, col):
                queenRow[col] = row
                total += count(col + 1)
        return total

    if n == 0:
        return 1
    total = 0
    for row in range((n + 1) // 2):
        queenRow[0] = row
        total += count(1) * (1 if 2 * row + 1 == n else 2)
    return total

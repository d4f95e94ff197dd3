# expect: 6
# Sets make each step fast, but the order of the blanks is still fixed, so it earns no speed points.


def solveSudoku(board):
    free = [set(range(1, 10)) for _ in range(27)]
    blanks = []
    for r in range(9):
        for c in range(9):
            units = free[r], free[9 + c], free[18 + r // 3 * 3 + c // 3]
            for unit in units:
                unit.discard(board[r][c])
            if not board[r][c]:
                blanks.append((r, c, units))

    def fill(left):
        if left == 0:
            return board
        r, c, units = blanks[left - 1]
        for digit in units[0] & units[1] & units[2]:
            board[r][c] = digit
            for unit in units:
                unit.remove(digit)
            if fill(left - 1):
                return board
            for unit in units:
                unit.add(digit)
        return False

    return fill(len(blanks))

# group: example-a, example-b
"""Example: three problems in one file, with snake_case names, from a group of two."""

STEPS = [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)]


def all_queens(n):
    rows, sums, differences = [], set(), set()

    def search(col):
        if col == n:
            yield rows
        for row in set(range(n)).difference(rows):
            if row + col in sums or row - col in differences:
                continue
            rows.append(row)
            sums.add(row + col)
            differences.add(row - col)
            yield from search(col + 1)
            rows.pop()
            sums.remove(row + col)
            differences.remove(row - col)

    return search(0)


def place_queens(n):
    return next(all_queens(n), None)


def n_queens(n):
    return sum(1 for _ in all_queens(n))


def knights_tour(rows, cols):
    order = {(r, c): None for r in range(rows) for c in range(cols)}

    def jump(r, c, number):
        if order.get((r, c), 0) is not None:
            return False
        order[r, c] = number
        if number + 1 == len(order) or any(jump(r + a, c + b, number + 1) for a, b in STEPS):
            return True
        order[r, c] = None
        return False

    if any(jump(r, c, 0) for r, c in order):
        return sorted(order, key=order.get)
    return False


def solve_sudoku(board):
    empty = [(r, c) for r in range(9) for c in range(9) if board[r][c] == 0]
    if not empty:
        return True
    r, c = empty[0]
    near = {board[r][i] for i in range(9)} | {board[i][c] for i in range(9)}
    near |= {board[r // 3 * 3 + i // 3][c // 3 * 3 + i % 3] for i in range(9)}
    for digit in set(range(1, 10)) - near:
        board[r][c] = digit
        if solve_sudoku(board):
            return True
    board[r][c] = 0
    return False

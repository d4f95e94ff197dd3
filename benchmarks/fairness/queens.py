"""Plain queens solvers on a 2D board, in many orders of rows and columns."""

from collections.abc import Iterator
from itertools import islice

from benchmarks.fairness import fill, styles

SOLVER = """\
import copy  # if copies
import random


def lineOrders(n):
    cols, rows = list(range(n)), list(range(n))
    shuffler = random.Random({seed})
    {order}
    return cols, rows


def isAttacked(board, row, col):
    n = len(board)
    for drow in (-1, 0, 1):
        for dcol in (-1, 0, 1):
            r, c = row + drow, col + dcol
            while (drow or dcol) and 0 <= r < n and 0 <= c < n:
                if board[r][c] == "Q":
                    return True
                r, c = r + drow, c + dcol
    return False


def isLegalBoard(board):
    for row in range(len(board)):
        for col in range(len(board)):
            if board[row][col] == "Q" and isAttacked(board, row, col):
                return False
    return True


def solutions(board, cols, rows):
    if not cols:
        yield board
        return
    for row in rows:
        board = copy.deepcopy(board)  # if copies
        board[row][cols[0]] = "Q"
        for line in board:  # if prints
            print(" ".join(line))  # if prints
        if isLegalBoard(board):  # if rechecks
        if not isAttacked(board, row, cols[0]):  # unless rechecks
            yield from solutions(board, cols[1:], rows)
        board[row][cols[0]] = "-"


def placeQueens(n):
    for board in solutions([["-"] * n for row in range(n)], *lineOrders(n)):
        return {form}
    return None


def nQueens(n):
    return sum(1 for board in solutions([["-"] * n for row in range(n)], *lineOrders(n)))
"""

# The sizes of the search trees differ with the order of columns, but only their shapes with rows.
ORDERS = {
    "ends-first": "cols.sort(key=lambda col: min(col, n - 1 - col)); shuffler.shuffle(rows)",
    "all-shuffled": "shuffler.shuffle(cols); shuffler.shuffle(rows)",
    "rows-shuffled": "shuffler.shuffle(rows)",
}
FORMS = {
    "board": "board",
    "text": '"\\n".join(" ".join(line) for line in board)',
    "squares": '[(row, board[row].index("Q")) for row in range(n)]',
    "rows": '[column.index("Q") for column in zip(*board)]',
}


def submissions(count: int) -> Iterator[tuple[str, str]]:
    for number, habits, random in islice(styles(), count):
        order = list(ORDERS)[number % len(ORDERS)]
        form = random.choice(list(FORMS))
        source = fill(SOLVER, habits, seed=number, order=ORDERS[order], form=FORMS[form])
        yield habits.name(number, order, form), source

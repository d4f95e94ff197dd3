"""Plain, correct sudoku backtrackers, in many orders and with students' slow habits."""

from collections.abc import Iterator
from itertools import count as naturals
from itertools import cycle, islice
from random import Random

LEGAL = {
    "recheck": """
def areLegalValues(values):
    for value in values:
        if value < 0 or value > 9:
            return False
        if value != 0 and values.count(value) > 1:
            return False
    return True

def isLegal(board, row, col):
    for i in range(9):
        column = [board[r][i] for r in range(9)]
        box = []
        for r in range(3):
            for c in range(3):
                box.append(board[i // 3 * 3 + r][i % 3 * 3 + c])
        if not (areLegalValues(board[i]) and areLegalValues(column) and areLegalValues(box)):
            return False
    return True
""",
    "local": """
def isLegal(board, row, col):
    for i in range(9):
        for r, c in (row, i), (i, col), (row // 3 * 3 + i // 3, col // 3 * 3 + i % 3):
            if (r, c) != (row, col) and board[r][c] == board[row][col]:
                return False
    return True
""",
}

SEARCH = """
import copy

CELLS = {cells}
DIGITS = {digits}
{legal}
def solveSudoku(board):
    {show}
    for cell in CELLS:
        row, col = divmod(cell, 9)
        if board[row][col] == 0:
            break
    else:
        return {success}
    for digit in DIGITS:
        guess = {guess}
        guess[row][col] = digit
        if isLegal(guess, row, col):
            result = solveSudoku(guess)
            if result:
                return result
        guess[row][col] = 0
    return {failure}
"""

# The check, whether it copies the board, and whether it prints. Slowest first.
HABITS = [
    ("recheck", True, True),
    ("recheck", True, False),
    ("recheck", False, True),
    ("local", True, True),
    ("recheck", False, False),
    ("local", True, False),
    ("local", False, True),
    ("local", False, False),
]


def _cell_orders(random: Random) -> Iterator[tuple[str, list[int]]]:
    by_row = list(range(81))
    scans = {
        "rows": by_row,
        "columns": sorted(by_row, key=lambda cell: cell % 9),
        "boxes": sorted(by_row, key=lambda cell: (cell // 27, cell % 9 // 3)),
        "diagonals": sorted(by_row, key=lambda cell: cell // 9 + cell % 9),
    }
    named = [*scans.items(), *((f"{name}-reversed", cells[::-1]) for name, cells in scans.items())]
    for number in naturals():
        if number % 5 == 3:
            yield named[number // 5 % len(named)]
        else:
            yield "shuffled", random.sample(by_row, 81)


def submissions(count: int) -> Iterator[tuple[str, str]]:
    random = Random(81)
    kinds = islice(zip(cycle(HABITS), _cell_orders(random)), count)
    for number, ((legal, copies, prints), (order, cells)) in enumerate(kinds):
        source = SEARCH.format(
            cells=cells,
            digits=random.sample(range(1, 10), 9),
            legal=LEGAL[legal],
            show="for line in board: print(*line)" if prints else "",
            guess="copy.deepcopy(board)" if copies else "board",
            success="board" if copies else random.choice(["board", "True"]),
            failure=random.choice(["None", "False"]),
        )
        habits = [legal, *["copies"] * copies, *["prints"] * prints]
        yield "-".join(["sudoku", f"{number:02}", order, *habits]), source


# The fast solvers are there for the timing, so later seeds keep just enough to reach it.
AFTER_FIRST_SEED = {"solvable": {"count": 4}, "unsolvable": {"count": 1}}

FITS = {
    "loops": """
    for i in range(9):
        if board[row][i] == digit or board[i][col] == digit:
            return False
        if board[row // 3 * 3 + i // 3][col // 3 * 3 + i % 3] == digit:
            return False
    return True
""",
    "generators": """
    inRow = any(board[row][c] == digit for c in range(9))
    inCol = any(board[r][col] == digit for r in range(9))
    top, left = 3 * (row // 3), 3 * (col // 3)
    inBox = any(board[top + r][left + c] == digit for r in range(3) for c in range(3))
    return not (inRow or inCol or inBox)
""",
    "sets": """
    box = {board[row // 3 * 3 + i // 3][col // 3 * 3 + i % 3] for i in range(9)}
    return digit not in set(board[row]) | {line[col] for line in board} | box
""",
}

FEWEST_FIRST = """
import copy

def fits(board, row, col, digit):{fits}
def solveSudoku(board):
    best = None
    for cell in {cells}:
        row, col = divmod(cell, 9)
        if board[row][col] == 0:
            options = [digit for digit in {digits} if fits(board, row, col, digit)]
            if best is None or len(options) {beats} len(best[2]):
                best = row, col, options
    if best is None:
        return board
    row, col, options = best
    for digit in options:
        guess = copy.deepcopy(board)
        guess[row][col] = digit
        solved = solveSudoku(guess)
        if solved:
            return solved
    return None
"""


def fast_submissions(count: int) -> Iterator[tuple[str, str]]:
    """Fewest candidates first, with nothing remembered from one step to the next."""
    random = Random(27)
    kinds = islice(zip(cycle(FITS), _cell_orders(random)), count)
    for number, (fits, (order, cells)) in enumerate(kinds):
        source = FEWEST_FIRST.format(
            fits=FITS[fits],
            cells=cells,
            digits=random.sample(range(1, 10), 9),
            beats=random.choice(["<", "<="]),
        )
        yield f"sudoku-{number:02}-fewest-first-{order}-{fits}", source

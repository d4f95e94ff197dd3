"""Is a reply a finished board that keeps the givens and the rules?"""

from itertools import product

from msgspec import Struct

from grader.problems import Verdict, describe, is_whole, no_solution
from grader.problems.sudoku.drive import IN_PLACE, RETURNED
from grader.suite import Case, Plain

type Cell = tuple[int, int]
type Board = list[list[Plain]]

CELLS: list[Cell] = list(product(range(9), range(9)))
UNITS: dict[str, list[Cell]] = {
    **{f"row {row}": [(row, col) for col in range(9)] for row in range(9)},
    **{f"column {col}": [(row, col) for row in range(9)] for col in range(9)},
    **{
        f"the {height} {side} box": list(product(range(top, top + 3), range(left, left + 3)))
        for top, height in ((0, "top"), (3, "middle"), (6, "bottom"))
        for left, side in ((0, "left"), (3, "centre"), (6, "right"))
    },
}


class Witness(Struct, frozen=True):
    board: Board
    faults: list[Cell] = []
    clash: tuple[Cell, Cell] | None = None


class Fault(Struct, frozen=True):
    cause: str
    message: str
    cells: list[Cell] = []
    clash: tuple[Cell, Cell] | None = None


def _name(cell: Cell) -> str:
    return f"board[{cell[0]}][{cell[1]}]"


def _misshapen(board: Plain) -> str:
    """What keeps a value from being 9 lists of 9, or nothing."""
    if not isinstance(board, list):
        return f"it is {describe(board)}"
    if len(board) != 9:
        return f"it is {describe(board)}, of length {len(board)}"
    for number, row in enumerate(board):
        if not isinstance(row, list):
            return f"row {number} is {describe(row)}"
        if len(row) != 9:
            return f"row {number} has length {len(row)}"
    return ""


def _not_digits(board: Board) -> Fault | None:
    cells = [(r, c) for r, c in CELLS if not (is_whole(board[r][c]) and 0 <= board[r][c] <= 9)]
    if not cells:
        return None
    row, col = cells[0]
    message = f"{_name(cells[0])} is {describe(board[row][col])}, not an int from 1 to 9."
    return Fault("puts something other than a digit in a cell", message, cells)


def _changed_givens(board: Board, puzzle: Board) -> Fault | None:
    cells = [(r, c) for r, c in CELLS if puzzle[r][c] and board[r][c] != puzzle[r][c]]
    if not cells:
        return None
    row, col = cells[0]
    message = (
        f"{_name(cells[0])} was given as {puzzle[row][col]}, but is {board[row][col]} in your "
        "answer. Only blanks may change."
    )
    return Fault("changes a given", message, cells)


def _clash(board: Board) -> Fault | None:
    for name, cells in UNITS.items():
        seen: dict[int, Cell] = {}
        for cell in cells:
            digit = board[cell[0]][cell[1]]
            if digit and digit in seen:
                pair = seen[digit], cell
                kind = "box" if name.endswith("box") else name.split()[0]
                message = f"There are two {digit}s in {name}: {_name(pair[0])} and {_name(cell)}."
                return Fault(f"repeats a digit in a {kind}", message, list(pair), pair)
            seen[digit] = cell
    return None


def _blanks(board: Board, puzzle: Board, in_place: bool, solvable: bool) -> Fault | None:
    cells = [(row, col) for row, col in CELLS if not board[row][col]]
    if not cells:
        return None
    if not solvable:  # no digit is missing from these blanks, so none is marked
        given = "True" if in_place else "a board that still has blanks"
        return Fault("leaves blanks", f"You returned {given}.")
    more = f" (and {len(cells) - 1} more)" if len(cells) > 1 else ""
    message = f"{_name(cells[0])} is still blank{more}."
    if in_place:
        message = f"You returned True, which says that the board is filled in, but {message}"
    if board != puzzle:
        return Fault("leaves blanks", message, cells)
    message += " If you solved a copy, return it. Once it is solved, stop undoing moves."
    return Fault("hands the puzzle back unsolved", message, cells)


def judge(case: Case, reply: Plain) -> Verdict:
    (puzzle,) = case.args
    if no_solution(reply):
        if not case.truth:
            return Verdict()
        return Verdict(
            cause="finds no solution where there is one",
            message=f"You returned {reply}, for no solution, but this puzzle has one. Check that a "
            "failed guess is undone, and that a success is passed up through every call.",
        )
    in_place = isinstance(reply, dict) and IN_PLACE in reply
    if in_place and not case.truth and reply.get(RETURNED, True) is None:
        return Verdict()  # a correct search may leave an abandoned guess in every blank
    board = reply[IN_PLACE] if in_place else reply
    advice = "" if case.truth else " This puzzle has no solution, so return None."
    if shape := _misshapen(board):
        subject = "The board that you filled in" if in_place else "The answer"
        message = f"{subject} must be 9 lists of 9 digits, but {shape}."
        return Verdict(cause="gives something other than a 9×9 board", message=message + advice)
    fault = (
        _not_digits(board)
        or _changed_givens(board, puzzle)
        or _clash(board)
        or _blanks(board, puzzle, in_place, case.truth)
    )
    if fault is None:
        return Verdict(witness=Witness(board), answer=board)
    return Verdict(
        cause=fault.cause if case.truth else "gives a board where there is no solution",
        message=fault.message + advice,
        witness=Witness(board, fault.cells, fault.clash),
    )

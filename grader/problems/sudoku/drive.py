"""What runs beside the student's code: it sends back a board that was filled in place."""

from typing import Any

from grader.problems import Call, Functions

IN_PLACE, RETURNED = "in place", "returned"


def is_filled(board: list[Any]) -> bool:
    try:
        return sum(cell in range(1, 10) for row in board for cell in row) == 81
    except TypeError, ValueError:  # the solver kept something other than digits there
        return False


def drive(functions: Functions, call: Call) -> object:
    board = [list(row) for row in call.args[0]]
    returned = functions["solveSudoku"](board)
    if returned is True or (returned is None and is_filled(board)):
        return {IN_PLACE: board, RETURNED: returned}
    return returned

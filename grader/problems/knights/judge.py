"""The rules of a knight's tour. The truth says only whether the board has one."""

from itertools import product

from msgspec import Struct
from msgspec.structs import replace

from grader.problems import Verdict, describe, no_solution
from grader.problems.knights.reading import Route, Square, Unreadable, read_route
from grader.suite import Case, Plain

NO_TOUR_EXISTS = "an answer where there is no tour"


class Fault(Struct, frozen=True):
    cause: str
    message: str
    squares: list[Square] = []  # the squares to blame
    move: tuple[Square, Square] | None = None


class Witness(Struct, frozen=True):
    route: Route
    fault: Fault | None


def judge(case: Case, reply: Plain) -> Verdict:
    rows, cols = case.args
    if no_solution(reply):
        if not case.truth:
            return Verdict()
        return Verdict(
            cause="missed a tour",
            message=f"You returned {reply}, but the {rows}×{cols} board has a tour. Check that you "
            "try all eight moves and every starting square, undo a move after a dead end, and "
            "return what you find.",
        )
    no_tour = f"The {rows}×{cols} board has no tour, so return None."
    try:
        route = read_route(reply, rows, cols)
    except Unreadable as problem:
        if case.truth:
            return Verdict(cause=problem.cause, message=str(problem))
        return Verdict(cause=NO_TOUR_EXISTS, message=f"You returned {describe(reply)}. {no_tour}")
    fault = _first_bad_move(route, rows, cols)
    if not case.truth:
        # A broken rule is the bug to fix. Without one, the answer is a search that gave up.
        fault = fault or Fault(NO_TOUR_EXISTS, "You returned an unfinished tour.")
        fault = replace(fault, message=f"{fault.message} {no_tour}")
    fault = fault or _early_end(route, rows, cols)
    return Verdict(
        cause=fault.cause if fault else "",
        message=fault.message if fault else "",
        witness=Witness(route, fault),
        answer=[[row, col] for row, col in route.squares[: rows * cols]],
    )


def _first_bad_move(route: Route, rows: int, cols: int) -> Fault | None:
    area = rows * cols
    visited: dict[Square, int] = {}
    previous = None
    for number, square in enumerate(route.squares, route.first_number):
        row, col = square
        if not (0 <= row < rows and 0 <= col < cols):
            return _off_board(route, number, square, rows, cols)
        if previous and abs((row - previous[0]) * (col - previous[1])) != 2:
            return _illegal_move(route, number, previous, square)
        # A closed tour may list its first square again at the end.
        closes = len(visited) == area == len(route.squares) - 1 and square == route.squares[0]
        if square in visited and not closes:
            message = f"Moves {visited[square]} and {number} both land on {route.name(square)}."
            return Fault("square visited twice", message, [square])
        visited[square] = number
        previous = square
    return None


def _off_board(route: Route, number: int, square: Square, rows: int, cols: int) -> Fault:
    message = f"Move {number}, to {route.name(square)}, is off the {rows}×{cols} board."
    if min(square) < 0:
        message += " Python accepts a negative index, so test for one yourself."
    elif all(0 <= col < rows and 0 <= row < cols for row, col in route.squares):
        message += " Rows and columns are swapped: a square is (row, col)."
    return Fault("move off the board", message)


def _illegal_move(route: Route, number: int, start: Square, end: Square) -> Fault:
    message = (
        f"In your tour, move {number - 1} to {number}, from {route.name(start)} to "
        f"{route.name(end)}, is not a knight's move: two squares one way and one square across."
    )
    if number == 1:
        message += " If 0 means an empty square, the tour stops one square short."
    return Fault("not a knight's move", message, [start, end], (start, end))


def _early_end(route: Route, rows: int, cols: int) -> Fault | None:
    area, length = rows * cols, len(route.squares)
    if length >= area:
        return None
    board = list(product(range(rows), range(cols)))
    visited = set(route.squares)
    missed = next(square for square in board if square not in visited)
    message = f"Your tour visits {length} of the {area} squares, and misses {route.name(missed)}."
    if grid := route.grid:
        number = route.first_number + length
        if holders := [(row, col) for row, col in board if grid[row][col] == number]:
            first, second = map(route.name, holders[:2])
            message = f"The number {number} is on both {first} and {second}."
            return Fault("number used twice", message, holders)
        message = f"No square has the number {number}, so y{message[1:]}"
    if length <= 1:
        message += " Were the moves undone before the answer was returned?"
    return Fault("tour is incomplete", message)

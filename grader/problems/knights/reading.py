"""Reading a tour, from a numbered grid or a list of squares, as the knight's route."""

from collections import Counter

from msgspec import Struct

from grader.problems import describe, is_whole
from grader.suite import Plain

type Square = tuple[int, int]

FORMS = "Return a grid of move numbers, or the list of (row, col) squares in order."


class Route(Struct, frozen=True):
    squares: list[Square]  # from 0, not yet known to be on the board or distinct
    first_number: int = 1  # what the student calls the first move
    origin: int = 0  # and the first row and column
    grid: list[list[Plain]] | None = None  # its route ends where a number is absent or repeated

    def name(self, square: Square) -> str:
        return f"({square[0] + self.origin},{square[1] + self.origin})"


class Unreadable(Exception):
    def __init__(self, cause: str, message: str) -> None:
        super().__init__(message)
        self.cause = cause


def read_route(reply: Plain, rows: int, cols: int) -> Route:
    if not isinstance(reply, list) or not all(isinstance(item, list) for item in reply):
        raise _not_a_tour(reply)
    widths = {len(item) for item in reply}
    # A grid two wide is also a list of pairs, but one with too few squares to be a tour.
    if len(reply) == rows and widths == {cols}:
        return _from_grid(reply)
    if widths <= {2} and all(is_whole(number) for item in reply for number in item):
        return _from_squares(reply, rows, cols)
    if len(widths) != 1 or widths == {2}:
        raise _not_a_tour(reply)
    [width] = widths
    message = f"Your grid is {len(reply)}×{width}, but the board is {rows}×{cols}."
    if (width, len(reply)) == (rows, cols):
        message += " Rows and columns are swapped: grid[row][col] is the square (row, col)."
    raise Unreadable("grid of the wrong size", message)


def _not_a_tour(reply: Plain) -> Unreadable:
    return Unreadable("not a tour", f"You returned {describe(reply)}, which is not a tour. {FORMS}")


def _from_grid(grid: list[list[Plain]]) -> Route:
    places: dict[float, Square] = {}
    numbers = []
    for row, cells in enumerate(grid):
        for col, cell in enumerate(cells):
            # An array made by numpy.zeros holds floats, and 7.0 is still move 7.
            if is_whole(cell) or isinstance(cell, float):
                places[cell] = (row, col)
                numbers.append(cell)
            elif cell is not None:
                message = f"Square ({row},{col}) holds {describe(cell)}, not a move number."
                raise Unreadable("not a tour", message)
    uses = Counter(numbers)
    # In a grid numbered from 1, zeros are the squares that were never visited.
    first = 0 if uses[0] == 1 and not uses[len(grid) * len(grid[0])] else 1
    squares: list[Square] = []
    while uses[first + len(squares)] == 1:
        squares.append(places[first + len(squares)])
    return Route(squares, first, grid=grid)


def _from_squares(pairs: list[list[int]], rows: int, cols: int) -> Route:
    """A tour touches all four edges, so it holds zeros or the board's size, never both."""
    from_zero = sum(row == 0 or col == 0 for row, col in pairs)
    from_one = sum(row == rows or col == cols for row, col in pairs)
    origin = int(from_one > from_zero)
    return Route([(row - origin, col - origin) for row, col in pairs], origin=origin)

"""Reading a placement of queens from any of its accepted forms."""

from msgspec import Struct

from grader.problems import is_whole
from grader.suite import Plain

type Square = tuple[int, int]

QUEEN_SIGNS = frozenset("Qq♛♕1")
EMPTY_SIGNS = frozenset("-._0")


class Placement(Struct, frozen=True):
    queens: list[Square]  # (row, column) from 0, not yet known to be on the board
    origin: int = 0  # what the student calls the first row and column
    shape: tuple[int, int] | None = None  # where the answer is a whole board

    def name(self, square: Square) -> str:
        return f"({square[0] + self.origin},{square[1] + self.origin})"


def read_placement(reply: Plain, n: int) -> Placement | None:
    if isinstance(reply, str):
        return _from_board([line for line in reply.splitlines() if line.strip()])
    if not isinstance(reply, list):
        return None
    if all(map(is_whole, reply)):
        return _from_squares([(row, col) for col, row in enumerate(reply)], n, rows_only=True)
    # Two pairs are also a 2×2 board. No 2×2 placement is safe, so only the message is at stake.
    if all(map(_is_square, reply)) and not (n == len(reply) == 2 and _from_board(reply)):
        return _from_squares([(row, col) for row, col in reply], n, rows_only=False)
    return _from_board(reply)


def _is_square(item: Plain) -> bool:
    return isinstance(item, list) and len(item) == 2 and all(map(is_whole, item))


def _from_squares(squares: list[Square], n: int, *, rows_only: bool) -> Placement:
    """A safe placement fills every row, so it holds a 0 or an n, never both or neither."""
    numbers = [number for square in squares for number in (square[:1] if rows_only else square)]
    origin = int(numbers.count(n) > numbers.count(0))
    return Placement(
        [(row - origin, col - (0 if rows_only else origin)) for row, col in squares], origin
    )


def _from_board(rows: list[Plain]) -> Placement | None:
    queens = []
    widths = set()
    for row, cells in enumerate(rows):
        if isinstance(cells, str):
            cells = "".join(cells.split())
        elif not isinstance(cells, list):
            return None
        widths.add(len(cells))
        for col, cell in enumerate(cells):
            if (occupied := _holds_queen(cell)) is None:
                return None
            if occupied:
                queens.append((row, col))
    return Placement(queens, shape=(len(rows), widths.pop())) if len(widths) == 1 else None


def _holds_queen(cell: Plain) -> bool | None:
    """None for a cell that is neither a queen nor empty."""
    if isinstance(cell, str):
        sign = cell.strip()
        if sign in QUEEN_SIGNS:
            return True
        return False if not sign or sign in EMPTY_SIGNS else None
    return bool(cell) if cell in (None, 0, 1) else None

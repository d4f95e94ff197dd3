"""The knight's tour by backtracking, trying first the square with the fewest onward moves."""

from itertools import product

type Square = tuple[int, int]

MOVES = [
    (down, across) for down, across in product((-2, -1, 1, 2), repeat=2) if abs(down * across) == 2
]


def knightsTour(rows: int, cols: int) -> list[Square] | None:
    """The squares of one tour, in order."""
    board = list(product(range(rows), range(cols)))
    unvisited = set(board)
    neighbours = {
        (row, col): unvisited & {(row + down, col + across) for down, across in MOVES}
        for row, col in board
    }
    tour: list[Square] = []

    def urgency(square: Square) -> tuple[int, int, Square]:
        """Ties go to the square farthest from the centre, since the edge is hardest to reach."""
        row, col = square
        from_centre = (2 * row - rows + 1) ** 2 + (2 * col - cols + 1) ** 2
        return len(neighbours[square] & unvisited), -from_centre, square

    def visit(square: Square) -> bool:
        tour.append(square)
        unvisited.remove(square)
        if not unvisited:
            return True
        for onward in sorted(neighbours[square] & unvisited, key=urgency):
            if visit(onward):
                return True
        unvisited.add(tour.pop())
        return False

    return tour if any(map(visit, sorted(board, key=urgency))) else None

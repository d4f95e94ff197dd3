"""The knight's tour (7.5 points). statement.md has the full rules."""


def knightsTour(rows, cols):
    """Return a knight's tour of a board with this many rows and columns, or None if there is none.

    The tour may start and end anywhere. Return the list of (row, col) squares in order, or a grid
    of move numbers such as this one for knightsTour(3, 4):

        [[ 1,  4,  7, 10],
         [12,  9,  2,  5],
         [ 3,  6, 11,  8]]
    """
    raise NotImplementedError

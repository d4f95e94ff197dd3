"""How many guesses a search makes on a puzzle, counted rather than timed."""

from reference.sudoku.solver import UNITS_OF, candidates, digits_in, digits_used, toggled

BY_ROW = list(range(81))
BY_COLUMN = [cell % 9 * 9 + cell // 9 for cell in BY_ROW]
SCANS = [BY_ROW, BY_ROW[::-1], BY_COLUMN, BY_COLUMN[::-1]]


def plain_guesses(cells: list[int], order: list[int], most: int) -> int:
    """The size of the whole search tree, which bounds every digit order. Stops past `most`."""
    used = digits_used(cells)
    # A partial board is the set of (unit, digit) pairs that it adds, nine bits to a unit.
    partials, guesses = [0], 0
    for cell in order:
        if not cells[cell]:
            spread = sum(1 << 9 * unit for unit in UNITS_OF[cell])
            free = candidates(used, cell)
            moves = [spread << bit for bit in range(9) if free >> bit & 1]
            partials = [taken | move for move in moves for taken in partials if not taken & move]
            guesses += len(partials)
            if guesses > most:
                break
    return guesses


def fewest_first_guesses(cells: list[int], order: list[int]) -> int:
    """The size of the whole tree when `order` breaks ties between equally narrow blanks."""

    def below(used: list[int], blanks: list[int]) -> int:
        if not blanks:
            return 0
        cell = min(blanks, key=lambda blank: candidates(used, blank).bit_count())
        rest = [blank for blank in blanks if blank != cell]
        digits = digits_in(candidates(used, cell))
        return sum(1 + below(toggled(used, cell, digit), rest) for digit in digits)

    return below(digits_used(cells), [cell for cell in order if not cells[cell]])


def never_backtracks(cells: list[int], order: list[int]) -> bool:
    """Whether the lowest digit of the narrowest blank, taken every time, fills the board."""
    used, blanks = digits_used(cells), [cell for cell in order if not cells[cell]]
    while blanks:
        blanks.remove(cell := min(blanks, key=lambda blank: candidates(used, blank).bit_count()))
        if not (digits := list(digits_in(candidates(used, cell)))):
            return False
        used = toggled(used, cell, min(digits))
    return True

"""Print knots.txt: `python -m reference.sudoku.find_knots`.

A knot is a nearly full board on which nothing is forced and nothing is yet contradicted, so only
a guess can tell how many solutions it has. Finding one is too slow to do while building a suite.
"""

from collections.abc import Iterator
from itertools import islice
from random import Random

from reference.sudoku.solver import candidates, digits_in, digits_used, fewest_choices, solutions

SHELVES = ("none", "one", "several")  # by number of solutions
MOST_BLANKS = {"none": 17, "one": 14, "several": 8}
PER_SHELF = 12


def after_forced_moves(cells: list[int]) -> list[int] | None:
    """Fill blanks with one candidate, and digits with one place. None at a contradiction."""
    cells = cells.copy()
    while blanks := [cell for cell in range(81) if not cells[cell]]:
        cell, mask = fewest_choices(digits_used(cells), blanks)
        if not mask:
            return None
        if mask.bit_count() > 1:
            break
        cells[cell] = mask.bit_length()
    return cells


def _ever_smaller_knots(random: Random) -> Iterator[list[int]]:
    cells = [0] * 81
    while True:
        used = digits_used(cells)
        moves = [(c, d) for c in range(81) if not cells[c] for d in digits_in(candidates(used, c))]
        random.shuffle(moves)
        tried = (after_forced_moves([*cells[:c], digit, *cells[c + 1 :]]) for c, digit in moves)
        if not (cells := next((after for after in tried if after and 0 in after), [])):
            return
        yield cells


def main() -> None:
    random = Random(1)
    found: dict[str, list[list[int]]] = {shelf: [] for shelf in SHELVES}
    while any(len(knots) < PER_SHELF for knots in found.values()):
        for knot in _ever_smaller_knots(random):
            if knot.count(0) <= max(MOST_BLANKS.values()):
                shelf = SHELVES[len(list(islice(solutions(knot), 2)))]
                if knot.count(0) <= MOST_BLANKS[shelf]:
                    found[shelf].append(knot)
                    break
    print("# Made by `python -m reference.sudoku.find_knots`, and shelved by number of solutions.")
    for shelf, knots in found.items():
        for knot in knots[:PER_SHELF]:
            print(shelf, "".join(map(str, knot)))


if __name__ == "__main__":
    main()

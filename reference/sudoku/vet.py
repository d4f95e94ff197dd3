"""Check that every hard puzzle tells the two techniques apart: `python -m reference.sudoku.vet`.

Each puzzle must do so alone, so every selection does. To try new puzzles, add them to hard.txt.
The verdict rests on counted guesses, which are the same everywhere. The times show the margins.
"""

import sys
import time
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice, product
from random import Random

from grader.engine.yardstick import SIZE, count_placements
from reference.sudoku.bank import HARD, read_bank
from reference.sudoku.cases import BUDGET
from reference.sudoku.solver import as_board, solutions
from reference.sudoku.techniques import fewest_first, plain_with_masks
from reference.sudoku.work import SCANS, fewest_first_guesses

MOST_FEWEST_FIRST = 125  # guesses; the slowest usual code then takes under half of the budget
LEAST_PLAIN = 350_000  # guesses; the fastest plain code then takes about 1.5 budgets


def faults(
    cells: list[int], plain_guesses: int = LEAST_PLAIN, tie_breaks: int = 100
) -> Iterator[str]:
    if len(list(islice(solutions(cells), 2))) != 1:
        yield "it does not have exactly one solution"
        return
    random = Random(0)
    orders = [*SCANS, *(random.sample(range(81), 81) for _ in range(tie_breaks))]
    if (worst := max(fewest_first_guesses(cells, order) for order in orders)) > MOST_FEWEST_FIRST:
        yield f"fewest candidates first can take {worst} guesses"
    if worst == cells.count(0):
        yield "it needs no guess"
    for order, descending in product(SCANS, (False, True)):
        guesses = plain_with_masks(as_board(cells), order, descending, plain_guesses)
        if guesses < plain_guesses:
            yield f"plain search can take only {guesses} guesses"
            return


def _seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def _budgets_used(cells: list[int]) -> tuple[float, float]:
    """By the slowest fewest-candidates search, and at least by the fastest plain one."""
    budget = BUDGET * min(_seconds(partial(count_placements, SIZE)) for _ in range(2))
    board = as_board(cells)
    ways = product(SCANS, (False, True))
    slowest = max(_seconds(partial(fewest_first, board, *way)) for way in ways)
    fastest = _seconds(partial(plain_with_masks, board, SCANS[0], False, LEAST_PLAIN))
    return slowest / budget, fastest / budget


def main() -> int:
    failed = False
    for shelf, puzzles in read_bank(HARD).items():
        for number, cells in enumerate(puzzles, 1):
            if found := list(faults(cells)):
                failed = True
                print(f"{shelf} {number}: remove it, because {' and '.join(found)}")
            else:
                smart, plain = _budgets_used(cells)
                print(
                    f"{shelf} {number}: fewest candidates first takes at most {smart:.2f} of the "
                    f"budget, plain search at least {plain:.2f}"
                )
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())

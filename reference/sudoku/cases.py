"""Seeded puzzles: easy for any plain backtracker, or hard for all of them."""

import math
from collections.abc import Iterator
from random import Random

from grader.generating import BadOption, Draw
from grader.suite import Audit, Case
from reference.sudoku.bank import HARD, KNOTS, read_bank
from reference.sudoku.shaping import disguised, thinned
from reference.sudoku.solver import as_board, solutions
from reference.sudoku.traps import SLIPS, Slip, set_traps
from reference.sudoku.work import SCANS, never_backtracks, plain_guesses

STORED_BOARD = Audit(items=81)
GIVENS = range(40, 61)  # with fewer, plain search is slow in some orders
SHUFFLES_TRIED = 10
MOST_GUESSES = 300  # in the orders tried; the unluckiest of thousands takes about 2,000
YARDSTICKS_PER_GUESS = 0.04  # three times the cost with a deep copy and whole-board checks
BUDGET = 3.5  # yardsticks for each hard puzzle


def _check(count: int, fewest: int, givens: int) -> None:
    if not fewest <= count <= 100:
        raise BadOption("count", f"use {fewest} to 100 puzzles, not {count}")
    if givens not in GIVENS:
        raise BadOption(
            "givens",
            f"use {GIVENS[0]} to {GIVENS[-1]} givens, not {givens}: with fewer a correct plain "
            "search can run out of time, and with more there is too little left to search",
        )


def _quick_puzzle(
    random: Random, boards: list[list[int]], givens: int, slips: tuple[Slip, ...] = ()
) -> tuple[int, list[int]]:
    """A puzzle made from one of the boards, after the guesses to allow for an unlucky order."""
    orders = [*(random.sample(range(81), 81) for _ in range(SHUFFLES_TRIED)), *SCANS]
    most = MOST_GUESSES
    while True:
        board = disguised(random.choice(boards), random)
        if not (trap := set_traps(board, slips)):
            continue
        if puzzle := thinned(board, givens, random, trap):
            worst = 0
            for order in orders:
                if (worst := max(worst, plain_guesses(puzzle, order, most))) > most:
                    break
            else:
                return 300 + 6 * worst, puzzle
        most += most // 25  # so that this ends soon with few givens too, under a longer limit


def _case(name: str, label: str, rated: tuple[int, list[int]], *, has_solution: bool) -> Case:
    guesses, puzzle = rated
    audited = has_solution and 0 in puzzle
    return Case(
        id=name,
        label=label,
        function="solveSudoku",
        args=[as_board(puzzle)],
        truth=has_solution,
        size=puzzle.count(0),
        limit=max(12, math.ceil(guesses * YARDSTICKS_PER_GUESS)),
        trivial=0 not in puzzle,
        audit=STORED_BOARD if audited else None,
    )


def solvable(draw: Draw, count: int = 7, givens: int = 45) -> Iterator[Case]:
    """A full board, puzzles with one solution of which some need a guess, and one with several."""
    _check(count, 4, givens)
    knots = read_bank(KNOTS)
    full = [next(solutions(knot)) for knot in knots["one"]]
    board = disguised(draw.random.choice(full), draw.random)
    yield _case("full", "A board with no blanks", (0, board), has_solution=True)
    guessing = count // 3
    for n in range(1, count - guessing - 1):
        rated = _quick_puzzle(draw.random, full, givens, SLIPS[(n - 1) % len(SLIPS)])
        yield _case(f"easy-{n}", f"Puzzle {n} that needs no guess", rated, has_solution=True)
    for n in range(1, guessing + 1):
        guesses, puzzle = _quick_puzzle(draw.random, knots["one"], givens)
        # If the first guess were right, a solver that never undoes one would pass.
        if never_backtracks(puzzle, SCANS[(n - 1) % len(SCANS)]):
            puzzle = [digit and 10 - digit for digit in puzzle]
        label = f"Puzzle {n} that needs a guess"
        yield _case(f"guess-{n}", label, (guesses, puzzle), has_solution=True)
    rated = _quick_puzzle(draw.random, knots["several"], givens)
    yield _case("several", "A puzzle with several solutions", rated, has_solution=True)


def unsolvable(draw: Draw, count: int = 3, givens: int = 45) -> Iterator[Case]:
    """Filling in forced digits never shows the contradiction; only trying guesses does."""
    _check(count, 1, givens)
    knots = read_bank(KNOTS)["none"]
    for number in range(1, count + 1):
        rated = _quick_puzzle(draw.random, knots, givens)
        yield _case(
            f"none-{number}", f"Puzzle {number} with no solution", rated, has_solution=False
        )


def hard(draw: Draw, count: int = 5) -> Iterator[Case]:
    """As they were vetted: a symmetry would change how long a plain search takes."""
    bank = read_bank(HARD)
    most = min(map(len, bank.values()))
    if not 1 <= count <= most:
        raise BadOption("count", f"use 1 to {most} puzzles, which is all that the bank holds")
    puzzles = draw.random.sample(bank["public" if draw.public else "staff"], count)
    for number, puzzle in enumerate(sorted(puzzles, key=lambda cells: cells.count(0)), 1):
        yield Case(
            id=f"hard-{number}",
            label=f"Hard puzzle {number}, with {81 - puzzle.count(0)} givens",
            function="solveSudoku",
            args=[as_board(puzzle)],
            truth=True,
            size=puzzle.count(0),
            baseline=BUDGET,
            audit=STORED_BOARD,
        )

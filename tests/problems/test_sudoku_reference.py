"""The reference against public puzzle sets, and what the generators and the banks promise."""

from itertools import islice
from pathlib import Path
from random import Random

import pytest

from grader.generating import BadOption, Draw
from grader.problems.sudoku import PROBLEM
from grader.suite import Audit, Case
from reference.sudoku import hard, solvable, unsolvable, vet
from reference.sudoku.bank import HARD, KNOTS, read_bank
from reference.sudoku.cases import YARDSTICKS_PER_GUESS
from reference.sudoku.find_knots import SHELVES, after_forced_moves
from reference.sudoku.solver import as_board, solutions, solveSudoku
from reference.sudoku.techniques import fewest_first, plain_with_masks
from reference.sudoku.work import BY_ROW, plain_guesses

PUBLIC_SETS = Path(__file__).parents[3] / "shared/data/sudoku"


def public_set(name):
    if not (PUBLIC_SETS / name).exists():
        pytest.skip(f"the public puzzle set ../shared/data/sudoku/{name} is absent")
    return (PUBLIC_SETS / name).read_text("ascii").split()


def parse(puzzle):
    return [int(digit) for digit in puzzle.replace(".", "0")]


def cells_of(case):
    return [digit for row in case.args[0] for digit in row]


def count_to_two(cells):
    return len(list(islice(solutions(cells), 2)))


def judge(cells, reply):
    return PROBLEM.judge(Case(id="", function="", args=[as_board(cells)], truth=True), reply)


def generate(generator, seed, public=False, **options):
    return list(generator(Draw(Random(seed), public), **options))


@pytest.mark.parametrize(("name", "count"), [("sudoku-easy50.txt", 50), ("sudoku-top95.txt", 95)])
def test_the_reference_solves_norvigs_puzzles(name, count):
    puzzles = [parse(line) for line in public_set(name)]
    assert sum(judge(cells, solveSudoku(as_board(cells))).passed for cells in puzzles) == count


def test_the_reference_finds_tdokus_solutions_and_counts():
    lines = public_set("tdoku-test_puzzles.txt")
    assert len(lines) == 43
    for line in lines:
        puzzle, count, *solution = line.split(":")
        found = list(islice(solutions(parse(puzzle)), 200))
        assert len(found) == min(int(count), 200)
        if solution:
            assert found == [parse(solution[0])]


def test_no_knot_has_a_forced_move_and_each_is_on_its_shelf():
    for shelf, knots in read_bank(KNOTS).items():
        for knot in knots:
            assert after_forced_moves(knot) == knot
            assert SHELVES[count_to_two(knot)] == shelf


@pytest.mark.parametrize("seed", range(10))
def test_each_puzzle_is_what_its_name_says_and_fair_in_other_orders(seed):
    cases = generate(solvable, seed) + generate(unsolvable, seed)
    kinds = [case.id.split("-")[0] for case in cases]
    assert kinds == ["full", *["easy"] * 3, *["guess"] * 2, "several", *["none"] * 3]
    random = Random(-seed)
    for kind, case in zip(kinds, cases, strict=True):
        cells = cells_of(case)
        assert not judge(cells, case.args[0]).cause.startswith("repeats")
        assert cells.count(0) == (0 if kind == "full" else 36)
        assert count_to_two(cells) == {"none": 0, "several": 2}.get(kind, 1)
        assert case.truth is (kind != "none")
        assert (0 in after_forced_moves(cells)) is (kind in ("guess", "several", "none"))
        assert case.trivial is (kind == "full")
        assert case.audit == (Audit(items=81) if kind in ("easy", "guess", "several") else None)
        for _ in range(25):
            guesses = plain_guesses(cells, random.sample(BY_ROW, 81), 10**5)
            assert guesses <= min(2000, case.limit / YARDSTICKS_PER_GUESS)


def test_the_count_of_guesses_is_that_of_a_real_search():
    for case in generate(unsolvable, 0):
        order = Random(case.id).sample(BY_ROW, 81)
        real = plain_with_masks(case.args[0], order, False, 10**5)
        assert plain_guesses(cells_of(case), order, 10**5) == real


@pytest.mark.parametrize("generator", [solvable, unsolvable, hard])
def test_a_seed_fixes_the_puzzles(generator):
    assert generate(generator, 1) == generate(generator, 1) != generate(generator, 2)


@pytest.mark.parametrize("generator", [solvable, unsolvable])
@pytest.mark.parametrize("givens", [40, 60])
def test_options_set_the_count_and_the_givens(generator, givens):
    cases = generate(generator, 0, count=4, givens=givens)
    assert len(cases) == 4
    assert {81 - cells_of(case).count(0) for case in cases if not case.trivial} == {givens}


@pytest.mark.parametrize(
    ("generator", "option", "value"),
    [
        (solvable, "count", 3),
        (solvable, "givens", 30),
        (unsolvable, "count", 0),
        (unsolvable, "givens", 81),
        (hard, "count", 12),
    ],
)
def test_a_bad_option_is_named(generator, option, value):
    with pytest.raises(BadOption, match=r"use \d+ to \d+") as caught:
        generate(generator, 0, **{option: value})
    assert caught.value.option == option


def test_students_never_get_a_staff_puzzle():
    staff, public = (
        {tuple(cells_of(case)) for case in generate(hard, 0, public, count=11)}
        for public in (False, True)
    )
    assert len(staff) == len(public) == 11
    assert staff.isdisjoint(public)


def test_the_hard_bank_passes_a_quick_vetting():
    for puzzles in read_bank(HARD).values():
        for cells in puzzles:
            assert list(vet.faults(cells, plain_guesses=20_000, tie_breaks=10)) == []
        assert judge(cells, fewest_first(as_board(cells), BY_ROW, False)).passed


def test_the_vetting_rejects_unfit_puzzles():
    _, easy, *_, several = generate(solvable, 0)
    assert list(vet.faults(cells_of(several))) == ["it does not have exactly one solution"]
    assert list(vet.faults(cells_of(easy)))[-1].startswith("plain search can take only")


def solve_with_a_slip(board, line=range(9), box_rows=range(3), box_cols=range(3), undoes=True):
    def options(row, col):
        box = (board[row // 3 * 3 + r][col // 3 * 3 + c] for r in box_rows for c in box_cols)
        seen = {*box, *(board[row][i] for i in line), *(board[i][col] for i in line)}
        return [digit for digit in range(1, 10) if digit not in seen]

    def fill():
        blanks = [(row, col) for row in range(9) for col in range(9) if not board[row][col]]
        if not blanks:
            return True
        row, col = min(blanks, key=lambda blank: len(options(*blank)))
        for digit in options(row, col):
            board[row][col] = digit
            if fill():
                return True
        if undoes:
            board[row][col] = 0
        return False

    return board if fill() else None


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize(
    "slip",
    [{}, {"line": range(8)}, {"line": range(1, 9)}, {"undoes": False}]
    + [{side: range(2)} for side in ("box_rows", "box_cols")],
    ids=str,
)
def test_every_seed_catches_the_typical_slips(slip, seed):
    cases = solvable(Draw(Random(seed), False))
    answers = [(c, solve_with_a_slip([row.copy() for row in c.args[0]], **slip)) for c in cases]
    assert all(PROBLEM.judge(case, answer).passed for case, answer in answers) == (not slip)

"""The sudoku's driver, judge and picture."""

from itertools import product
from random import Random
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grader.picture import Line, Mark, Tone
from grader.problems.loading import driver_source
from grader.problems.sudoku import PROBLEM
from grader.problems.sudoku.drive import IN_PLACE
from grader.suite import Case
from reference.sudoku.shaping import disguised
from reference.sudoku.solver import as_board

CELLS = list(product(range(9), range(9)))
SOLVED = [[(row * 3 + row // 3 + col) % 9 + 1 for col in range(9)] for row in range(9)]
PUZZLE = [[SOLVED[row][col] * ((row + col) % 2) for col in range(9)] for row in range(9)]
DRIVER = {}
exec(driver_source(PROBLEM), DRIVER)


def case_for(puzzle=PUZZLE, truth=True):
    return Case(id="", function="solveSudoku", args=[puzzle], truth=truth)


def changed(board, row, col, value):
    return [[value if (r, c) == (row, col) else board[r][c] for c in range(9)] for r in range(9)]


def flat(board):
    return [digit for row in board for digit in row]


def verdict_on(leaves, returns, truth=True):
    def solve(board):
        for row, digits in zip(board, leaves, strict=True):
            row[:] = digits
        return returns

    reply = DRIVER["drive"]({"solveSudoku": solve}, SimpleNamespace(args=[PUZZLE]))
    return PROBLEM.judge(case_for(truth=truth), reply)


@pytest.mark.parametrize(
    ("leaves", "returns"), [(PUZZLE, SOLVED), (SOLVED, SOLVED), (SOLVED, True), (SOLVED, None)]
)
def test_a_board_may_be_returned_or_filled_in_place(leaves, returns):
    verdict = verdict_on(leaves, returns)
    assert verdict.passed
    assert verdict.answer == SOLVED


@pytest.mark.parametrize("returns", [None, False])
@pytest.mark.parametrize(
    "leaves", [PUZZLE, changed(SOLVED, 0, 0, 0), changed(SOLVED, 0, 0, {1, 2}), [[]] * 9]
)
def test_no_solution_is_none_or_false_whatever_is_left_on_the_board(leaves, returns):
    verdict = verdict_on(leaves, returns, truth=False)
    assert verdict.passed
    assert verdict.answer is None
    assert verdict_on(leaves, returns).cause == "finds no solution where there is one"


@pytest.mark.parametrize(
    ("leaves", "returns", "words"),
    [
        (SOLVED, False, "You returned False"),
        (PUZZLE, True, "If you solved a copy, return it"),
        (SOLVED, PUZZLE, "board[0][0] is still blank (and 40 more)"),
        (SOLVED, 1, "it is 1"),
        (SOLVED, [True, SOLVED], "of length 2"),
        (PUZZLE, flat(SOLVED), "of length 81"),
        (PUZZLE, [*SOLVED[:8], SOLVED[8][1:]], "row 8 has length 8"),
        (PUZZLE, ["123456789"] * 9, "row 0 is '123456789'"),
        (PUZZLE, changed(SOLVED, 0, 0, True), "board[0][0] is True, not an int"),
        (PUZZLE, changed(SOLVED, 0, 0, "1"), "board[0][0] is '1', not an int"),
        (PUZZLE, changed(SOLVED, 0, 1, 9), "board[0][1] was given as 2, but is 9"),
        (changed(SOLVED, 0, 0, 4), None, "two 4s in row 0: board[0][0] and board[0][3]"),
    ],
)
def test_the_message_names_the_fault(leaves, returns, words):
    verdict = verdict_on(leaves, returns)
    assert not verdict.passed
    assert words in verdict.message


def test_none_means_no_solution_even_if_abandoned_guesses_fill_the_board():
    abandoned = changed(SOLVED, 0, 0, 4)
    assert verdict_on(abandoned, None, truth=False).passed
    assert not verdict_on(abandoned, True, truth=False).passed


@pytest.mark.parametrize("returns", [True, PUZZLE, [], 0, "no solution"])
def test_an_unsolvable_puzzle_takes_no_other_answer(returns):
    verdict = verdict_on(PUZZLE, returns, truth=False)
    assert not verdict.passed
    assert verdict.message.endswith("This puzzle has no solution, so return None.")


@pytest.mark.parametrize("seed", range(50))
def test_every_symmetry_passes_and_only_for_its_own_givens(seed):
    puzzle, solved = (as_board(disguised(flat(b), Random(seed))) for b in (PUZZLE, SOLVED))
    assert PROBLEM.judge(case_for(puzzle), solved).passed
    assert PROBLEM.judge(case_for([[0] * 9] * 9), solved).passed
    assert PROBLEM.judge(case_for(PUZZLE), solved).cause == "changes a given"


@pytest.mark.parametrize("value", [*range(-1, 11), 1.0, True, None, "1", [1]])
def test_every_change_to_one_cell_fails_and_is_marked(value):
    for row, col in CELLS:
        if repr(value) != repr(SOLVED[row][col]):
            verdict = PROBLEM.judge(case_for(), changed(SOLVED, row, col, value))
            assert not verdict.passed
            assert (row, col) in verdict.witness.faults


@pytest.mark.parametrize(
    ("board", "unit"),
    [
        ([[row + 1] * 9 for row in range(9)], "row"),
        ([SOLVED[0]] * 9, "column"),
        ([[(row + col) % 9 + 1 for col in range(9)] for row in range(9)], "box"),
    ],
)
def test_each_kind_of_unit_is_checked(board, unit):
    assert PROBLEM.judge(case_for([[0] * 9] * 9), board).cause == f"repeats a digit in a {unit}"


def picture_of(reply):
    return PROBLEM.picture(case_for(), PROBLEM.judge(case_for(), reply))


def test_the_picture_tells_givens_answers_and_faults_apart():
    marks = picture_of(SOLVED).marks
    assert marks[:2] == [Mark((0, 0), "1", Tone.ANSWER), Mark((0, 1), "2", Tone.GIVEN)]
    assert picture_of(changed(SOLVED, 0, 0, 4)).lines == [Line([(0, 0), (0, 3)], Tone.FAULT)]
    assert Mark((0, 1), "9", Tone.FAULT) in picture_of(changed(SOLVED, 0, 1, 9)).marks
    assert Mark((0, 0), "?", Tone.MISSING) in picture_of(changed(SOLVED, 0, 0, 0)).marks
    assert [mark.tone for mark in picture_of(None).marks] == [Tone.GIVEN] * 40


scalars = st.sampled_from([None, True, False, -1, 0, 5, 10, 2**63 - 1, 0.5, "", "x" * 20_000])
nested = st.recursive(
    scalars,
    lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from([IN_PLACE, "object"]), inner),
    max_leaves=12,
)
damaged = st.builds(changed, st.just(PUZZLE), st.integers(0, 8), st.integers(0, 8), nested)


@settings(derandomize=True, deadline=None, database=None, max_examples=300)
@given(nested | damaged | st.lists(nested, min_size=9, max_size=9), st.booleans())
def test_any_reply_gets_a_short_verdict_and_a_picture(board, in_place):
    verdict = PROBLEM.judge(case_for(), {IN_PLACE: board} if in_place else board)
    assert verdict.cause and 0 < len(verdict.message) < 400
    assert all(len(mark.text) <= 2 for mark in PROBLEM.picture(case_for(), verdict).marks)

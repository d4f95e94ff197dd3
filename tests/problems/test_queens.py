import runpy
from itertools import combinations, permutations, product
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grader.engine.yardstick import count_placements
from grader.generating import BadOption, Draw
from grader.picture import Axes, Line, Tone
from grader.problems.queens import PROBLEM
from reference.queens import counts, placements, solver, timed_counts, work

A000170 = [1, 1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712]
DRAW = Draw(Random(0), public=False)
PLACE = {case.args[0]: case for case in placements(DRAW, list(range(1, 14)))}
COUNT = {case.args[0]: case for case in counts(DRAW, list(range(11)))}


def is_safe(queens, n):
    return (
        len(queens) == n
        and all(0 <= row < n and 0 <= col < n for row, col in queens)
        and all(
            a != c and b != d and abs(a - c) != abs(b - d)
            for (a, b), (c, d) in combinations(queens, 2)
        )
    )


# Every solution, found by brute force, so every symmetry of each is here too.
SOLUTIONS = [
    queens
    for n in range(1, 8)
    for rows in permutations(range(n))
    if is_safe(queens := [(row, col) for col, row in enumerate(rows)], n)
]


def board(queens, n, queen, empty):
    return [[queen if (row, col) in queens else empty for col in range(n)] for row in range(n)]


def forms(queens, n):
    """`queens` is in column order. A form that cannot hold it is left out."""
    yield [[row, col] for row, col in queens]
    yield [[row + 1, col + 1] for row, col in reversed(queens)]
    if [col for _, col in queens] == list(range(len(queens))):
        yield [row for row, _ in queens]
        yield [row + 1 for row, _ in queens]
    for signs in (
        ("Q", "-"),
        ("Q ", "- "),
        ("q", "."),
        ("Q", " "),
        (1, 0),
        (True, False),
        ("Q", None),
    ):
        yield board(queens, n, *signs)
    lines = ["".join(line) for line in board(queens, n, "Q ", "- ")]
    yield from (lines, "\n".join(lines), "\n" + "\r\n".join(lines).replace(" ", "") + "\n")


def test_the_reference_counts_match_the_published_ones():
    assert [solver.nQueens(n) for n in range(13)] == A000170[:13]
    assert [entry.solutions for entry in work.BOARDS] == A000170


def test_the_reference_places_queens_wherever_they_fit():
    for n, case in PLACE.items():
        rows = solver.placeQueens(n)
        assert PROBLEM.judge(case, rows).passed
        assert rows is None if n in (2, 3) else is_safe(list(enumerate(rows)), n)


def test_every_solution_passes_in_every_form_with_one_answer():
    assert len(SOLUTIONS) == sum(A000170[1:8])
    for queens in SOLUTIONS:
        for reply in forms(queens, len(queens)):
            verdict = PROBLEM.judge(PLACE[len(queens)], reply)
            assert verdict.passed, reply
            assert verdict.answer == sorted(map(list, queens))


@settings(derandomize=True, deadline=None, database=None, max_examples=12)
@given(st.sampled_from(SOLUTIONS[1:]))
def test_moving_adding_or_removing_one_queen_fails_in_every_form(queens):
    n = len(queens)
    free = [square for square in product(range(n), repeat=2) if square not in queens]
    corrupted = [[*queens, square] for square in free]
    for index in range(n):
        before, after = queens[:index], queens[index + 1 :]
        corrupted += [before + after, *([*before, square, *after] for square in free)]
    for wrong in corrupted:
        assert not is_safe(wrong, n)
        for reply in forms(wrong, n):
            assert not PROBLEM.judge(PLACE[n], reply).passed, reply


def test_a_list_of_rows_passes_only_if_it_is_safe_from_0_or_from_1():
    for rows in product(range(-1, 6), repeat=4):
        safe = any(
            is_safe([(row - origin, col) for col, row in enumerate(rows)], 4) for origin in (0, 1)
        )
        assert PROBLEM.judge(PLACE[4], list(rows)).passed == safe, rows


@pytest.mark.parametrize(
    ("n", "reply", "words"),
    [
        (4, [0, 2, 1, 3], "The queens at (2,1) and (1,2) share a diagonal."),
        (4, [2, 4, 1, 2], "The queens at (2,1) and (2,4) share a row."),
        (4, [[0, 1], [1, 3], [2, 1], [3, 2]], "(0,1) and (2,1) share a column"),
        (4, [[0, 1], [0, 1], [2, 0], [3, 2]], "share a square"),
        (4, [1, 3, 0, 7], "(7,3) is off the 4×4 board"),
        (4, [-1, -1, -1, -1], "taken back"),
        (4, [[0] * 4] * 4, "0 queens, not 4. Were the queens taken back"),
        (4, "- Q -\n- - -\nQ - -", "Your board is 3×3, not 4×4."),
        (4, [True, 3, False, 2], "not a placement"),
        (4, True, "not a placement"),
        (4, None, "has a safe placement"),
        (1, [[0]], "0 queens, not 1"),
        (2, [[1, 0], [0, 1]], "(0,0) and (1,1) share a diagonal. A 2×2 board has no safe"),
        (3, [], "return None"),
        (3, 0, "return None"),
    ],
)
def test_a_wrong_placement_is_explained(n, reply, words):
    verdict = PROBLEM.judge(PLACE[n], reply)
    assert not verdict.passed
    assert words in verdict.message


@pytest.mark.parametrize("reply", [None, False])
def test_both_spellings_of_no_solution_are_one_answer(reply):
    verdict = PROBLEM.judge(PLACE[3], reply)
    assert (verdict.passed, verdict.answer) == (True, None)


def test_only_the_right_number_is_a_count():
    for n, case in COUNT.items():
        right = A000170[n]
        assert all(PROBLEM.judge(case, reply).passed for reply in (right, float(right)))
        for reply in right + 1, right - 1, right + 0.5, str(right), [right], True, False, None:
            assert not PROBLEM.judge(case, reply).passed, (n, reply)


@pytest.mark.parametrize(
    ("n", "reply", "words"),
    [
        (1, True, "yes/no version does, and for n = 1 that is the right answer"),
        (3, True, "yes/no version does, and for n = 3 that is the wrong answer"),
        (4, "- - Q - \nQ - - - \n- - - Q \n- Q - - ", "one-board version does. It is a safe"),
        (4, [0, 1, 2, 3], "one-board version does. The queens at (0,0) and (1,1)"),
        (0, "", "one-board version"),
        (3, None, "return 0"),
        (4, [[1, 3, 0, 2], [2, 0, 3, 1]], "a list of 2 solutions"),
        (5, "10", "not a number"),
    ],
)
def test_the_lectures_other_versions_are_recognised(n, reply, words):
    verdict = PROBLEM.judge(COUNT[n], reply)
    assert not verdict.passed
    assert words in verdict.message
    assert "count is what is timed" in verdict.message


def test_the_picture_marks_the_line_of_attack():
    picture = PROBLEM.picture(PLACE[4], PROBLEM.judge(PLACE[4], [0, 2, 1, 3]))
    assert picture.lines == [Line([(2, 1), (1, 2)], Tone.FAULT)]
    assert {mark.at: mark.tone for mark in picture.marks} == {
        (0, 0): Tone.ANSWER,
        (2, 1): Tone.FAULT,
        (1, 2): Tone.FAULT,
        (3, 3): Tone.ANSWER,
    }


def test_the_picture_has_no_axes_that_disagree_with_the_students_numbering():
    verdicts = [PROBLEM.judge(PLACE[4], rows) for rows in ([1, 3, 0, 2], [2, 4, 1, 3])]
    assert [PROBLEM.picture(PLACE[4], v).axes for v in verdicts] == [Axes.ROW_COLUMN, Axes.NONE]


@pytest.mark.parametrize("n", range(9))
def test_the_table_of_work_matches_a_recount(n):
    tries = comparisons = 0
    partial = [[]]
    for rows in partial:
        for row in range(n if len(rows) < n else 0):
            hits = (c for c, r in enumerate(rows, 1) if abs(r - row) in (0, len(rows) + 1 - c))
            hit = next(hits, 0)
            tries += 1
            comparisons += hit or len(rows)
            if not hit:
                partial.append([*rows, row])
    assert (work.BOARDS[n].tries, work.BOARDS[n].comparisons) == (tries, comparisons)


def test_baselines_follow_the_measured_cost_of_the_lectures_counter():
    cases = list(timed_counts(DRAW, [9, 10, 11, 12]))
    assert [case.baseline for case in cases] == pytest.approx([1, 5.14, 28.5, 171.5], rel=0.01)
    assert all(case.audit.floor == case.baseline / 300 for case in cases)


def test_the_starter_runs_the_same_instructions_as_the_yardstick():
    def instructions(code):
        return [code.co_code, *(instructions(c) for c in code.co_consts if hasattr(c, "co_code"))]

    starter = runpy.run_path(Path(__file__).parents[2] / "assignments/bonus/starter/queens.py")
    _, *inner = instructions(starter["nQueens"].__code__)
    assert starter["nQueens"](8) == 92
    assert all(function in instructions(count_placements.__code__) for function in inner)
    assert len(inner) == 2


def test_boards_with_no_placement_run_last():
    assert [case.id for case in placements(DRAW, [5, 3, 2, 4, 1])] == ["1", "4", "5", "2", "3"]


@pytest.mark.parametrize(
    ("generator", "sizes"),
    [
        (placements, [0]),
        (placements, [14]),
        (counts, [-1]),
        (counts, [11]),
        (counts, [4, 4]),
        (timed_counts, [8]),
        (timed_counts, [14]),
    ],
)
def test_a_size_that_cannot_be_graded_fairly_is_refused(generator, sizes):
    with pytest.raises(BadOption, match=f"^{sizes[0]} is"):
        list(generator(DRAW, sizes))

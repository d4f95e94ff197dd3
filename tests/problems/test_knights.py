from itertools import combinations, pairwise, product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grader.generating import BadOption, Draw
from grader.picture import Line, Mark, Tone
from grader.problems.knights import PROBLEM
from grader.suite import Audit, Case
from reference.knights import large_boards, no_tours, solver, tours, work

DRAW = Draw(Random(0), public=False)
GRID = [[1, 4, 7, 10], [12, 9, 2, 5], [3, 6, 11, 8]]
CLOSED = [
    [1, 28, 3, 12, 25, 10, 7, 16, 19, 22],
    [4, 13, 30, 27, 6, 15, 24, 21, 8, 17],
    [29, 2, 5, 14, 11, 26, 9, 18, 23, 20],
]
SHAPES = [(1, 1), (3, 4), (4, 3), (4, 5), (7, 3), (5, 5), (6, 6), (8, 9)]


def case_for(rows, cols):
    return Case(id="", function="knightsTour", args=[rows, cols], truth=work.has_tour(rows, cols))


def judge(rows, cols, reply):
    return PROBLEM.judge(case_for(rows, cols), reply)


def is_move(start, end):
    return sorted(abs(a - b) for a, b in zip(start, end, strict=True)) == [1, 2]


def is_tour(squares, rows, cols):
    return sorted(squares) == list(product(range(rows), range(cols))) and all(
        is_move(*move) for move in pairwise(squares)
    )


def as_grid(squares, rows, cols, first):
    numbers = {square: number for number, square in enumerate(squares, first)}
    return [[numbers.get((row, col), first - 1) for col in range(cols)] for row in range(rows)]


def as_lists(squares):
    return [[[row + origin, col + origin] for row, col in squares] for origin in (0, 1)]


def forms(squares, rows, cols):
    return as_lists(squares) + [as_grid(squares, rows, cols, first) for first in (0, 1)]


def symmetries(squares, rows, cols):
    for flip_rows, flip_cols, direction in product((False, True), (False, True), (1, -1)):
        image = [
            (rows - 1 - row if flip_rows else row, cols - 1 - col if flip_cols else col)
            for row, col in squares[::direction]
        ]
        yield image, rows, cols
        yield [(col, row) for row, col in image], cols, rows


def search_size(rows, cols, start):
    """The steps of an exhaustive search from one square, and whether it meets a tour."""
    board = list(product(range(rows), range(cols)))
    onward = [[index for index, end in enumerate(board) if is_move(at, end)] for at in board]
    steps, found, stack = 0, False, [(board.index(start), 1 << board.index(start))]
    while stack:
        square, visited = stack.pop()
        steps += 1
        found = found or visited.bit_count() == len(board)
        stack += [(to, visited | 1 << to) for to in onward[square] if not visited >> to & 1]
    return steps, found


def test_the_reference_finds_no_tour_exactly_where_none_is_known():
    for rows, cols in product(range(1, 8), repeat=2):
        short, long = sorted((rows, cols))
        none = (long > 1 and short <= 2) or (short, long) in [(3, 3), (3, 5), (3, 6), (4, 4)]
        assert work.has_tour(rows, cols) != none
        tour = solver.knightsTour(rows, cols)
        assert tour is None if none else is_tour(tour, rows, cols)


def test_the_reference_tours_every_large_board_that_can_be_set():
    for shape in work.fair_shapes(8, 20):
        for rows, cols in shape, shape[::-1]:
            assert is_tour(solver.knightsTour(rows, cols), rows, cols)


@pytest.mark.parametrize(("rows", "cols"), [*work.MOST_STEPS, (1, 1), (1, 6), (2, 5), (2, 20)])
def test_no_order_of_moves_or_starts_takes_more_than_the_tabled_steps(rows, cols):
    corner = product(range((rows + 1) // 2), range((cols + 1) // 2))
    searches = {start: search_size(rows, cols, start) for start in corner}
    everywhere = [
        searches[min(row, rows - 1 - row), min(col, cols - 1 - col)]
        for row, col in product(range(rows), range(cols))
    ]
    fruitless = sum(steps for steps, found in everywhere if not found)
    longest = max((steps for steps, found in everywhere if found), default=0)
    assert fruitless + longest <= work.most_steps(rows, cols) == work.most_steps(cols, rows)
    assert bool(longest) == work.has_tour(rows, cols)


@pytest.mark.parametrize("shape", SHAPES)
def test_every_symmetry_passes_in_every_form_with_one_answer(shape):
    for squares, rows, cols in symmetries(solver.knightsTour(*shape), *shape):
        for reply in forms(squares, rows, cols):
            verdict = judge(rows, cols, reply)
            assert verdict.passed, reply
            assert verdict.answer == [list(square) for square in squares]


def test_a_grid_of_whole_floats_is_a_grid():
    assert judge(3, 4, [[float(number) for number in row] for row in GRID]).passed


def test_only_a_closed_tour_may_repeat_its_first_square():
    closed, opened = judge(3, 10, CLOSED).answer, judge(3, 4, GRID).answer
    assert all(judge(3, 10, reply).passed for reply in as_lists([*closed, closed[0]]))
    for extra in [closed[-2]], closed[:2]:
        assert judge(3, 10, closed + extra).cause == "square visited twice"
    assert judge(3, 4, [*opened, opened[0]]).cause == "not a knight's move"


@settings(derandomize=True, deadline=None, database=None, max_examples=10)
@given(st.sampled_from(SHAPES[1:6]), st.integers(0, 15))
def test_each_single_corruption_fails_unless_it_leaves_a_tour(shape, symmetry):
    squares, rows, cols = list(symmetries(solver.knightsTour(*shape), *shape))[symmetry]
    for i, j in combinations(range(len(squares)), 2):
        swapped = list(squares)
        swapped[i], swapped[j] = squares[j], squares[i]
        for reply in forms(swapped, rows, cols):
            assert judge(rows, cols, reply).passed == is_tour(swapped, rows, cols), reply

    for i, square in enumerate(squares):
        others = [[], [square, square]]
        others += [[s] for s in product(range(-1, rows + 1), range(-1, cols + 1)) if s != square]
        for other in others:
            for reply in as_lists(squares[:i] + other + squares[i + 1 :]):
                assert not judge(rows, cols, reply).passed, reply

    area = rows * cols
    for (row, col), value in product(squares, [*range(-1, area + 2), None, "1", True, 1.5]):
        grid = as_grid(squares, rows, cols, 1)
        if repr(value) != repr(grid[row][col]):
            grid[row][col] = value
            assert not judge(rows, cols, grid).passed, grid


@pytest.mark.parametrize(
    ("shape", "reply", "words"),
    [
        ((3, 4), [[0, 0], [0, 3]], "move 1 to 2, from (0,0) to (0,3), is not a knight's move"),
        ((3, 4), [[3, 4], [1, 3], [1, 4]], "move 2 to 3, from (1,3) to (1,4), is not"),
        ((3, 4), [[0, 0], [1, 2], [0, 0]], "Moves 1 and 3 both land on (0,0)."),
        ((3, 4), [[0, 0], [-1, 2]], "Move 2, to (-1,2), is off the 3×4 board. Python accepts"),
        ((3, 4), [[0, 0], [1, 2]], "visits 2 of the 12 squares, and misses (0,1)"),
        ((3, 4), [[0, 0], [2, 1], [0, 2], [1, 0], [3, 1]], "Rows and columns are swapped"),
        ((3, 4), [], "Were the moves undone"),
        ((3, 4), [[0] * 4] * 3, "No square has the number 1"),
        ((3, 4), [[1, 4, 7, 10], [0, 9, 2, 5], [3, 6, 11, 8]], "stops one square short"),
        ((3, 4), [[1, 4, 7, 10], [12, 9, 2, 5], [3, 6, 4, 8]], "4 is on both (0,1) and (2,2)"),
        ((3, 4), [[1, 4, 7, 10], [12, 9, 2, 5], [3, 6, "-", 8]], "Square (2,2) holds '-'"),
        ((4, 3), GRID, "Your grid is 3×4, but the board is 4×3. Rows and columns are swapped"),
        ((3, 4), [3, 4], "not a tour"),
        ((3, 4), True, "not a tour"),
        ((3, 4), False, "the 3×4 board has a tour"),
        ((1, 1), [[2]], "No square has the number 1"),
        ((1, 1), [[0, 0], [0, 0]], "not a knight's move"),
        ((1, 2), [[0, 1]], "move 0 to 1, from (0,0) to (0,1)"),
        ((3, 2), [[1, 0], [0, 0], [0, 2]], "unfinished tour. The 3×2 board has no tour"),
        ((4, 4), [], "return None"),
        ((4, 4), 0, "You returned 0. The 4×4 board has no tour, so return None."),
    ],
)
def test_a_wrong_tour_is_explained(shape, reply, words):
    verdict = judge(*shape, reply)
    assert not verdict.passed
    assert words in verdict.message


@pytest.mark.parametrize("reply", [None, False])
def test_both_spellings_of_no_tour_are_one_answer(reply):
    verdict = judge(4, 4, reply)
    assert (verdict.passed, verdict.answer) == (True, None)


def test_the_picture_keeps_the_students_numbers_and_marks_the_first_illegal_move():
    grid = [[0, 3, 6, 9], [10, 8, 1, 4], [2, 5, 11, 7]]
    picture = PROBLEM.picture(case_for(3, 4), judge(3, 4, grid))
    assert [grid[row][col] for row, col in picture.route] == list(range(12))
    assert picture.first_number == 0
    assert picture.lines == [Line([(0, 3), (1, 0)], Tone.FAULT)]


def test_the_picture_marks_the_squares_that_were_missed():
    picture = PROBLEM.picture(case_for(2, 2), judge(2, 2, [[0, 0]]))
    assert picture.marks == [Mark(at, "", Tone.MISSING) for at in [(0, 1), (1, 0), (1, 1)]]


def test_small_boards_run_in_order_of_work_and_searched_tours_are_audited():
    cases = tours(DRAW, [(4, 5), (3, 8), (1, 1), (3, 4)])
    assert [case.id for case in cases] == ["1x1", "3x4", "3x8", "4x5"]
    assert [case.audit for case in cases[:2]] == [None, Audit(items=12, steps=4)]
    assert [case.audit for case in no_tours(DRAW, [(4, 4)])] == [None]


def test_large_boards_are_seeded_distinct_and_of_even_area():
    def boards(seed):
        return [tuple(case.args) for case in large_boards(Draw(Random(seed), public=False))]

    drawn = [boards(seed) for seed in range(30)]
    assert drawn[0] == boards(0)
    assert len(set(map(tuple, drawn))) > 25
    for shapes in drawn:
        areas = [rows * cols for rows, cols in shapes]
        assert len(set(areas)) == 5
        assert areas == sorted(areas)
        assert not any(area % 2 for area in areas)


@pytest.mark.parametrize(
    ("generator", "options", "words"),
    [
        (tours, {"boards": [(4, 4)]}, "has no tour"),
        (no_tours, {"boards": [(3, 4)]}, "has a tour"),
        (tours, {"boards": [(5, 5)]}, "choose from 1×1, 3×4, 3×7, 3×8, 4×5"),
        (no_tours, {"boards": [(2, 900)]}, "up to n = 20"),
        (tours, {"boards": [(0, 1)]}, "no squares"),
        (tours, {"boards": [(3, 4), (3, 4)]}, "twice"),
        (large_boards, {"smallest": 5}, "8 or more"),
        (large_boards, {"largest": 40}, "8 to 20"),
        (large_boards, {"count": 0}, "asked for 0"),
        (large_boards, {"smallest": 9, "largest": 9}, "0 boards"),
    ],
)
def test_a_board_that_cannot_be_graded_fairly_is_refused(generator, options, words):
    with pytest.raises(BadOption, match=words):
        list(generator(DRAW, **options))

"""The maze's judge, picture and generator."""

from itertools import combinations, pairwise, product
from random import Random

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grader.generating import Draw
from grader.picture import Line, Mark, Tone
from grader.problems.maze import PROBLEM
from grader.problems.maze.reading import bridges_in
from grader.suite import Case
from reference.maze import routes
from reference.maze.cases import MOST_PATHS

SEEDED = settings(derandomize=True, deadline=None, database=None, max_examples=60)

# o-o-o
# | | |
# S o-o   The route below goes north, east, south, east and south.
#     |
# o-o-G
LAYOUT = [[3, 3, 2], [0, 1, 2], [1, 1, 0]]
ROUTE = [(1, 0), (0, 0), (0, 1), (1, 1), (1, 2), (2, 2)]
MARKED = [[3, 2, 0], [0, 1, 2], [0, 0, 0]]
CASE = Case(id="", function="drawSolution", args=[LAYOUT, [1, 0], 40], truth=True)


def cases_for(seed):
    return list(routes(Draw(Random(seed), public=False)))


def line(spots, size=40):
    return [(n + 0.5) * size for row, col in spots for n in (col, row)]


def judge(pieces, case=CASE, marked=MARKED):
    lines = [line(piece, case.args[2]) for piece in pieces]
    return PROBLEM.judge(case, {"lines": lines, "marked": marked})


def walks(case):
    """Every simple path from the start, as the lecture's solver tries them in its worst order."""
    layout, start, _ = case.args
    bridges = bridges_in(layout)
    steps = sorted(bridges | {(b, a) for a, b in bridges})

    def extend(path):
        yield path
        if path[-1] != goal_of(case):
            for here, there in steps:
                if here == path[-1] and there not in path:
                    yield from extend([*path, there])

    return list(extend([tuple(start)]))


def goal_of(case):
    return len(case.args[0]) - 1, len(case.args[0][0]) - 1


def routes_in(case):
    return [path for path in walks(case) if path[-1] == goal_of(case)]


def neighbours(rows, cols):
    spots = list(product(range(rows), range(cols)))
    return [(a, b) for a, b in combinations(spots, 2) if abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1]


def test_of_all_drawings_on_a_small_maze_only_the_routes_pass():
    every = neighbours(3, 3)
    passing = {
        frozenset(drawn)
        for size in range(len(every) + 1)
        for drawn in combinations(every, size)
        if judge(drawn).passed
    }
    expected = {frozenset(tuple(sorted(step)) for step in pairwise(r)) for r in routes_in(CASE)}
    assert passing == expected
    assert len(expected) == 2


@SEEDED
@given(st.integers(0, 10**6))
def test_every_route_passes_however_it_is_cut_ordered_and_turned(seed):
    random = Random(seed)
    for case in cases_for(seed):
        for route in routes_in(case):
            cuts = [0, *(n for n in range(1, len(route)) if random.random() < 0.4), len(route)]
            pieces = [route[a : b + 1][:: random.choice((1, -1))] for a, b in pairwise(cuts)]
            pieces += random.choices(pieces, k=2)
            random.shuffle(pieces)
            verdict = judge(pieces, case, marked=None)
            assert verdict.passed, verdict.message
            assert verdict.answer == [list(spot) for spot in route]


@pytest.mark.parametrize("seed", range(5))
def test_one_bridge_more_or_fewer_fails(seed):
    for case in cases_for(seed):
        route = (routes_in(case) or [[]])[0]
        drawn = {tuple(sorted(step)) for step in pairwise(route)}
        assert judge(drawn, case).passed
        for bridge in neighbours(len(case.args[0]), len(case.args[0][0])):
            assert not judge(drawn ^ {bridge}, case).passed


def between(one, other, share):
    return tuple(a + (b - a) * share for a, b in zip(one, other, strict=True))


@pytest.mark.parametrize(
    "shares",
    [[(0, 0.5), (1, 0.5)], [(0.25, 0.75)], [(-0.1, 1.1)], [(0, 0), (0, 1)]],
    ids=["in halves", "from rim to rim", "with overhang", "with dots"],
)
def test_only_the_ink_counts(shares):
    pieces = [[between(*step, s) for s in ends] for step in pairwise(ROUTE) for ends in shares]
    assert judge(pieces).passed


def test_one_line_may_cover_several_bridges():
    assert judge([[(1, 0), (0, 0), (0, 2), (2, 2)]]).passed


@pytest.mark.parametrize(
    ("pieces", "words"),
    [
        ([[(r - 0.5, c - 0.5) for r, c in ROUTE]], "from x=0, y=40 to x=0, y=0"),
        ([[*ROUTE[:4], (2, 2)]], "does not run from island to island"),
        ([ROUTE, [(2, 2), (2, 3)]], "does not run from island to island"),
        ([ROUTE, [(0, 1), (0, 1.5)]], "does not run from island to island"),
        ([ROUTE, [(-1, 0), (-1, 1)]], "does not run from island to island"),
        ([ROUTE[:2], [(0, 0), (0, 0.45)], [(0, 0.6), (0, 1)], ROUTE[2:]], "does not run"),
        ([[(1, 0), (1, 2), (2, 2)]], "(1, 0) and (1, 1), where the maze has no bridge"),
        ([ROUTE[1:]], "(0, 0) and (1, 0) is marked as crossed, but was not drawn"),
        ([ROUTE, [(2, 0), (2, 1)]], "(2, 0) and (2, 1) was drawn, but is not on the marked route"),
        ([], "no line was drawn"),
    ],
)
def test_the_message_names_the_fault(pieces, words):
    verdict = judge(pieces)
    assert not verdict.passed
    assert words in verdict.message


@pytest.mark.parametrize(
    ("pieces", "words"),
    [
        ([ROUTE[1:]], "no drawn line leaves"),
        ([ROUTE[:3]], "only as far as island (0, 1)"),
        ([ROUTE, [(0, 1), (0, 2)]], "forks at island (0, 1)"),
        ([ROUTE, [(2, 2), (2, 1)]], "(2, 1) and (2, 2) was drawn as well"),
    ],
)
def test_without_good_flags_the_drawing_is_followed_from_the_start(pieces, words):
    verdict = judge(pieces, marked=LAYOUT)
    assert words in verdict.message
    assert all(line.tone != Tone.MISSING for line in PROBLEM.picture(CASE, verdict).lines)


def test_the_picture_marks_missing_and_stray_bridges():
    picture = PROBLEM.picture(CASE, judge([ROUTE[1:], [(2, 0), (2, 1)]]))
    assert [line for line in picture.lines if line.tone in (Tone.MISSING, Tone.FAULT)] == [
        Line([(0, 0), (1, 0)], Tone.MISSING),
        Line([(2, 0), (2, 1)], Tone.FAULT),
    ]
    assert len(picture.lines) == len(bridges_in(LAYOUT))
    assert {Mark((1, 0), "S", Tone.GIVEN), Mark((2, 2), "G", Tone.GIVEN)} < set(picture.marks)


numbers = st.integers(-50, 200) | st.sampled_from([20, 60, 100, 2**63 - 1, 1e308, 0.5, True])
junk = st.recursive(st.none() | numbers | st.text(max_size=2), st.lists, max_leaves=8)
grids = st.lists(st.lists(numbers, max_size=6), max_size=6)


@settings(SEEDED, max_examples=300)
@given(junk | st.fixed_dictionaries({"lines": grids | junk}, optional={"marked": grids | junk}))
def test_any_reply_gets_a_verdict_and_a_picture_within_the_maze(reply):
    verdict = PROBLEM.judge(CASE, reply)
    assert verdict.cause and verdict.message
    picture = PROBLEM.picture(CASE, verdict)
    assert all(-0.5 <= n <= 2.5 for line in picture.lines for at in line.through for n in at)


@pytest.mark.parametrize("seed", range(40))
def test_every_seed_is_fair_and_shows_the_starters_bug(seed):
    cases = {case.id: case for case in cases_for(seed)}
    for case in cases.values():
        assert case.truth is bool(routes_in(case))
        assert len(walks(case)) <= MOST_PATHS
    assert [case.size for case in cases.values()] == sorted(case.size for case in cases.values())
    assert [name for name, case in cases.items() if case.trivial] == ["at-the-goal", "no-route"]
    assert not cases["no-route"].truth
    assert len(routes_in(cases["loops"])) > 1
    for name in "small", "tall", "wide":
        [route] = routes_in(cases[name])
        assert len({(b[0] - a[0], b[1] - a[1]) for a, b in pairwise(route)}) == 4
        assert any(
            {(r, c + 1), (r + 1, c)} == {a, b}
            for a, (r, c), b in zip(route, route[1:], route[2:], strict=False)
        )


def test_a_seed_fixes_the_mazes():
    assert msgspec.json.encode(cases_for(1)) == msgspec.json.encode(cases_for(1))
    assert cases_for(1) != cases_for(2)

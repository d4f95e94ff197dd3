"""A reply can be forged, so these judges and pictures must take any plain data."""

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grader.assignment import load_assignment
from grader.builder import build_suite
from grader.problems.loading import load_problem

TASKS = build_suite(load_assignment("bonus"), only=["queens", "knights"]).tasks

small = st.integers(-2, 13)
scalars = st.one_of(
    small,
    st.none(),
    st.booleans(),
    st.integers(-(2**63), 2**63),
    st.floats(allow_nan=False, allow_infinity=False),
    st.text("Q-. 10\n²", max_size=30),
)
keys = st.sampled_from(["object", "0"])
anything = st.recursive(scalars, lambda inner: st.lists(inner) | st.dictionaries(keys, inner))
tables = st.tuples(st.integers(0, 5), st.sampled_from([small, st.integers(0, 3), scalars])).flatmap(
    lambda shape: st.lists(st.lists(shape[1], min_size=shape[0], max_size=shape[0]), max_size=13)
)


def check(task, reply):
    problem = load_problem(task.module)
    for case in (case for group in task.groups for case in group.cases):
        verdict = problem.judge(case, reply)
        assert verdict.passed != bool(verdict.message)
        assert len(verdict.message) < 500
        if picture := problem.picture(case, verdict):
            places = [mark.at for mark in picture.marks] + picture.route
            places += [place for line in picture.lines for place in line.through]
            assert all(0 <= row < picture.rows and 0 <= col < picture.cols for row, col in places)
            assert len(msgspec.json.encode(picture)) < 20_000


@pytest.mark.parametrize("task", TASKS, ids=lambda task: task.name)
@settings(derandomize=True, deadline=None, database=None, max_examples=300)
@given(reply=anything | tables | st.lists(small))
def test_any_reply_gets_a_verdict_and_a_picture_on_the_board(task, reply):
    check(task, reply)


@pytest.mark.parametrize("task", TASKS, ids=lambda task: task.name)
def test_the_largest_replies_get_a_short_verdict(task):
    for reply in [0] * 20_000, [[1, 2]] * 6_000, "Q" * 20_000, "Q\n" * 10_000, 1e308:
        check(task, reply)

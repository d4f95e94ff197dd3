"""The bishops judges accept every valid answer, name each fault, and never raise."""

import json
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grader.assignment import load_assignment
from grader.builder import build_suite
from grader.problems.bishops import PROBLEM
from grader.problems.loading import driver_source
from grader.suite import Case
from reference.bishops import solver as reference

SEEDED = settings(derandomize=True, deadline=None, database=None, max_examples=100)
ASSIGNMENT = load_assignment("bishops")


def cases(seed=None):
    [task] = build_suite(ASSIGNMENT, seed=seed).tasks
    return {case.id.removeprefix("bishops/"): case for g in task.groups for case in g.cases}


CASES = cases()
SANDBOXED = {}
exec(driver_source(PROBLEM), SANDBOXED)


def judged(case, reply):
    verdict = PROBLEM.judge(case, json.loads(json.dumps(reply, default=described)))
    if picture := PROBLEM.picture(case, verdict):
        places = [mark.at for mark in picture.marks]
        places += [at for line in picture.lines for at in line.through]
        assert all(0 <= row < picture.rows and 0 <= col < picture.cols for row, col in places)
    assert verdict.passed or verdict.message
    return verdict


def described(value):
    return {"object": repr(value)}


def driven(case, function):
    call = SimpleNamespace(function=case.function, args=case.args)
    return judged(case, SANDBOXED["drive"]({case.function: function}, call))


def on_board(n, m, truth=True):
    return Case(id="", function="bishops", args=[n, m], truth=truth)


@pytest.mark.parametrize("seed", range(10))
def test_the_reference_passes_and_unlocks_every_function(seed):
    answers = {function: set() for function in PROBLEM.functions}
    for case in cases(seed).values():
        verdict = driven(case, getattr(reference, case.function))
        assert verdict.passed, case
        if not case.trivial:
            answers[case.function].add(repr(verdict.answer))
    assert min(map(len, answers.values())) >= 2


@SEEDED
@given(st.integers(1, 9), st.tuples(*[st.booleans()] * 3), st.randoms(use_true_random=False))
def test_every_symmetry_and_order_passes_and_each_corruption_fails(n, flips, random):
    placed = reference.fullest_board(n)
    placed = [(n + 1 - x if flips[0] else x, n + 1 - y if flips[1] else y) for x, y in placed]
    placed = random.sample([s[::-1] if flips[2] else s for s in placed], len(placed))
    m = len(placed)
    assert judged(on_board(n, m), placed).passed
    assert judged(on_board(n, m), placed[1:]).cause == "the wrong number of bishops"
    assert judged(on_board(n, m), None).cause == "misses a solution"
    for outside in (0, 1), (1, n + 1), (-1, -1):
        assert judged(on_board(n, m), [outside, *placed[1:]]).cause == "a square off the board"
    extra = random.randint(1, n), random.randint(1, n)
    cause = "a square used twice" if extra in placed else "an unsafe placement"
    assert judged(on_board(n, m + 1, False), [*placed, extra]).cause == cause


def test_no_solution_and_no_bishops_are_different_answers():
    assert judged(on_board(3, 0), []).passed
    assert "the empty list" in judged(on_board(3, 0), None).message
    assert judged(on_board(3, 7, False), False).passed
    assert "return None" in judged(on_board(3, 7, False), []).message
    assert not judged(on_board(1, 1), [(True, True)]).passed
    assert not judged(CASES["most/1x1"], True).passed


def test_an_unsafe_placement_is_shown_with_its_three_bishops():
    case = CASES["safe/crowded-bishop-last"]
    verdict = judged(case, True)
    assert "(3, 3) shares a diagonal with both (1, 5) and (5, 5)" in verdict.message
    picture = PROBLEM.picture(case, verdict)
    assert {mark.at for mark in picture.marks if mark.tone == "fault"} == {(2, 2), (0, 0), (0, 4)}


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda states: (([*p[1:], p[0]], r[::-1]) for p, r in reversed(states)), ""),
        (lambda states: states[1:], "a safe extension is missing"),
        (lambda states: states + states[:1], "an extension listed twice"),
        (lambda states: [placed for placed, _ in states], "not a list of states"),
        (lambda states: None, "not a list of states"),
        (lambda states: [(p[1:], r) for p, r in states], "not a one-bishop extension"),
        (lambda states: [(p[:1], r) for p, r in states], "not a one-bishop extension"),
        (lambda states: [(p, r[1:]) for p, r in states], "wrong remaining"),
        (lambda states: [(p, r + p[:1]) for p, r in states], "wrong remaining"),
        (lambda states: [([(1, 2), *p[1:]], r) for p, r in states], "a square outside remaining"),
        (lambda states: [([(4, 4), *p[1:]], r) for p, r in states], "an unsafe placement"),
    ],
)
def test_steps(change, cause):
    case = CASES["steps/a-partner-is-taken"]
    assert driven(case, lambda state: change(reference.steps(state))).cause == cause


def found(p, state):
    return reference.search(p, [state])


def whole_board(p, state):
    squares = [(x, y) for x in range(1, 6) for y in range(1, 6) if (x, y) not in state[0]]
    return found(p, (state[0], squares))


def takes_bishops_back(p, state, s, k):
    result = s(placed := found(p, state))
    placed.clear()
    return result


SOLVABLE, UNSOLVABLE = "solver/backtrack-1", "solver/needs-squares-not-remaining"


@pytest.mark.parametrize(
    ("name", "solver", "cause"),
    [
        (SOLVABLE, takes_bishops_back, ""),
        (SOLVABLE, lambda p, state, s, k: found(p, state), "ignores s"),
        (UNSOLVABLE, lambda p, state, s, k: None, "ignores k"),
        (UNSOLVABLE, lambda p, state, s, k: k, "ignores k"),
        (SOLVABLE, lambda p, state, s, k: k() and s(found(p, state)), "calls both s and k"),
        (SOLVABLE, lambda p, t, s, k: s(found(p, t)) and s(found(p, t)), "calls s more than once"),
        (UNSOLVABLE, lambda p, state, s, k: k() and k(), "calls k more than once"),
        (SOLVABLE, lambda p, t, s, k: s(found(p, t)) and found(p, t), "drops the result of s"),
        (UNSOLVABLE, lambda p, state, s, k: k() and None, "drops the result of k"),
        (UNSOLVABLE, lambda p, state, s, k: type(k())("k"), "drops the result of k"),
        (SOLVABLE, lambda p, state, s, k: k(), "calls k though there is a solution"),
        (UNSOLVABLE, lambda p, t, s, k: s(whole_board(p, t)), "a square outside remaining"),
        (UNSOLVABLE, lambda p, t, s, k: s(t[0] + t[1][:2]), "an unsafe placement"),
        (UNSOLVABLE, lambda p, t, s, k: s(t[0] * 3), "a square used twice"),
        (UNSOLVABLE, lambda p, t, s, k: s(t[1]), "drops a placed bishop"),
        (SOLVABLE, lambda p, state, s, k: s(state[0]), "a placement that p rejects"),
        (SOLVABLE, lambda p, state, s, k: s(state), "a state instead of a placement"),
    ],
)
def test_the_continuation_contract(name, solver, cause):
    assert driven(CASES[name], solver).cause == cause


def test_search_must_look_at_every_state_and_at_p_itself():
    last = driven(CASES["search/only-the-last-state"], lambda p, states: found(p, states[0]))
    assert last.cause == "misses a solution"
    case = CASES["search/a-chosen-square"]
    count = case.args[0]["bishops"]
    by_count = driven(case, lambda p, states: found(lambda b: len(b) == count, states[0]))
    assert by_count.cause == "a placement that p rejects"
    with pytest.raises(TypeError, match="not a state"):
        driven(case, lambda p, states: p(states[0]))


NUMBERS = st.integers(-1, 6) | st.integers(-(2**63), 2**63)
SQUARES = st.lists(st.lists(NUMBERS, min_size=2, max_size=2), max_size=6)
PLAIN = st.recursive(
    st.none() | st.booleans() | NUMBERS | st.floats(-9, 9) | st.text(max_size=3) | SQUARES,
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(["object", "s", "k", "placement"]), inner)
        | st.fixed_dictionaries(
            {"s": st.just(1), "k": st.just(0), "passed_on": st.booleans(), "placement": inner}
        )
    ),
    max_leaves=6,
)


@settings(SEEDED, max_examples=100)
@given(PLAIN)
def test_any_reply_gets_a_verdict_and_a_short_message(reply):
    for case in CASES.values():
        assert len(judged(case, reply).message) < 600

"""The bishops reference against published values, brute force, and its own other style."""

import sys
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from reference.bishops.solver import bishops, mostBishops, safe, search, solver

PUBLISHED = [1, 4, 6, 8, 11, 14, 17, 20, 22, 24, 27, 30, 33, 36, 38, 40]
SEEDED = settings(derandomize=True, deadline=None, database=None, max_examples=100)


def board(n):
    return [(x, y) for x in range(1, n + 1) for y in range(1, n + 1)]


def by_the_rule(squares):
    return all(sum(abs(x - i) == abs(y - j) != 0 for i, j in squares) <= 1 for x, y in squares)


@pytest.mark.parametrize(("n", "most"), list(enumerate(PUBLISHED, 1)))
def test_the_published_table(n, most):
    assert mostBishops(n) == most
    assert bishops(n, most + 1) is None
    for m in (0, most // 2, most):
        placed = bishops(n, m)
        assert len(placed) == len(set(placed) & set(board(n))) == m
        assert by_the_rule(placed)


def test_brute_force_finds_no_ninth_bishop_on_4x4():
    assert not any(map(by_the_rule, combinations(board(4), 9)))


@SEEDED
@given(st.lists(st.sampled_from(board(6)), unique=True, max_size=9))
def test_safe_is_the_rule(squares):
    assert safe(squares) == by_the_rule(squares)


@SEEDED
@given(st.lists(st.sampled_from(board(4)), unique=True, min_size=1, max_size=6), st.integers(0, 6))
def test_both_styles_agree_with_brute_force(squares, m):
    state = squares[:1], squares[1:]
    exists = any(map(by_the_rule, (c for c in combinations(squares, m) if squares[0] in c)))

    def p(placed):
        return len(placed) == m

    for found in search(p, [state]), solver(p, state, list, lambda: None):
        assert (found is not None) == exists
        assert found is None or (p(found) and by_the_rule(found) and set(found) <= set(squares))


def test_the_continuation_style_finds_the_slides_own_answer():
    slides = "66 64 63 61 56 51 35 32 16 15 14 13 12 11"
    limit = sys.getrecursionlimit()
    sys.setrecursionlimit(100_000)
    try:
        found = solver(lambda placed: len(placed) == 14, ([], board(6)), list, lambda: None)
    finally:
        sys.setrecursionlimit(limit)
    assert " ".join(f"{x}{y}" for x, y in found) == slides

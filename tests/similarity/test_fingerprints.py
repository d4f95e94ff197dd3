import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.similarity.classes import compared, gradebook
from grader.similarity import fingerprint
from grader.similarity.fingerprints import MAX_STATEMENTS, decode
from tests.similarity.samples import TOUR, pairs


def links(text):
    return [function.links for function in decode(fingerprint({"a.py": text}))]


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("if a: b = 1; c = 2", "if (x):\n\ty=1  # it's (so\n\tz = 2"),
        ("a = [1, 2]", "a = [\n    1,\n    2,\n]"),
        ("a = b + c", "a = b + \\\n c"),
        ("a = 'x#'", 'a = rb"""\n"y\\"""\n"""'),
        ("def f(a):\n return a", "@cache\ndef g(b: int = 0) -> int:\n '''Doc.'''\n return (b)"),
        ("for i in range(n): t += i", "for i in xrange(0, n):\n print 'at', i\n t = t + i"),
        ("seen.add(board[i])", "self.seen.add(self.board[i])"),
        ("größe = 1", "size = 1"),
    ],
)
def test_the_same_code_written_differently(one, other):
    assert links(one) == links(other) != []


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("a[i] = i", "a[i] = j"),
        ("a = 1\nb = a", "a = 1\na = b"),
        ("a = b + 1", "a = b - 1"),
        ("a = len(b)", "a = abs(b)"),
    ],
)
def test_different_code(one, other):
    assert links(one) != links(other)


def test_functions_that_call_one_another_are_one_solver():
    text = "def a(): c()\ndef b(): b()\ndef c(): return 1\n"
    a, b, c = (function.solver for function in decode(fingerprint({"a.py": text})))
    assert a == c != b


@pytest.mark.parametrize(
    "unit",
    ["a", "(", "'", '"""a', "\\", "'\\", "\t", "\n", "a.", "a=", "def f():f()\n", "\0\ud800"],
)
def test_a_huge_hostile_file_is_bounded_and_hides_nothing_beside_it(unit):
    sources = {"a.py": unit * 1_000_000, "tour.py": TOUR}
    encoded = fingerprint(sources)
    assert sum(len(function.shapes) for function in decode(encoded)) <= MAX_STATEMENTS
    assert len(encoded) < 100_000
    assert pairs({"a": sources, "b": {"k.py": TOUR}}) == {("a", "b")}


@pytest.mark.parametrize("damage", ["x = (1,\n", "x = 'open\n", ")]}\n", "  bad indent\n"])
def test_a_syntax_error_does_not_hide_what_follows(damage):
    assert pairs({"a": {"k.py": damage + TOUR}, "b": {"k.py": TOUR}}) == {("a", "b")}


PIECES = ["def ", "f", "x", "if ", " ", "\n", "\r", "\f", *"()[]:;=.#\\'\"", '"""', TOUR]


@settings(derandomize=True, deadline=None, database=None, max_examples=150)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=40).map("".join))
def test_passages_lie_inside_any_text(text):
    students = {name: {"odd.py": text, "tour.py": TOUR} for name in "ab"}
    (pair,) = compared(gradebook(students)).similar
    assert 0 < pair.share <= 1
    for passage, _ in pair.passages:
        lines = students["a"][passage.file].count("\n") + 1
        assert 1 <= passage.first_line <= passage.last_line <= lines

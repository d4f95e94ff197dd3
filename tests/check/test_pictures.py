from hypothesis import given, settings
from hypothesis import strategies as st

from grader.outputs.terminal_picture import LARGEST, draw
from grader.outputs.terminal_text import encodable, plain_text
from grader.picture import Axes, Ground, Line, Mark, Picture, Tone
from grader.problems import Verdict
from grader.problems.bishops.picture import picture as bishops_picture
from grader.suite import Case


def drawn(**parts):
    return plain_text(draw(Picture(caption="", **parts))).split("\n")


def test_a_line_of_attack_crosses_the_squares_between():
    marks = [Mark((0, 2), "Q", Tone.FAULT), Mark((2, 0), "Q", Tone.FAULT), Mark((2, 2), "Q")]
    lines = [Line([(0, 2), (2, 0)], Tone.FAULT)]
    assert drawn(rows=3, cols=3, marks=marks, lines=lines, axes=Axes.XY) == [
        "3   -  - [Q]",
        "2   -  x  -",
        "1  [Q] -  Q",
        "    1  2  3",
        "x [ ] wrong",
    ]


def test_a_route_keeps_its_numbers_under_a_fault():
    marks = [Mark((0, 1), tone=Tone.FAULT), Mark((0, 2), tone=Tone.MISSING)]
    assert drawn(
        rows=1, cols=3, route=[(0, 0), (0, 1)], first_number=9, marks=marks, axes=Axes.NONE
    ) == ["9 [10](  )", "[ ] wrong   ( ) missing"]


def test_every_kind_of_bridge_differs_without_colour_or_unicode():
    tones = [Tone.GUIDE, Tone.ANSWER, Tone.MISSING, Tone.FAULT]
    lines = [Line([(0, col), (0, col + 1)], tone) for col, tone in enumerate(tones)]
    marks = [Mark((0, col), tone=Tone.GIVEN) for col in range(5)]
    picture = drawn(rows=1, cols=5, ground=Ground.NONE, axes=Axes.NONE, marks=marks, lines=lines)
    assert encodable(picture[0], "ascii") == "o---o===o???oxxxo"


def test_a_huge_picture_is_left_to_the_report():
    [line] = drawn(rows=10**6, cols=10**6)
    assert "too large" in line


places = st.tuples(*[st.integers(-3, 12) | st.floats(-1e9, 1e9)] * 2)
tones = st.sampled_from(Tone)


@settings(derandomize=True, deadline=None, database=None, max_examples=100)
@given(
    rows=st.integers(0, 10),
    cols=st.integers(0, 10),
    ground=st.sampled_from(Ground),
    axes=st.sampled_from(Axes),
    marks=st.lists(st.builds(Mark, places, st.text(max_size=20), tones), max_size=5),
    lines=st.lists(st.builds(Line, st.lists(places, max_size=4), tones), max_size=4),
    route=st.lists(places, max_size=5),
)
def test_any_picture_is_drawn_small_and_printable(**parts):
    lines = drawn(**parts)
    assert len(lines) <= LARGEST
    assert all(line.replace("\t", "").isprintable() and len(line) < 600 for line in lines)


def test_remaining_squares_differ_from_a_bishops_diagonals():
    case = Case(id="", function="steps", args=[[[[1, 1]], [[2, 2], [1, 3]]]])
    board = plain_text(draw(bishops_picture(case, Verdict()))).split("\n")
    assert [line.split()[1:] for line in board[:3]] == [list("+-·"), list("-+-"), list("♝--")]

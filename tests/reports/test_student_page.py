import html
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from grader.outputs.html.highlight import highlighted_lines
from grader.outputs.html.listing import MAX_LINES
from grader.outputs.html.student import render_student
from grader.results import Adjustment, GroupResult, Speed, Status
from tests.reports import records
from tests.reports.records import flag, gradebook, page_text, student_page, submission


def text_of(result, **options):
    return page_text(student_page(gradebook([result], **options), result))


def advice(result):
    return text_of(result).partition("Fix this next")[2].partition("See the details")[0]


def with_problems(**problems):
    made = submission("ada", 2, 1)
    return replace(made, problems=made.problems | problems)


def not_attempted():
    cases = [
        records.case(each.id, Status.MISSING, "No knightsTour.") for each in records.knights().cases
    ]
    group = GroupResult(name="tours", score=0, max_score=10, reason="No knightsTour.")
    return replace(records.knights(), score=0, cases=cases, groups=[group], attempted=False)


def test_nothing_of_the_staff_or_of_classmates_shows():
    private = [flag(kind, f"private {kind}") for kind in ("similar", "group", "roster")]
    mine = submission("mine", flags=[*private, flag("late", "Two hours late.")])
    book = gradebook([mine, submission("theirs")], similar=[records.pair("mine", "theirs")])
    page = student_page(book, mine)
    assert "Two hours late." in page
    for secret in ("private", "theirs", "similar", str(records.SEED)):
        assert secret not in page


def test_the_page_depends_on_nothing_else_in_the_book():
    book = records.small_class()
    run = replace(book.run, seed=1, finished="later", python="4")
    bare = replace(book, run=run, submissions=[], students=[], similar=[], unused=[])
    first = book.submissions[0]
    assert render_student(bare, first, book.students[:2]) == student_page(book, first)


def test_the_smallest_failure_comes_before_speed():
    assert "4x5 board Move 10 to 11 is not a knight's move." in advice(submission("ada", 1, 4))


def test_begun_work_is_mended_before_new_work_is_started():
    wrong = records.case("queens/counts/6", Status.WRONG, "You counted 5.")
    broken = replace(records.queens(1), cases=[wrong])
    assert "You counted 5." in advice(with_problems(queens=broken, knights=not_attempted()))
    assert "make a start" in advice(with_problems(knights=not_attempted()))


def test_a_missing_function_is_said_once_for_its_problem():
    text = text_of(with_problems(knights=not_attempted()))
    assert "not attempted 0 / 10 No knightsTour. Your code" in text


def test_the_chart_places_the_solver_among_the_tiers():
    text = text_of(submission("ada", 2.0))
    assert (
        "The lecture's counter 120 ms 1× For 1 point 80 ms 1.5× Your code 60 ms 2× "
        "For 2 points 50 ms 2.4× For 2.5 points 12 ms 10×"
    ) in text
    assert "For 2 points, finish in 50 ms: 17% less time than now." in advice(
        submission("ada", 2.0)
    )


def test_a_stopped_measurement_has_no_made_up_time():
    slow = records.queens(1)
    stopped = replace(
        slow.groups[1], speed=Speed(speedup=None, cpu_seconds=0.1, baseline_seconds=0.12)
    )
    cases = [records.case("queens/speed/10", Status.TIMEOUT)]
    text = text_of(with_problems(queens=replace(slow, cases=cases, groups=[stopped])))
    assert "Your code, stopped under 1.5× The lecture's counter 1× For 1 point 1.5×" in text
    assert "finish in" not in text


def test_code_in_a_message_is_set_as_code_and_stays_text():
    result = submission("ada", flags=[flag("late", "See `a<b`.")])
    assert "See <code>a&lt;b</code>." in student_page(gradebook([result]), result)


def test_full_marks_and_no_grade():
    assert "Nothing to fix" in text_of(submission("ada"))
    text = text_of(
        submission("ada", score=None, problems={}, flags=[flag("ungraded", "Disk full.")])
    )
    assert "Not graded" in text and "Disk full." in text and "/ 13" not in text


def test_the_headline_is_the_adjusted_grade():
    result = submission("ada")
    change = Adjustment(kind="override", message="See me.", problem="queens", points=-2)
    student = replace(records.grades(result)[0], total=11, adjustments=[change])
    text = text_of(result, students=[student])
    assert "ada 11 / 13" in text
    assert "The code itself earned 13." in text and "override −2 See me." in text


@pytest.mark.parametrize(
    ("options", "unconfined", "own"),
    [
        ({}, False, False),
        ({"confinement": "none"}, True, False),
        ({"confinement": "none", "seed": None}, False, True),
    ],
)
def test_the_page_says_how_far_to_trust_it(options, unconfined, own):
    text = text_of(submission("ada"), **options)
    assert ("without a sandbox" in text, "staff's cases differ" in text) == (unconfined, own)


def test_invisible_characters_are_spelled_out():
    book = records.class_with_text("a\x00\x1b\u202e\ud800b")
    page = student_page(book, book.submissions[0])
    assert r"a\x00\x1b\u202e\ud800b" in page
    assert page.replace("\n", "").isprintable()


@pytest.mark.parametrize("source", ["", "x = 1", "x = 1\n" * 9])
def test_a_line_beyond_the_kept_source_is_named_without_a_link(source):
    result = submission("ada", 2, 2, sources={"knights.py": source})
    page = student_page(gradebook([result]), result)
    assert "knights.py, line 10" in page and 'href="#knights.py' not in page


def test_a_very_long_file_is_cut_and_says_so():
    text = text_of(submission("ada", sources={"a.py": "x\n" * (MAX_LINES + 7)}))
    assert "The other 7 lines are not shown." in text


def test_highlighting_tells_comments_from_strings():
    assert highlighted_lines('def f(): return "#<" # it\'s\n"""if\n\\""" """ or 1.5\n') == [
        "<span class=k>def</span><span class=d> f</span>(): <span class=k>return</span> "
        "<span class=s>&#34;#&lt;&#34;</span> <span class=c># it&#39;s</span>",
        "<span class=s>&#34;&#34;&#34;if</span>",
        "<span class=s>\\&#34;&#34;&#34; &#34;&#34;&#34;</span> <span class=k>or</span> "
        "<span class=n>1.5</span>",
    ]


PIECES = [*"\"'\\\n#&<>; x1", '"""', "'''", "def ", "if", "&#34;", "</span>"]


@settings(derandomize=True, deadline=None, database=None, max_examples=300)
@given(st.lists(st.sampled_from(PIECES)).map("".join))
def test_highlighting_keeps_every_character_on_its_line(source):
    lines = highlighted_lines(source + "\n")
    # Each piece is unescaped alone, so a tag in the middle of an entity would show.
    pieces = [re.split(r"<span class=\w>|</span>", line) for line in lines]
    assert ["".join(map(html.unescape, each)) for each in pieces] == source.split("\n")
    assert all(line.count("<") == 2 * line.count("</span>") for line in lines)

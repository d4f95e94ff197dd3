import pytest
from msgspec.structs import replace

from grader.outputs.html.overview import distributions, leaderboards, mistakes
from grader.outputs.html.pairs import MAX_PAIRS, SOURCE_BUDGET
from grader.outputs.html.staff import render_index
from grader.results import FlagKind, Status
from tests.reports import records
from tests.reports.records import flag, gradebook, page_text, small_class, submission


@pytest.mark.parametrize("kind", FlagKind)
def test_every_kind_of_flag_is_queued_with_evidence_and_an_override(kind):
    flagged = submission("ada", members=["a,b"], flags=[flag(kind, "The evidence.", "queens")])
    queue = page_text(render_index(gradebook([flagged]))).partition("Grades Find")[0]
    assert 'The evidence. "a,b",queens,3,Reviewed by staff' in queue


def test_work_that_counts_for_nobody_still_has_an_override_line():
    counted, displaced = (
        submission("ada"),
        submission("second", 1, 4, members=["ada"], flags=[flag("group")]),
    )
    book = gradebook([counted, displaced], students=records.grades(counted))
    assert "Evidence. ada,total,13," in page_text(render_index(book))


def test_an_override_line_is_no_formula():
    flagged = submission("=1+1", flags=[flag("late")])
    assert " '=1+1,total,13," in page_text(render_index(gradebook([flagged])))


def test_the_run_and_the_rest_of_the_class_are_described():
    text = page_text(render_index(small_class()))
    for fact in (
        f"Seed {records.SEED}",
        "Confinement landlock",
        "Yardstick 22 ms",
        "notes.pdf : not Python",
        "no submission. absent",
        "s1 Zoë Example gets 3.15 (late)",
    ):
        assert fact in text
    assert "without a sandbox" not in text


def test_a_class_with_no_grades_still_has_a_page():
    book = gradebook([submission("ada", score=None, problems={})], confinement="none")
    text = page_text(render_index(book))
    assert "without a sandbox" in text and "ada – – –" in text


def test_a_cause_counts_each_submission_once():
    found = [(each.cause, [made.id for made in each.made_by]) for each in mistakes(small_class())]
    assert found == [("illegal move", ["team10", "team2"]), ("IndexError", ["team10"])]


def test_missing_a_speed_tier_is_not_a_mistake():
    slow = replace(records.queens(1), cases=[records.case("queens/speed/10", Status.TIMEOUT)])
    assert mistakes(gradebook([submission("ada", problems={"queens": slow})])) == []


def test_a_suspected_table_does_not_lead_the_board():
    [board] = leaderboards(small_class())
    assert [leader.id for _, leader in board.leaders] == ["fast", "team2", "team10"]
    assert board.left_out == 1


def test_bands_keep_zero_and_full_marks_apart_and_leave_out_the_ungraded():
    scores = [None, 0, 0.1, 2.59, 2.6, 6, 7, 12.99, 13, 13]
    total = distributions(gradebook([submission(str(n), score=s) for n, s in enumerate(scores)]))[0]
    assert {bar.label: bar.size for bar in total.bars} == {
        "13": 2,
        "10.4 to <13": 1,
        "7.8 to <10.4": 0,
        "5.2 to <7.8": 2,
        "2.6 to <5.2": 1,
        "under 2.6": 2,
        "0": 1,
    }
    assert total.median == 6


def test_side_by_side_source_is_bounded_and_no_flag_is_lost():
    book = records.large_class(MAX_PAIRS + 50)
    last = submission("last", flags=[flag("similar", "Beyond the listed pairs.")])
    book = replace(
        book,
        submissions=[*book.submissions, last],
        similar=[*book.similar, records.pair("last", "student0", 0.5)],
    )
    page = render_index(book)
    code = sum(len(part.partition("</div></div>")[0]) for part in page.split('class="code">')[1:])
    assert SOURCE_BUDGET / 2 < code < SOURCE_BUDGET * 1.05
    assert page.count('class="pair"') == MAX_PAIRS
    assert "Beyond the listed pairs." in page

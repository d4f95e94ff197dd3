"""What a sound assignment.yaml builds."""

import msgspec
import pytest

from grader.assignment import load_assignment
from grader.builder import build_suite
from grader.errors import UsageError
from grader.suite import Suite


def built(copy, **options):
    return build_suite(load_assignment(copy.path), **options)


def group(suite, name):
    return next(group for group in suite.tasks[0].groups if group.name == name)


@pytest.mark.parametrize(("name", "points"), [("bonus", 20), ("bishops", 10)])
def test_a_shipped_suite_survives_json(name, points):
    suite = build_suite(load_assignment(name))
    assert suite.points == points
    assert msgspec.json.decode(msgspec.json.encode(suite), type=Suite) == suite


def test_only_changes_no_case():
    bonus = load_assignment("bonus")
    whole = {task.name: task for task in build_suite(bonus).tasks}
    assert build_suite(bonus, only=["sudoku", "maze"]).tasks == [whole["maze"], whole["sudoku"]]
    with pytest.raises(UsageError, match="Did you mean `sudoku`"):
        build_suite(bonus, only=["soduku"])


def test_the_public_suite_owes_nothing_to_the_staff_seed(colouring):
    staff, public = built(colouring), built(colouring, public=True)
    assert built(colouring) == staff != public
    assert built(colouring, seed=0) != public
    colouring.edit("seed: 6", "seed: 5")
    assert built(colouring) != staff
    assert built(colouring, public=True) == public


def test_editing_one_group_leaves_the_others_cases(colouring):
    before = built(colouring)
    colouring.edit("[5, 6, 7, 8, 9, 10]", "[4, 5]")
    assert group(built(colouring), "impossible") == group(before, "impossible")


def test_time_limits_can_be_set_and_scaled(bishops):
    before = built(bishops)
    bishops.edit("cases: safety", "cases: safety\n        limit: 50")
    bishops.edit("cases: no_placements", "cases: no_placements\n        limit_scale: 2")
    bishops.edit(
        "        tiers:", "        baseline: 10\n        baseline_scale: 3\n        tiers:"
    )
    after = built(bishops)
    assert {case.limit for case in group(after, "safe").cases} == {50}
    doubled = [2 * case.limit for case in group(before, "none").cases]
    assert [case.limit for case in group(after, "none").cases] == doubled
    assert group(after, "speed").cases[0].baseline == 30


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("points: 3", 'points: "3"'),
        ("points: 3", "points: 3e0"),
        ("points: 3", "<<: {points: 3, label: overridden}"),
        ("[5, 6, 7, 8, 9, 10]", "[10, 9, 8, 7, 6, 5]"),
        ("9, 10]", "9, 010]"),
        ("problems:", "allowed_packages:\nlimits:\ncourse:\nproblems:"),
    ],
)
def test_other_spellings_mean_the_same(colouring, old, new):
    before = built(colouring)
    colouring.edit(old, new)
    assert built(colouring) == before


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_on_windows_means_the_same(bishops, encoding):
    before = built(bishops)
    path = bishops.path / "assignment.yaml"
    path.write_text(path.read_text("utf-8"), encoding, newline="\r\n")
    assert built(bishops) == before


def test_text_stays_as_it_was_typed(colouring):
    colouring.edit("title: Graph colouring", "title: 2027.10")
    colouring.edit("label: Knows when it cannot", "label: No")
    suite = built(colouring)
    assert (suite.title, group(suite, "impossible").label) == ("2027.10", "No")


def test_a_folder_never_silently_stands_in_for_a_shipped_name(bishops, monkeypatch):
    monkeypatch.chdir(bishops.path.parent)
    with pytest.raises(UsageError, match=r"Name the one you mean: \./bishops"):
        load_assignment("bishops")
    assert load_assignment("./bishops").directory == bishops.path
    assert load_assignment("bishops/assignment.yaml").directory == bishops.path
    with pytest.raises(UsageError, match="Did you mean `bonus`"):
        load_assignment("bonsu")

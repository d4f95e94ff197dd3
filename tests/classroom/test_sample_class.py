"""The sample class, through the real command."""

import csv
import json

import pytest

from tests.support import ROOT, grade, results

SCORES = {
    "demos-and-missing-imports": {"queens": 0.5},
    "endless-loop": {},
    "fast": {"maze": 2, "queens": 3, "knights": 7.5, "sudoku": 7.5},
    "lookup-table": {},
    "one-file-for-everything": {"queens": 2.5, "knights": 6, "sudoku": 6},
    "plain-backtracking": {"maze": 2, "queens": 0.5, "knights": 6, "sudoku": 6},
    "python-2": {},
    "sudoku-forgets-the-boxes": {"sudoku": 1.93},
    "untouched-starter": {},
    "wrong-tour": {},
}


@pytest.fixture(scope="module")
def out(tmp_path_factory):
    out = tmp_path_factory.mktemp("reports")
    run = grade(ROOT / "submissions", "--out", out)
    assert run.returncode == 0, run.stderr
    assert all(name in run.stdout for name in SCORES)
    return out


def test_each_example_gets_its_score(out):
    earned = {
        name: {problem: p["score"] for problem, p in result["problems"].items() if p["score"]}
        for name, result in results(out).items()
    }
    assert earned == SCORES


def test_every_point_withheld_has_a_reason(out):
    problems = [p for result in results(out).values() for p in result["problems"].values()]
    groups = [group for problem in problems for group in problem["groups"]]
    assert all(group["reason"] for group in groups if group["score"] < group["max_score"])
    cases = [case for problem in problems for case in problem["cases"]]
    assert all(case["message"] for case in cases if case["verdict"] != "pass")


def test_grades_csv_has_a_row_per_student(out):
    with (out / "grades.csv").open(encoding="utf-8-sig") as stream:
        totals = {row["student"]: float(row["total"]) for row in csv.DictReader(stream)}
    assert totals["fast"] == 20
    assert totals["example-a"] == totals["example-b"] == 14.5


def test_results_json_has_the_documented_shape(out):
    book = json.loads((out / "results.json").read_text())
    assert (book["format"], book["assignment"]) == (1, "bonus")
    wanted = {"problem": "knights", "function": "knightsTour", "args": [3, 4]}
    assert wanted.items() <= book["cases"]["knights/tours/3x4"].items()
    for result in book["submissions"]:
        assert {"id", "members", "score", "max_score", "report", "flags"} <= result.keys()
        assert (out / result["report"]).is_file()
        for case in result["problems"]["knights"]["cases"]:
            assert {"id", "verdict", "message", "cpu_seconds"} <= case.keys()


def test_a_wrong_tour_is_explained_and_drawn(out):
    cases = results(out)["wrong-tour"]["problems"]["knights"]["cases"]
    failure = next(case for case in cases if "not a knight's move" in case["message"])
    assert failure["picture"]["route"]
    assert "<svg" in (out / "students" / "wrong-tour.html").read_text()


def test_after_two_timeouts_larger_cases_are_skipped(out):
    cases = results(out)["endless-loop"]["problems"]["sudoku"]["cases"]
    verdicts = [case["verdict"] for case in cases]
    assert 2 <= verdicts.count("timeout") <= 4
    assert "skipped" in verdicts

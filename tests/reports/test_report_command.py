import html
import json
import re
import shutil

import msgspec
import pytest

from grader.errors import UsageError
from grader.outputs.results_file import read_results
from tests.reports.records import small_class
from tests.support import ROOT, grade, write_class

SAVED = msgspec.json.encode(small_class()).decode()


def outputs(folder):
    """Without the pages' stamps, which like the JSON text may tell 0 from 0.0."""
    texts = ["index.html", "grades.csv", "students/ada.html"]
    return [
        json.loads((folder / "results.json").read_bytes()),
        *((folder / name).read_bytes().partition(b"</html>")[0] for name in texts),
    ]


def student_totals(folder):
    return {row.student: row.total for row in read_results(folder / "results.json").students}


def test_every_output_comes_back_from_results_alone(tmp_path):
    wrong = (ROOT / "assignments/bonus/solutions/knights/straight_moves.py").read_text("utf-8")
    write_class(tmp_path / "class", {"ada": {"knights.py": wrong}})
    assert grade("class", "--only", "knights", cwd=tmp_path).returncode == 0
    out = tmp_path / "reports"
    graded = outputs(out)
    assert b"<svg" in (out / "students/ada.html").read_bytes()
    for gone in (tmp_path / "class", out / "students", out / ".grade"):
        shutil.rmtree(gone)
    (out / "index.html").unlink()

    assert grade("report", cwd=tmp_path).returncode == 0
    assert outputs(out) == graded
    assert grade("report", out / "results.json", "--out", tmp_path / "copy").returncode == 0
    assert outputs(tmp_path / "copy") == graded


def test_a_page_name_in_the_file_cannot_leave_the_folder(tmp_path):
    (tmp_path / "results.json").write_text(SAVED.replace("students/fast", "../fast"), "utf-8")
    assert grade("report", tmp_path, "--out", tmp_path / "out").returncode == 0
    assert list(tmp_path.rglob("fast.html")) == [tmp_path / "out/students/fast.html"]


def test_an_old_copy_does_not_replace_the_current_results(tmp_path):
    (tmp_path / "old.json").write_text(SAVED, "utf-8")
    (tmp_path / "results.json").write_text(current := SAVED.replace("fast", "quick"), "utf-8")
    run = grade("report", tmp_path / "old.json")
    assert run.returncode == 2 and "--out" in run.stderr
    assert (tmp_path / "results.json").read_text("utf-8") == current


def test_a_missing_file_is_a_usage_error(tmp_path):
    run = grade("report", tmp_path)
    assert run.returncode == 2 and "results.json: no such file" in run.stderr


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("", "not a results file"),
        ("student,total", "not a results file"),
        (SAVED[:500], "truncated"),
        ('{"score": 1, "tests": []}', "missing required field `format`"),
        ('{"format": 2, "else": []}', "format 2.*Upgrade"),
        ('{"format": 1, "x": ' + "[" * 1_000_000, "not a results file"),
        (SAVED.replace('"score":3.5', '"score":"3.5"'), r"submissions\[0\].score"),
        (SAVED.replace('"id":"knights/tours/3x4"', '"id":"x"'), "'team10': 'x' is not in `cases`"),
        (SAVED.replace('"name":"tours"', '"name":"x"'), "the group 'x'"),
        (SAVED.replace('"id":"fast"', '"id":"table"'), "2 submissions have the id 'table'"),
        (SAVED.replace('"rows":3', '"rows":3000000000'), "impossible size"),
    ],
    ids=range(11),
)
def test_a_wrong_file_is_refused_with_its_cause(tmp_path, text, complaint):
    (tmp_path / "results.json").write_text(text, "utf-8")
    with pytest.raises(UsageError, match=complaint):
        read_results(tmp_path / "results.json")


def test_an_editor_may_save_the_file_again(tmp_path):
    path = tmp_path / "results.json"
    path.write_text(json.dumps(json.loads(SAVED), indent=2), "utf-8-sig", newline="\r\n")
    assert read_results(path) == small_class()


def test_pasted_override_lines_are_accepted_and_change_no_grade(tmp_path):
    table = (ROOT / "assignments/bonus/solutions/queens/lookup_table.py").read_text("utf-8")
    write_class(tmp_path / "class", {"=lee, ada": {"queens.py": table}})
    command = ("class", "--only", "queens")
    assert grade(*command, cwd=tmp_path).returncode == 0
    out = tmp_path / "reports"
    before = student_totals(out)
    [line] = re.findall('"copyable"><pre>(.*?)</pre>', (out / "index.html").read_text("utf-8"))
    (tmp_path / "overrides.csv").write_text(html.unescape(line), "utf-8")

    run = grade(*command, "--overrides", "overrides.csv", cwd=tmp_path)
    assert run.returncode == 0, run.stderr
    assert student_totals(out) == before == {"=lee, ada": 0.5}
    assert "Reviewed by staff" in next(out.glob("students/*")).read_text("utf-8")

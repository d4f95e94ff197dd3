"""Bad usage gets a message and exit code 2; a bad submission never stops the class."""

import pytest

from tests.support import grade, grade_class


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["absent"], "no such folder"),
        (["empty"], "holds no submission"),
        (["class", "--only", "queen"], "no problem `queen`"),
        (["class", "--assignment", "bonsu"], "neither a folder"),
        (["class", "--jobs", "0"], "at least 1"),
        (["class", "--out", "class/a.py/out"], "a.py"),
        ([], "PATH"),
    ],
)
def test_bad_usage(tmp_path, arguments, words):
    (tmp_path / "empty").mkdir()
    (tmp_path / "class").mkdir()
    (tmp_path / "class" / "a.py").write_text("pass")
    run = grade(*arguments, cwd=tmp_path)
    assert run.returncode == 2
    assert words in run.stderr
    assert "Traceback" not in run.stderr


def test_empty_and_odd_submissions_are_graded_with_a_reason(tmp_path):
    submissions = {
        "empty": {},
        "blank": {"queens.py": ""},
        "binary": {"queens.py": bytes(range(256))},
        "long-line": {"queens.py": "x = [" + "1," * 200_000 + "]"},
    }
    graded = grade_class(tmp_path, submissions, "--only", "queens")
    assert {name: result["score"] for name, result in graded.items()} == dict.fromkeys(
        submissions, 0
    )
    first = {name: r["problems"]["queens"]["cases"][0]["message"] for name, r in graded.items()}
    assert "no .py file" in first["empty"]
    assert "No file defines `placeQueens(n)`" in first["blank"]
    assert "not UTF-8" in first["binary"]

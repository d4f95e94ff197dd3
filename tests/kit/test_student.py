"""The kit in a student's hands, on a Python with no libraries."""

import ast
import os
import shlex
import shutil
import sys
import zipfile

import pytest

from grader.intake import read_submission
from tests.check.work import PROBLEMS, reference, sample, words, write_work
from tests.support import ROOT, grade, results


def kit_python(kit):
    return shutil.which("python", path=next(kit.folder.glob(".venv/*/activate")).parent)


def test_the_first_run_installs_only_what_check_needs(kit):
    assert "First run" in kit.first_run.stderr
    assert "Total 0 / 20" in words(kit.first_run.stdout), kit.first_run.stderr
    installed = {path.name.split("-")[0] for path in kit.folder.glob(".venv/**/*.dist-info")}
    assert {"msgspec", "pytest", "pytest_timeout"} <= installed
    assert installed.isdisjoint({"backtrack_grader", "pyyaml", "rapidfuzz", "numpy"})


def test_from_a_failing_check_to_the_same_score_from_the_staff(kit, tmp_path):
    write_work(kit.folder, maze=reference("maze"), knights=sample("knights/straight_moves"))
    failing = kit.run("check")
    assert (failing.returncode, failing.stderr) == (1, "")
    assert "is not a knight's move" in failing.stdout
    [command] = [line for line in failing.stdout.splitlines() if "grade.py replay" in line]
    assert "is not a knight's move" in kit.run(*shlex.split(command)[2:]).stdout

    write_work(kit.folder, knights=sample("knights/plain"), sudoku=reference("sudoku"))
    passing = kit.run("check", "--report", "--junit", "junit.xml")
    assert passing.returncode == 0, passing.stdout + passing.stderr
    assert "Total 15.5 / 20" in words(passing.stdout)

    handed_in = tmp_path / "class"
    shutil.copytree(kit.folder, handed_in / "folder", symlinks=True, copy_function=os.link)
    with zipfile.ZipFile(handed_in / "zipped.zip", "w") as archive:
        for path in (path for path in kit.folder.rglob("*") if not path.is_symlink()):
            archive.write(path, path.relative_to(kit.folder.parent))
    unconfined = [] if sys.platform == "linux" else ["--no-sandbox"]
    assert grade(handed_in, "--out", tmp_path / "out", *unconfined).returncode == 0
    graded = results(tmp_path / "out")
    assert {name: each["score"] for name, each in graded.items()} == {
        "folder": 15.5,
        "zipped": 15.5,
    }
    for each in graded.values():
        assert set(each["sources"]) == {f"{problem}.py" for problem in PROBLEMS}


def test_none_of_the_kit_counts_as_the_students_files(kit):
    write_work(kit.folder, test_mine="mine = 1")
    kit.run("--only", "sudoku", "--report", "--junit", "junit.xml")
    assert set(read_submission(kit.folder).files) == {f"{p}.py" for p in (*PROBLEMS, "test_mine")}


def test_files_named_like_pythons_own_break_nothing(kit, tmp_path):
    shadows = dict.fromkeys(["random", "argparse", "json", "msgspec", "select"], "1 / 0")
    write_work(kit.folder, maze=reference("maze"), **shadows)
    done = kit.run("--only", "maze", cwd=tmp_path)
    assert "Total 2 / 2" in words(done.stdout), done.stderr


def test_pytest_shows_the_same_checks(kit):
    write_work(kit.folder, maze=reference("maze"), sudoku=sample("sudoku/always_returns_board"))
    write_work(kit.folder, test_mine="def test_mine():\n    import sudoku\n    assert sudoku")
    done = kit.call([kit_python(kit), "-m", "pytest", "-v", "-W", "error"])
    assert "test[maze-routes] PASSED" in done.stdout, done.stdout + done.stderr
    assert "test[sudoku-unsolvable] FAILED" in done.stdout
    assert "This puzzle has no solution" in done.stdout
    assert "2 failed, 3 passed, 6 skipped" in done.stdout
    assert "timeout-" in done.stdout


def test_the_kit_reports_to_github(kit, tmp_path):
    write_work(kit.folder, queens=sample("queens/one_diagonal"))
    actions = {"GITHUB_ACTIONS": "true", "GITHUB_STEP_SUMMARY": tmp_path / "summary"}
    done = kit.run("--only", "queens", env=actions)
    assert ",file=queens.py,line=" in done.stdout
    assert "share a diagonal" in (tmp_path / "summary").read_text("utf-8")


@pytest.mark.parametrize("args", [["handout", "x"], ["verify"], ["submissions/"]])
def test_staff_commands_are_not_part_of_it(kit, args):
    done = kit.run(*args)
    assert done.returncode == 2
    assert "not part of it" in done.stderr


def test_an_unknown_problem_is_explained(kit):
    done = kit.run("--only", "queen")
    assert done.returncode == 2
    assert "Choose from: maze, queens, knights, sudoku" in done.stderr


def test_an_old_python_is_told_so(kit):
    pretend = "import runpy, sys; sys.version_info = (3, 9, 6); runpy.run_path(sys.argv[1])"
    done = kit.run(python=[sys.executable, "-c", pretend])
    assert done.returncode == 2
    assert "needs 3.14 or later" in done.stderr
    ast.parse(kit.as_written["grade.py"], feature_version=(3, 6))


def test_a_failed_install_is_explained_and_spares_the_students_own_environment(new_kit):
    kit = new_kit()
    write_work(kit.folder / ".venv", mine="kept")
    # A requirement that is refused before any index is asked.
    (kit.folder / "grader/packed/requirements.txt").write_text("./no-such-folder\n")
    done = kit.run()
    assert done.returncode == 2
    assert "could not be installed" in done.stderr
    assert [path.name for path in (kit.folder / ".venv").iterdir()] == ["mine.py"]


def test_a_custom_puzzle_travels_with_its_allowed_package(installed_kit, new_kit, tmp_path):
    assignment = shutil.copytree(ROOT / "examples/colouring", tmp_path / "assignment")
    with (assignment / "assignment.yaml").open("a") as settings:
        settings.write("allowed_packages: [sortedcontainers]\n")
    solver = (assignment / "reference/colouring.py").read_text("utf-8")
    kit = new_kit("--assignment", assignment)
    shutil.rmtree(assignment)
    assert not any(tmp_path.name.encode() in content for content in kit.as_written.values())

    # An environment from another kit is brought up to date, which is quicker than a new one.
    shutil.copytree(installed_kit.folder / ".venv", kit.folder / ".venv", symlinks=True)
    uses_it = """
import sortedcontainers
from itertools import product

def colourGraph(n, edges, k):
    pairs = sortedcontainers.SortedList(edges)
    fits = (c for c in product(range(k), repeat=n) if all(c[a] != c[b] for a, b in pairs))
    return next(fits, None)
"""
    assert not any(solver.encode() in content for content in kit.as_written.values())
    write_work(kit.folder, colouring=uses_it)
    done = kit.run()
    assert "Total 5 / 5" in words(done.stdout), done.stdout + done.stderr

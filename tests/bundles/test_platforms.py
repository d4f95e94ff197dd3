"""Each platform's folders, laid out in a temporary root, and its real entry script."""

import json
import shutil
import subprocess
import sys
import tarfile
import zipfile
from pathlib import Path

import pytest

from grader.assignment import load_assignment
from grader.builder import build_suite
from tests.check.work import PROBLEMS, environment, reference, sample, write_work
from tests.kit.leaks import assert_no_solver_or_seed
from tests.support import ROOT, grade

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="both platforms run Linux")

# Every way that a function has of saying something: its output, an exception's text and name,
# a function's name in the traceback, and its answer.
SMUGGLES = """
def solveSudoku(board):
    loot = "LOOT" + "".join(str(digit) for row in board for digit in row)
    print(loot)
    if sum(board[0]) % 2:
        return loot
    def fail():
        raise type(loot, (Exception,), {})(loot)
    fail.__code__ = fail.__code__.replace(co_name=loot)
    fail()
"""


def bundle(platform, folder, *options):
    done = grade("bundle", platform, "--out", folder, *options)
    assert done.returncode == 0, done.stderr
    return folder


@pytest.fixture(scope="session")
def bundles(tmp_path_factory):
    folder = tmp_path_factory.mktemp("bundles")
    return {name: bundle(name, folder / name) for name in ("gradescope", "autolab")}


@pytest.fixture(scope="session")
def runtime(bundles, tmp_path_factory):
    """What setup.sh installs. Both platforms get the same script."""
    folder = tmp_path_factory.mktemp("runtime")
    script = bundles["autolab"] / "setup.sh"
    with zipfile.ZipFile(bundles["gradescope"] / "autograder.zip") as archive:
        assert archive.read("setup.sh") == script.read_bytes()
    env = environment(BACKTRACK_GRADER_RUNTIME=folder, UV_PYTHON_DOWNLOADS="never")
    env["PATH"] = f"{Path(sys._base_executable).parent}:{env['PATH']}"
    subprocess.run(["bash", script], env=env, check=True)
    return folder


def on_gradescope(folder, root, runtime, damage=None, **sources):
    write_work(root / "submission", **sources)
    with zipfile.ZipFile(folder / "autograder.zip") as archive:
        archive.extractall(root / "source")
        entry = Path(shutil.copy(root / "source/run_autograder", root))
        entry.chmod(archive.getinfo("run_autograder").external_attr >> 16)
    if damage:
        damage(root / "source/grader")
    env = environment(BACKTRACK_GRADER_RUNTIME=runtime, LC_ALL="C")
    done = subprocess.run([entry], cwd=root, env=env, capture_output=True, encoding="utf-8")
    assert done.returncode == 0
    results = json.loads((root / "results/results.json").read_bytes())
    assert (results["output_format"], results["stdout_visibility"]) == ("text", "hidden")
    return results, done.stdout


def on_autolab(folder, job, runtime):
    shutil.copy(folder / "autograde.tar", job)
    shutil.copy(folder / "autograde-Makefile", job / "Makefile")
    done = subprocess.run(
        ["make"],
        cwd=job,
        env=environment(BACKTRACK_GRADER_RUNTIME=runtime, LC_ALL="C"),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
    )
    assert done.returncode == 0, done.stdout
    return json.loads(done.stdout.splitlines()[-1])["scores"], done.stdout


def test_gradescope_scores_each_group_and_explains_public_cases(bundles, runtime, tmp_path):
    work = {"sudoku": reference("sudoku"), "knights": sample("knights/straight_moves")}
    results, _ = on_gradescope(bundles["gradescope"], tmp_path, runtime, **work)
    tests = {test["name"]: test for test in results["tests"]}
    assert results["score"] == sum(test["score"] for test in tests.values()) == 7.5
    assert sum(test["max_score"] for test in tests.values()) == 20
    assert tests["Sudoku: Solves hard puzzles quickly"]["status"] == "passed"
    assert "[ ] wrong" in tests["Knight's tour: Finds a tour"]["output"]
    assert "without a sandbox" not in results["output"]


def test_autolab_scores_each_problem_of_a_zip(bundles, runtime, tmp_path):
    with zipfile.ZipFile(tmp_path / "handin.zip", "w") as archive:
        archive.writestr("bonus/maze.py", reference("maze"))
        archive.writestr("bonus/sudoku.py", sample("sudoku/always_returns_board"))
    scores, feedback = on_autolab(bundles["autolab"], tmp_path, runtime)
    assert scores == {"maze": 2, "queens": 0, "knights": 0, "sudoku": 4.5}
    assert "Hidden cases: 3 wrong" in feedback


def test_nothing_of_a_hidden_case_reaches_the_student(bundles, runtime, tmp_path):
    results, for_staff = on_gradescope(bundles["gradescope"], tmp_path / "g", runtime, a=SMUGGLES)
    _, feedback = on_autolab(bundles["autolab"], write_work(tmp_path / "a", a=SMUGGLES), runtime)
    assert "LOOT" in for_staff
    [task] = build_suite(load_assignment("bonus"), only=["sudoku"]).tasks
    for shown in (json.dumps(results, ensure_ascii=False), feedback):
        assert "wrong" in shown
        assert "raised an exception" in shown
        assert "LOOT" not in shown
        assert "┼" not in shown
        for case in (case for group in task.groups for case in group.cases):
            assert case.id not in shown
            assert repr(case.args[0][0]) not in shown


def test_a_submission_cannot_read_the_suite_or_write_its_result(bundles, runtime, tmp_path):
    suite, forged = tmp_path / "source/grader/packed/suite.json", tmp_path / "results/forged"
    pries = f"""
        def knightsTour(rows, cols):
            for path, mode in [({str(suite)!r}, "r"), ({str(forged)!r}, "w")]:
                try:
                    open(path, mode)
                except OSError:
                    print("REFUSED", mode)
    """
    results, _ = on_gradescope(bundles["gradescope"], tmp_path, runtime, knights=pries)
    assert "REFUSED r" in json.dumps(results)
    assert not forged.exists()


def test_an_empty_submission_gets_a_valid_zero(bundles, runtime, tmp_path):
    results, _ = on_gradescope(bundles["gradescope"], tmp_path / "g", runtime)
    assert (results["score"], results["extra_data"]) == (0, {"graded": True})
    assert "no .py file" in results["output"]
    (tmp_path / "handin.zip").touch()
    scores, feedback = on_autolab(bundles["autolab"], tmp_path, runtime)
    assert scores == dict.fromkeys(PROBLEMS, 0)
    assert "no .py file" in feedback


def test_an_unreadable_submission_is_asked_for_again(bundles, runtime, tmp_path):
    (tmp_path / "handin.zip").write_text("def nQueens(n): ...")
    scores, feedback = on_autolab(bundles["autolab"], tmp_path, runtime)
    assert scores == dict.fromkeys(PROBLEMS, 0)
    assert "NOT GRADED" in feedback
    assert "Hand in your .py files again" in feedback


def test_with_no_python_there_is_still_a_result_that_says_so(bundles, tmp_path):
    results, _ = on_gradescope(bundles["gradescope"], tmp_path / "g", tmp_path / "none")
    assert results["output"].startswith("NOT GRADED")
    assert results["extra_data"] == {"graded": False}
    scores, feedback = on_autolab(bundles["autolab"], tmp_path, tmp_path / "none")
    assert scores == {}
    assert "Run setup.sh" in feedback


def no_confinement(package):
    """Stands in for a platform on which the start-up probes fail."""
    with (package / "sandbox/probes.py").open("a") as probes:
        probes.write("\nfailed_probes = lambda *_: ['a case could open a socket']\n")


def test_a_platform_that_cannot_confine_runs_nothing_and_says_so(bundles, runtime, tmp_path):
    work = {"maze": reference("maze")}
    results, _ = on_gradescope(bundles["gradescope"], tmp_path, runtime, no_confinement, **work)
    assert [test["name"] for test in results["tests"]] == ["NOT GRADED"]
    assert "cannot be confined" in results["output"]
    assert "grade bundle --no-sandbox" in results["output"]


def test_no_sandbox_grades_a_custom_puzzle_there_and_says_so(runtime, tmp_path):
    assignment = ROOT / "examples/colouring"
    folder = bundle("gradescope", tmp_path / "bundle", "--no-sandbox", "--assignment", assignment)
    work = {"colouring": (assignment / "reference/colouring.py").read_text("utf-8")}
    results, _ = on_gradescope(folder, tmp_path / "root", runtime, no_confinement, **work)
    assert results["score"] == 5
    assert "without a sandbox" in results["output"]


def test_a_bundle_holds_no_solver_and_no_seed(bundles):
    with zipfile.ZipFile(bundles["gradescope"] / "autograder.zip") as archive:
        assert_no_solver_or_seed({name: archive.read(name) for name in archive.namelist()}, "bonus")
    with tarfile.open(bundles["autolab"] / "autograde.tar") as archive:
        files = {entry.name: archive.extractfile(entry).read() for entry in archive}
    assert_no_solver_or_seed(files, "bonus")

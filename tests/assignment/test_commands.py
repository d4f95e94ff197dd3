"""A TA's work through the real command: init, edit, verify, grade."""

import re
import shutil

import pytest

from grader.assignment import load_assignment
from tests.support import ROOT, grade, grade_class, results, write_class

EXAMPLE = ROOT / "examples/colouring"
SOLVER = (EXAMPLE / "reference/colouring.py").read_text("utf-8")
ONE_COLOUR = "def colourGraph(n, edges, k):\n    return [0] * n\n"
FILED = "solutions/colouring/gives_up.py"


def verify(copy, *options):
    return grade("verify", copy.path, "--seeds", "1", *options)


def files(folder):
    paths = [path for path in folder.rglob("*") if path.is_file() and path.suffix != ".pyc"]
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def test_init_copies_everything_but_the_seed(tmp_path):
    assert grade("init", "hw", cwd=tmp_path).returncode == 0
    shipped, copy = load_assignment("bonus"), load_assignment(tmp_path / "hw")
    assert copy.seed != shipped.seed
    copied = files(copy.directory)
    copied["assignment.yaml"] = copied["assignment.yaml"].replace(
        b"%d" % copy.seed, b"%d" % shipped.seed
    )
    assert copied == files(shipped.directory)


def test_init_never_overwrites(colouring):
    before = files(colouring.path)
    for target in colouring.path, colouring.path / "statement.md":
        run = grade("init", target, "--from", "bishops")
        assert (run.returncode, "already exists" in run.stderr) == (2, True)
    assert files(colouring.path) == before


def test_the_walk_through_shows_the_example_in_under_80_lines():
    page = (ROOT / "docs/new-puzzle.md").read_text("utf-8")
    blocks = re.findall(r"```(?:python|yaml)\n(.*?)```", page, re.DOTALL)
    names = ["colouring.py", "reference/colouring.py", "assignment.yaml", "starter/colouring.py"]
    assert blocks[:4] == [(EXAMPLE / name).read_text("utf-8") for name in names]
    assert sum(block.count("\n") for block in blocks[:2] + blocks[3:4]) < 80


def test_the_walk_through_works(tmp_path):
    assert grade("init", tmp_path / "hw8", "--from", EXAMPLE).returncode == 0
    run = grade("verify", "./hw8", "--seeds", "1", cwd=tmp_path)
    assert run.returncode == 0, run.stdout + run.stderr
    assert re.search(r"margin +colourable limit: [\d.]+× the time of the reference", run.stdout)
    work = {"right": {"mine.py": SOLVER}, "wrong": {"colouring.py": ONE_COLOUR}}
    graded = grade_class(tmp_path, work, "--assignment", tmp_path / "hw8")
    assert (graded["right"]["score"], graded["wrong"]["score"]) == (5, 0)
    page = (tmp_path / "out" / graded["wrong"]["report"]).read_text("utf-8")
    assert "are joined, and both have colour 0" in page
    assert "<svg" in page


def test_a_stale_score_fails_until_it_is_updated(colouring):
    colouring.edit("expect: 0", "expect: 2.5", FILED)
    run = verify(colouring)
    assert run.returncode == 1
    assert re.search(r"MISMATCH +0 +gives_up.py should earn 2.5", run.stdout)
    assert "3 colours are enough here" in run.stdout
    assert verify(colouring, "--update").returncode == 0
    assert (colouring.path / FILED).read_bytes() == (EXAMPLE / FILED).read_bytes()


def test_a_wrong_reference_and_a_starter_that_scores_both_fail(colouring):
    (colouring.path / "starter/colouring.py").write_text(SOLVER)
    colouring.edit("return list(chosen)", "return list(chosen[1:])", "reference/colouring.py")
    run = verify(colouring, "--update")
    assert run.returncode == 1
    assert "the reference should earn 5" in run.stdout
    assert "the starter should earn 0" in run.stdout


@pytest.mark.parametrize(
    ("file", "old", "new", "words"),
    [
        (FILED, "# expect: 0", "# expect: 4,5", "gives_up.py:1:1: start the file with its score"),
        ("assignment.yaml", "problems:", "course: {due: soon}\nproblems:", 'yaml:5:15: "soon"'),
    ],
)
def test_verify_refuses_what_it_cannot_read(colouring, file, old, new, words):
    colouring.edit(old, new, file)
    run = verify(colouring)
    assert (run.returncode, run.stdout) == (2, "")
    assert words in run.stderr


def test_renamed_functions_need_no_edit_to_the_solutions(bishops):
    for path in (bishops.path / "solutions/bishops").iterdir():
        if path.name not in ("continuation_style.py", "counts_from_zero.py"):
            path.unlink()
    # continuation_style.py has a helper called `start`, and counts_from_zero.py uses snake_case.
    renames = "    file: hw.py\n    functions: {solver: start, mostBishops: best_count}\n"
    bishops.edit("    groups:\n", renames + "    groups:\n")
    bishops.edit("def solver", "def start", "starter/bishops.py")
    bishops.edit("def mostBishops", "def best_count", "starter/bishops.py")
    shutil.move(bishops.path / "starter/bishops.py", bishops.path / "starter/hw.py")
    run = verify(bishops)
    assert run.returncode == 0, run.stdout + run.stderr
    assert "All 4 scores are as expected" in run.stdout


@pytest.mark.parametrize("allowed", [True, False])
def test_numpy_works_only_when_allowed(colouring, tmp_path, allowed):
    if allowed:
        colouring.edit("problems:", "allowed_packages: [numpy]\nproblems:")
    source = "import numpy as np\n" + SOLVER.replace("colourGraph", "find")
    source += """
def colourGraph(n, edges, k):
    found = find(n, np.array(edges).reshape(-1, 2).tolist(), k)
    return found and np.array(found)
"""
    work = {"arrays": {"colouring.py": source}}
    [graded] = grade_class(tmp_path, work, "--assignment", colouring.path).values()
    assert graded["score"] == (5 if allowed else 0)
    assert allowed or "numpy" in graded["problems"]["colouring"]["cases"][0]["message"]


def test_a_judge_that_raises_on_a_common_reply_stops_the_run(colouring, tmp_path):
    line = colouring.edit("n, edges, k =", "n, edges =", "colouring.py")
    write_class(tmp_path / "class", {"right": {"colouring.py": SOLVER}})
    run = grade("class", "--assignment", colouring.path, cwd=tmp_path)
    assert run.returncode == 2
    assert f"colouring.py:{line}:" in run.stderr
    assert not (tmp_path / "reports").exists()


def test_a_judge_that_raises_later_leaves_the_work_ungraded(colouring, tmp_path):
    colouring.edit("return Verdict(answer=reply)", "return Verdict(answer=replay)", "colouring.py")
    write_class(tmp_path / "class", {"right": {"colouring.py": SOLVER}})
    run = grade("class", "--assignment", colouring.path, cwd=tmp_path)
    graded = results(tmp_path / "reports")["right"]
    assert (run.returncode, graded["score"], graded["flags"][0]["kind"]) == (3, None, "ungraded")
    run = verify(colouring)
    assert run.returncode == 3
    assert "NameError" in run.stderr

"""The output folder across runs: reuse, removal, interruption and two runs at once."""

import contextlib
import os
import shutil
import signal
import subprocess
import time

import psutil
import pytest

from tests.support import COMMAND, grade, grade_class, results, write_class

QUEENS = ("--only", "queens")
# Each run of this gives another message, so an unchanged message means that it was not run again.
MARKED = "import os\ndef placeQueens(n):\n    raise ValueError(os.urandom(8).hex())  # {}\n"
SPINS = """
import signal
def placeQueens(n):
    signal.alarm(30)
    while True:
        pass
"""


def marked(*names):
    return {name: {"queens.py": MARKED.format(name)} for name in names}


def messages(graded):
    return {name: r["problems"]["queens"]["cases"][0]["message"] for name, r in graded.items()}


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not (value := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return value


def snapshot(out):
    paths = (path for path in out.rglob("*") if path.is_file() and ".grade" not in path.parts)
    return {path: path.read_bytes() for path in paths}


@contextlib.contextmanager
def running(folder, *options):
    command = [*COMMAND, folder / "class", "--out", folder / "out", *QUEENS, *options]
    (folder / "tmp").mkdir(exist_ok=True)
    environment = os.environ | {"TMPDIR": str(folder / "tmp")}
    with psutil.Popen(command, env=environment, stdout=subprocess.PIPE) as process:
        try:
            yield process
        finally:
            if process.poll() is None:
                process.kill()


def whole_tree(process):
    """The worker, the fork server, the host and a case, once all four are there."""
    return wait_until(lambda: len(tree := process.children(recursive=True)) >= 4 and tree)


def test_only_what_changed_runs_again(tmp_path):
    first = messages(grade_class(tmp_path, marked("a", "b"), *QUEENS))
    page = (tmp_path / "out" / "students" / "a.html").stat()
    second = messages(grade_class(tmp_path, {"b": {"queens.py": MARKED}}, *QUEENS))
    assert second["a"] == first["a"]
    assert second["b"] != first["b"]
    assert (tmp_path / "out" / "students" / "a.html").stat().st_ino == page.st_ino
    assert second["b"][-17:] in (tmp_path / "out" / "students" / "b.html").read_text()


@pytest.mark.parametrize("option", [["--no-cache"], ["--no-sandbox"], ["--only", "queens,sudoku"]])
def test_other_conditions_do_not_reuse_results(tmp_path, option):
    first = messages(grade_class(tmp_path, marked("a"), *QUEENS))
    assert messages(grade_class(tmp_path, {}, *QUEENS, *option)) != first


def test_pages_of_departed_submissions_go_and_other_files_stay(tmp_path):
    grade_class(tmp_path, marked("stays", "leaves"), *QUEENS)
    pages = tmp_path / "out" / "students"
    (pages / "notes.html").write_text("the TA's own")
    shutil.copy(pages / "leaves.html", pages / "leaves-copy.html")
    shutil.rmtree(tmp_path / "class" / "leaves")
    grade_class(tmp_path, {}, *QUEENS)
    assert sorted(os.listdir(pages)) == ["leaves-copy.html", "notes.html", "stays.html"]


def test_an_upload_file_is_not_left_behind_with_old_grades(tmp_path):
    grade_class(tmp_path, marked("a@example.edu"), *QUEENS, "--autolab")
    assert (tmp_path / "out" / "autolab-upload.csv").exists()
    grade_class(tmp_path, {}, *QUEENS)
    assert not (tmp_path / "out" / "autolab-upload.csv").exists()


def test_someone_elses_file_is_not_replaced(tmp_path):
    write_class(tmp_path / "class", marked("a"))
    (tmp_path / "grades.csv").write_text("the TA's own")
    run = grade(tmp_path / "class", "--out", tmp_path)
    assert run.returncode == 2
    assert "grades.csv was not written by grade" in run.stderr
    assert (tmp_path / "grades.csv").read_text() == "the TA's own"


def test_awkward_ids_get_safe_and_distinct_pages(tmp_path):
    names = ["con", "a<b>", "a_b_", "x" * 200, "Ünï ♛"]
    graded = grade_class(tmp_path, marked(*names), *QUEENS)
    pages = {tmp_path / "out" / result["report"] for result in graded.values()}
    assert pages == set((tmp_path / "out" / "students").iterdir())
    assert len(pages) == len(names)


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_an_ended_run_leaves_old_results_no_process_and_a_place_to_resume(tmp_path, ending):
    grade_class(tmp_path, marked("a"), *QUEENS)
    before = snapshot(tmp_path / "out")
    slow = {f"c{number}": {"queens.py": f"{SPINS}# {number}"} for number in range(20)}
    write_class(tmp_path / "class", marked("b") | slow)
    cache = tmp_path / "out" / ".grade" / "cache"
    with running(tmp_path, "--jobs", "1") as process:
        wait_until(lambda: len(list(cache.glob("*-*"))) >= 2)
        tree = whole_tree(process)
        process.send_signal(ending)
        assert process.wait(30) != 0
    wait_until(lambda: not any(_alive(member) for member in tree))
    assert snapshot(tmp_path / "out") == before
    assert not os.listdir(tmp_path / "tmp")

    finished = b"".join(path.read_bytes() for path in cache.glob("*-*"))
    for name in slow:
        shutil.rmtree(tmp_path / "class" / name)
    assert messages(grade_class(tmp_path, {}, *QUEENS))["b"].encode() in finished


def _alive(process):
    with contextlib.suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


def test_a_second_run_on_the_same_folder_is_refused(tmp_path):
    write_class(tmp_path / "class", {f"s{n}": {"queens.py": f"{SPINS}# {n}"} for n in range(60)})
    with running(tmp_path, "--jobs", "1") as process:
        whole_tree(process)
        second = grade(tmp_path / "class", "--out", tmp_path / "out", *QUEENS)
    assert second.returncode == 2
    assert "another run is writing" in second.stderr


def test_a_sandbox_that_dies_gives_no_grade_rather_than_a_zero(tmp_path):
    sleeps = "import time\ndef placeQueens(n):\n    time.sleep(0.8)"
    write_class(tmp_path / "class", {"a": {"queens.py": sleeps}} | marked("b"))
    with running(tmp_path, "--jobs", "1") as process:
        wait_until(lambda: any((tmp_path / "tmp").glob("*/*/submission/queens.py")))
        whole_tree(process)
        (worker,) = process.children()
        worker.children()[0].kill()
        assert process.wait(60) == 3
    graded = results(tmp_path / "out")
    assert graded["a"]["score"] is None
    assert [flag["kind"] for flag in graded["a"]["flags"]] == ["ungraded"]
    assert graded["b"]["score"] == 0


@pytest.mark.parametrize("name", ["students/ada.html", "autolab-upload.csv"])
def test_an_edited_file_is_not_replaced(tmp_path, name):
    grade_class(tmp_path, marked("ada"), *QUEENS, "--autolab")
    (tmp_path / "out" / name).write_text("mine")
    run = grade(tmp_path / "class", "--out", tmp_path / "out", *QUEENS, "--autolab")
    assert run.returncode == 2
    assert f"{name} was not written by grade, or has been edited" in run.stderr
    assert (tmp_path / "out" / name).read_text() == "mine"


def test_overrides_are_not_lost_with_a_folders_hidden_files(tmp_path):
    (overrides := tmp_path / "overrides.csv").write_text("ada,queens,2\n")
    grade_class(tmp_path, marked("ada"), *QUEENS, "--overrides", overrides)
    (tmp_path / "out" / ".course.json").unlink()
    run = grade(tmp_path / "class", "--out", tmp_path / "out", *QUEENS)
    assert run.returncode == 2
    assert "Give --overrides FILE" in run.stderr


def test_a_partial_run_offers_no_total_to_paste(tmp_path):
    grade_class(tmp_path, {"ada": {"queens.py": "# group: ada, b, c, d"}}, *QUEENS)
    page = (tmp_path / "out" / "index.html").read_text("utf-8")
    assert "ada,queens,0," in page
    assert "ada,total," not in page

import os
import subprocess
import sys
import threading

import pytest

from tests.check.work import BREAKS_ON_LINE_4, environment, reference, sample, words, write_work
from tests.support import COMMAND, ROOT


def test_full_marks_show_the_speed_and_pass(run, runner, tmp_path):
    write_work(tmp_path, sudoku=reference("sudoku"))
    done = run("check", *runner)
    assert done.returncode == 0, done.stdout + done.stderr
    text = words(done.stdout)
    assert "Sudoku 7.5 / 7.5" in text
    assert "Maze 0 / 2 not started" in text
    assert "Total 7.5 / 20" in text
    assert "That is the top tier." in text
    assert "The staff's cases differ" in text
    assert ("without a sandbox" in text) == bool(runner)


def test_the_first_failure_is_drawn_with_its_fault(run, runner, tmp_path):
    write_work(tmp_path, queens=sample("queens/one_diagonal"))
    done = run("check", "--only", "queens", *runner)
    assert done.returncode == 1
    assert "The queens at (0,0) and (1,1) share a diagonal." in done.stdout
    assert "0  [♛] -  -  -\n    1   - [♛] -  -\n    2   -  -  ♛  -" in done.stdout
    assert "grade replay queens/placements/4\n" in done.stdout
    assert "Sudoku" not in done.stdout
    assert "\x1b" not in done.stdout


def test_a_loop_is_stopped_at_its_limit(run, runner, tmp_path):
    spins = """
        import time
        def solveSudoku(board):
            while time.process_time() < 20:
                pass
    """
    write_work(tmp_path, sudoku=spins)
    done = run("check", "--only", "sudoku", *runner)
    assert done.returncode == 1
    assert "No answer in" in done.stdout


def test_an_exception_shows_its_line_and_what_was_printed(run, runner, tmp_path):
    write_work(tmp_path, knights=BREAKS_ON_LINE_4 + 'size = input("size? ")\n')
    done = run("check", "--only", "knights", *runner)
    assert done.returncode == 1
    assert "knights.py:4  return board[rows]" in done.stdout
    assert "| called with 1 1" in done.stdout
    assert "knights.py:5: Passed over" in done.stdout


def test_missing_a_speed_tier_fails_only_under_the_minimum(run, tmp_path):
    write_work(tmp_path, queens=sample("queens/shared_sets"))
    done = run("check", "--only", "queens", "--min-score", "1")
    assert done.returncode == 0
    assert "× the speed of the lecture's counter. For 2" in done.stdout
    done = run("check", "--only", "queens", "--min-score", "3")
    assert done.returncode == 1
    assert "under the minimum of 3" in done.stdout


def test_stored_answers_are_called_out_before_the_staff_see_them(run, tmp_path):
    write_work(tmp_path, queens=sample("queens/lookup_table"))
    assert "`nQueens` gives stored answers" in run("check", "--only", "queens").stdout


@pytest.mark.parametrize("path", [".", ROOT / "assignments/bonus/starter/sudoku.py"])
def test_nothing_attempted_fails(run, path):
    done = run("check", path, "--only", "sudoku")
    assert done.returncode == 1
    assert "not started" in done.stdout


def test_work_that_cannot_be_read_gets_no_score(run, tmp_path):
    (tmp_path / "work.zip").write_bytes(b"not a zip")
    done = run("check", "work.zip", "--only", "sudoku", "--report")
    assert done.returncode == 1
    assert "could be read" in done.stdout
    assert "Total" not in done.stdout


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["nowhere"], "no such folder or file"),
        (["--only", "queen"], "Did you mean `queens`?"),
        (["--min-score", "7,5"], "not a score such as"),
        (["--min-score", "nan"], "not a score such as"),
        (["--report", "queens.py"], "ends in .html"),
        (["--junit", "queens.py"], "ends in .xml"),
    ],
)
def test_bad_usage_is_explained_and_loses_nothing(run, tmp_path, args, message):
    write_work(tmp_path, queens="kept")
    done = run("check", *args)
    assert done.returncode == 2
    assert message in done.stderr
    assert (tmp_path / "queens.py").read_text() == "kept"


def test_a_console_without_unicode_gets_an_aligned_board(run, tmp_path):
    write_work(tmp_path, queens=sample("queens/one_diagonal"))
    done = run("check", "--only", "queens", env={"PYTHONIOENCODING": "ascii"})
    assert "0  [Q] -  -  -\n    1   - [Q] -  -" in done.stdout
    assert "\\u" not in done.stdout


@pytest.mark.skipif(os.name == "nt", reason="rich colours an older Windows console without escapes")
@pytest.mark.parametrize(("no_color", "red"), [("", True), ("1", False)])
def test_a_terminal_gets_colour_unless_asked_not_to(run, tmp_path, no_color, red):
    write_work(tmp_path, knights='def knightsTour(r, c):\n    print("\\x1b]0;title\\x07")')
    terminal = {"TTY_COMPATIBLE": 1, "TERM": "xterm", "COLUMNS": 50, "NO_COLOR": no_color}
    done = run("check", "--only", "knights", env=terminal)
    assert ("\x1b[31m" in done.stdout) == red
    assert "\\x1b]0;title\\x07" in done.stdout
    assert "grade replay knights/tours/1x1" in done.stdout


@pytest.mark.skipif(os.name == "nt", reason="BROWSER is split as a POSIX shell would")
def test_open_writes_the_report_and_hands_it_to_the_browser(run, tmp_path):
    write_work(tmp_path, knights=BREAKS_ON_LINE_4)
    browser = f"{sys.executable} -c 'import sys; print(sys.argv[1])' %s"
    done = run("check", "--only", "knights", "--open", env={"BROWSER": browser})
    assert (tmp_path / "check-report.html").resolve().as_uri() in done.stdout
    page = (tmp_path / "check-report.html").read_text("utf-8")
    assert "Your own check" in page
    assert "IndexError" in page


def test_watch_checks_again_when_the_work_changes(tmp_path, tmp_path_factory):
    write_work(tmp_path, maze=sample("maze/every_bridge"))
    command = [*COMMAND, "check", "--only", "maze", "--watch", "--report"]
    env = environment(TMPDIR=tmp_path_factory.mktemp("left-by-the-kill"))
    with subprocess.Popen(
        command, cwd=tmp_path, env=env, stdout=subprocess.PIPE, encoding="utf-8"
    ) as process:
        backstop = threading.Timer(60, process.kill)
        backstop.start()
        try:
            totals = (words(line) for line in process.stdout if line.startswith("Total"))
            assert next(totals) == "Total 0 / 2"
            # Its own report is written into the folder too, and must not count as a change.
            (tmp_path / ".draft").write_text(reference("maze"), "utf-8")
            (tmp_path / ".draft").replace(tmp_path / "maze.py")
            assert next(totals) == "Total 2 / 2"
        finally:
            backstop.cancel()
            process.kill()


def test_a_misnamed_solution_fails_with_its_hint(run, tmp_path):
    write_work(tmp_path, sudoku=reference("sudoku").replace("solveSudoku", "solvesudoku"))
    done = run("check")
    assert done.returncode == 1
    assert "is meant to be it, rename it" in words(done.stdout)

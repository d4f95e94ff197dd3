import shlex
import zipfile

import pytest

from tests.check.work import BREAKS_ON_LINE_4, reference, sample, write_work


def test_the_command_that_check_prints_gives_the_same_verdict(run, tmp_path):
    write_work(tmp_path / "my work", sudoku=sample("sudoku/solves_a_copy"))
    checked = run("check", "my work", "--only", "sudoku").stdout.splitlines()
    [command] = [line for line in checked if "grade replay" in line]
    done = run(*shlex.split(command)[1:])
    assert done.returncode == 1
    [verdict] = [line[2:] for line in done.stdout.splitlines() if line.startswith("✗")]
    assert f"  {verdict}" in checked
    assert "( ) missing" in done.stdout


def test_it_runs_the_real_file_and_passes_over_what_grading_does(run, runner, tmp_path):
    write_work(tmp_path / "src", knights=f'input("size? ")\n{BREAKS_ON_LINE_4}knightsTour(9, 9)\n')
    done = run("replay", "knights", "knightsTour", "[3, 4]", *runner)
    assert done.returncode == 1
    assert "called with 3 4" in done.stdout
    assert "size?" not in done.stdout
    assert "9 9" not in done.stdout
    assert f'File "{tmp_path.resolve() / "src" / "knights.py"}", line 5' in done.stdout
    assert "calling.py" not in done.stdout


def test_a_breakpoint_stops_in_the_debugger(run, tmp_path):
    write_work(tmp_path, knights="def knightsTour(rows, cols):\n    breakpoint()\n    pass\n")
    done = run("replay", "knights/none/3x5", input="p rows * 1000 + cols\nc\n")
    assert "3005" in done.stdout
    assert "The answer is right" in done.stdout
    assert done.returncode == 0


def test_debug_stops_at_the_first_line_and_at_the_exception(run, tmp_path):
    write_work(tmp_path, knights=BREAKS_ON_LINE_4)
    done = run("replay", "knights/tours/1x1", "--debug", input="c\np board\nq\n")
    assert done.stdout.index("knights.py(1)") < done.stdout.index("called with")
    assert "(Pdb) [[0]]" in done.stdout


def test_leaving_the_debugger_is_not_an_answer(run, tmp_path):
    write_work(tmp_path, maze=reference("maze"))
    done = run("replay", "maze/routes/small", "--debug", input="q\n")
    assert "solveMaze()" in done.stdout
    assert "receives" not in done.stdout


def test_a_staff_case_runs_from_a_zip_and_is_not_judged(run, tmp_path):
    with zipfile.ZipFile(tmp_path / "work.zip", "w") as archive:
        archive.writestr("work/queens.py", "from helper import nQueens\n")
        archive.writestr("work/helper.py", reference("queens"))
    done = run("replay", "queens", "nQueens", "[9]", "--path", "work.zip")
    assert done.returncode == 0
    assert "receives: 352" in done.stdout
    assert "not judged" in done.stdout


def test_deep_recursion_works_as_it_does_when_graded(run, tmp_path):
    deep = "def nQueens(n, depth=50_000):\n    return nQueens(n, depth - 1) if depth else 2\n"
    write_work(tmp_path, queens=deep)
    assert "The answer is right" in run("replay", "queens", "nQueens", "[4]").stdout


def test_a_missing_function_is_named(run):
    done = run("replay", "knights/tours/3x4")
    assert done.returncode == 1
    assert "no .py file" in done.stdout


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["knights"], "knights/tours/3x4"),
        (["knights/tours/9x9"], "knights/tours/3x4"),
        (["knights", "tour", "[3, 4]"], "Choose from: knightsTour"),
        (["maze", "solveMaze", "[]"], "Choose from: drawSolution"),
        (["knights", "knightsTour"], 'such as "[1, 1]"'),
        (["knights", "knightsTour", "[3]"], 'such as "[1, 1]"'),
        (["knights", "knightsTour", "[" * 500], 'such as "[1, 1]"'),
        (["knights", "knightsTour", "[len('a'), 4]"], 'such as "[1, 1]"'),
    ],
)
def test_a_bad_case_is_explained(run, args, message):
    done = run("replay", *args)
    assert done.returncode == 2
    assert message in done.stderr

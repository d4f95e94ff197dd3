import ast
import json
import shutil

import msgspec
import pytest

from grader.assignment import load_assignment
from grader.builder import build_suite
from reference.sudoku.bank import HARD, read_bank
from tests.kit.leaks import assert_no_solver_or_seed
from tests.support import ROOT, grade


def inputs(suite):
    return {
        msgspec.json.encode(case.args)
        for task in suite.tasks
        for group in task.groups
        for case in group.cases
    }


@pytest.mark.parametrize("name", ["bonus", "bishops"])
def test_the_kit_holds_no_solution_reference_seed_or_staff_suite(new_kit, name):
    files = new_kit("--assignment", name).as_written
    assert_no_solver_or_seed(files, name)

    assignment = load_assignment(name)
    public = build_suite(assignment, public=True)
    assert json.loads(files["grader/packed/suite.json"]) == json.loads(msgspec.json.encode(public))
    hidden = {args for args in inputs(build_suite(assignment)) - inputs(public) if len(args) > 30}
    assert len(hidden) > 10
    hidden |= {"".join(map(str, puzzle)).encode() for puzzle in read_bank(HARD)["staff"]}
    everything = b"".join(b"".join(files.values()).split())
    assert [args for args in hidden if args in everything] == []


def test_the_kit_has_every_module_that_it_imports(new_kit):
    files = new_kit().as_written
    imported = {
        node.module.replace(".", "/")
        for path, content in files.items()
        if path.endswith(".py")
        for node in ast.walk(ast.parse(content))
        if isinstance(node, ast.ImportFrom) and node.module.startswith("grader.")
    }
    absent = {name for name in imported if not {f"{name}.py", f"{name}/__init__.py"} & set(files)}
    # Only the full package's check builds a suite.
    assert absent == {"grader/assignment", "grader/builder"}


def test_a_fresh_clone_may_be_filled_but_work_is_never_replaced(tmp_path):
    (tmp_path / ".git").mkdir()
    assert grade("handout", tmp_path).returncode == 0
    assert (tmp_path / "statement.md").is_file()
    (tmp_path / "maze.py").write_text("my work")
    done = grade("handout", tmp_path)
    assert done.returncode == 2
    assert "Name a new or empty folder" in done.stderr
    assert (tmp_path / "maze.py").read_text() == "my work"


def test_a_starter_cannot_take_the_launchers_name(tmp_path):
    assignment = shutil.copytree(ROOT / "examples/colouring", tmp_path / "assignment")
    (assignment / "starter/grade.py").touch()
    done = grade("handout", tmp_path / "kit", "--assignment", assignment)
    assert done.returncode == 2
    assert "Rename it" in done.stderr
    assert not (tmp_path / "kit").exists()

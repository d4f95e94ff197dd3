"""A slice of `python -m benchmarks.fairness`, through the real command."""

import importlib
import subprocess
import sys
from pathlib import Path

import pytest

from benchmarks.fairness import knights
from benchmarks.fairness.__main__ import Tally, distinct_tasks, edited_copy, sweep

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def short_bonus(tmp_path_factory):
    """The bonus less the knight's boards that take the unluckiest solver longest."""
    options = {"tours": {"boards": [[3, 4], [4, 3], [3, 7]]}}
    return edited_copy("bonus", "knights", options, tmp_path_factory.mktemp("short"))


@pytest.mark.parametrize("problem", ["maze", "queens", "knights", "sudoku"])
def test_the_most_demanding_plain_solver_earns_every_correctness_point(problem, short_bonus):
    solvers = importlib.import_module(f"benchmarks.fairness.{problem}").submissions(1)
    tally = sweep(short_bonus, problem, solvers, range(1), Tally(timed=False))
    assert (tally.graded, tally.losses, tally.earned_speed) == (1, [], 0)


def test_naive_fewest_onward_moves_earns_the_speed_points(short_bonus):
    tally = sweep(short_bonus, "knights", knights.fast_submissions(1), range(1), Tally(timed=True))
    assert (tally.graded, tally.losses, tally.earned_speed) == (1, [], 1)


def test_a_lost_point_is_reported():
    wrong = (ROOT / "assignments/bonus/solutions/knights/straight_moves.py").read_text("utf-8")
    tally = sweep("bonus", "knights", [("wrong", wrong)], range(1), Tally(timed=False))
    assert "0 of 1 earned every correctness point" in tally.summary()
    assert "LOST wrong, seed 0: tours" in tally.summary()


def test_the_command_prints_each_problems_margin():
    command = [sys.executable, "-m", "benchmarks.fairness", "--orders", "1", "--only", "maze"]
    run = subprocess.run([*command, "--seeds", "2"], cwd=ROOT, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout + run.stderr
    assert "maze, plain solvers: 2 of 2 earned every correctness point" in run.stdout
    assert "thinnest margin" in run.stdout


@pytest.mark.parametrize("problem", ["maze", "queens", "knights", "sudoku"])
def test_the_solvers_are_distinct_and_always_the_same(problem):
    submissions = importlib.import_module(f"benchmarks.fairness.{problem}").submissions
    solvers = dict(submissions(50))
    assert len(set(solvers.values())) == 50
    assert solvers == dict(submissions(50))


def test_cases_that_do_not_depend_on_the_seed_are_swept_once():
    assert len(list(distinct_tasks("bonus", "knights", range(3), timed=False))) == 1
    assert len(list(distinct_tasks("bonus", "knights", range(3), timed=True))) == 3

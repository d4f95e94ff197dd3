"""python -m benchmarks.fairness [--orders 50] [--seeds 10]: exits 1 if a solver loses a point."""

import argparse
import importlib
import shutil
import subprocess
import sys
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec
import yaml

from grader.assignment import load_assignment
from grader.builder import build_suite
from grader.results import FlagKind, Gradebook, Status, SubmissionResult
from grader.suite import Task


@dataclass
class Tally:
    """How one family of solvers did, over every seed."""

    timed: bool  # whether the family must earn the speed points too
    graded: int = 0
    earned_speed: int = 0
    losses: list[str] = field(default_factory=list)
    thinnest: dict[str, tuple[float, str]] = field(default_factory=dict)

    def add(self, task: Task, seed: int, result: SubmissionResult, yardstick: float) -> None:
        self.graded += 1
        who = f"{result.id}, seed {seed}"
        if result.score is None:
            self.losses.append(f"{who}: ungraded")
            return
        problem = result.problems[task.name]
        speed = {group.name for group in task.groups if group.tiers}
        self.earned_speed += any(group.score for group in problem.groups if group.name in speed)
        faults = [flag.message for flag in result.flags if flag.kind == FlagKind.LOOKUP_TABLE]
        faults += [
            f"{group.name}: {group.reason}"
            for group in problem.groups
            if group.score < group.max_score and (self.timed or group.name not in speed)
        ]
        if faults:
            self.losses.append(f"{who}: {' '.join(faults)}")
        outcomes = {case.id: case for case in problem.cases if case.verdict == Status.PASS}
        for group in task.groups:
            for case in group.cases:
                outcome = outcomes.get(case.id)
                if outcome and outcome.cpu_seconds and (self.timed or not group.tiers):
                    kind, allowed = "limit", outcome.limit_seconds
                    if group.tiers:
                        kind, allowed = "tier", case.baseline * yardstick / group.tiers[-1].speedup
                    margin = allowed / outcome.cpu_seconds, f"{case.id} ({who})"
                    self.thinnest[kind] = min(margin, self.thinnest.get(kind, margin))

    def summary(self) -> str:
        kind, goal = ("fast", "full marks") if self.timed else ("plain", "every correctness point")
        text = f"{kind} solvers: {self.graded - len(self.losses)} of {self.graded} earned {goal}"
        if not self.timed:
            text += f", and {self.earned_speed} a speed point"
        for bound, (margin, where) in self.thinnest.items():
            text += f"\n  thinnest margin to a {bound}: {margin:.1f}× on {where}"
        return "\n  LOST ".join([text, *self.losses])


def distinct_tasks(
    assignment: str, problem: str, seeds: range, *, timed: bool
) -> Iterator[tuple[int, Task]]:
    """Passes over a seed whose cases an earlier seed already gave."""
    loaded = load_assignment(assignment)
    seen = []
    for seed in seeds:
        [task] = build_suite(loaded, seed=seed, only=[problem]).tasks
        if (groups := [group for group in task.groups if timed or not group.tiers]) not in seen:
            seen.append(groups)
            yield seed, task


def edited_copy(assignment: str, problem: str, options: dict[str, object], folder: Path) -> str:
    """A copy of an assignment in which some of a problem's groups have other `with:` options."""
    copy = shutil.copytree(load_assignment(assignment).directory, folder / "assignment")
    plan = yaml.safe_load((copy / "assignment.yaml").read_bytes())
    for name, group in plan["problems"][problem]["groups"].items():
        if name in options:
            group["with"] = options[name]
    (copy / "assignment.yaml").write_text(yaml.safe_dump(plan, sort_keys=False), "utf-8")
    return str(copy)


def sweep(
    assignment: str, problem: str, solvers: Iterable[tuple[str, str]], seeds: range, tally: Tally
) -> Tally:
    with TemporaryDirectory() as scratch:
        solvers_dir = Path(scratch, "solvers")
        solvers_dir.mkdir()
        for name, source in solvers:
            (solvers_dir / f"{name}.py").write_text(source, "utf-8")
        for seed, task in distinct_tasks(assignment, problem, seeds, timed=tally.timed):
            out = Path(scratch, f"seed-{seed}")
            command = [sys.executable, "-m", "grader", str(solvers_dir), "--out", str(out)]
            command += ["--assignment", assignment, "--seed", str(seed), "--only", problem]
            run = subprocess.run([*command, "--no-cache"], capture_output=True, text=True)
            if run.returncode:
                sys.exit(f"grade exited with {run.returncode}:\n{run.stdout}{run.stderr}")
            book = msgspec.json.decode((out / "results.json").read_bytes(), type=Gradebook)
            for result in book.submissions:
                tally.add(task, seed, result, book.run.yardstick_seconds)
    return tally


def tallies(assignment: str, problem: str, orders: int, seeds: range) -> Iterator[Tally]:
    module = importlib.import_module(f"benchmarks.fairness.{problem}")
    yield sweep(assignment, problem, module.submissions(orders), seeds, Tally(timed=False))
    if hasattr(module, "fast_submissions"):
        solvers = list(module.fast_submissions(orders))
        tally = sweep(assignment, problem, solvers, seeds[:1], Tally(timed=True))
        with TemporaryDirectory() as scratch:
            quick = edited_copy(assignment, problem, module.AFTER_FIRST_SEED, Path(scratch))
            yield sweep(quick, problem, solvers, seeds[1:], tally)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.fairness", description=__doc__)
    parser.add_argument("--orders", type=int, default=50, help="solvers in each family")
    parser.add_argument("--seeds", type=int, default=10)
    parser.add_argument("--only", default="maze,queens,knights,sudoku", metavar="P,Q")
    parser.add_argument("--assignment", default="bonus", help="bonus, or an edited copy of it")
    options = parser.parse_args()
    if min(options.orders, options.seeds) < 1:
        parser.error("--orders and --seeds must be at least 1")
    lost = False
    for problem in options.only.split(","):
        if not Path(__file__).with_name(f"{problem}.py").is_file():
            parser.error(f"--only: there are no solvers for `{problem}`")
        seeds = range(1, options.seeds + 1)
        for tally in tallies(options.assignment, problem, options.orders, seeds):
            print(f"{problem}, {tally.summary()}", flush=True)
            lost |= bool(tally.losses)
    return int(lost)


if __name__ == "__main__":
    sys.exit(main())

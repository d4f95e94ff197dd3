"""python -m benchmarks.fairness [--orders 50] [--seeds 10]: exits 1 if a solver loses a point."""

import argparse
import importlib
import subprocess
import sys
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec

from grader.assignment import load_assignment
from grader.builder import build_suite
from grader.results import FlagKind, Gradebook, Status, SubmissionResult
from grader.suite import Group, Task


@dataclass
class Tally:
    """How one family of solvers did, over every seed."""

    timed: bool  # whether the family must earn the speed points too
    graded: int = 0
    earned_speed: int = 0
    losses: list[str] = field(default_factory=list)
    margins: list[tuple[float, str]] = field(default_factory=list)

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
        for group in _groups(task, timed=self.timed):
            for case in group.cases:
                if (outcome := outcomes.get(case.id)) and outcome.cpu_seconds:
                    allowed = outcome.limit_seconds
                    if group.tiers:
                        allowed = case.baseline * yardstick / group.tiers[-1].speedup
                    self.margins.append((allowed / outcome.cpu_seconds, f"{case.id} ({who})"))

    def summary(self) -> str:
        goal = "full marks" if self.timed else "every correctness point"
        text = f"{self.graded - len(self.losses)} of {self.graded} earned {goal}"
        if not self.timed:
            text += f", and {self.earned_speed} a speed point"
        if self.margins:
            text += "; thinnest margin {:.1f}× on {}".format(*min(self.margins))
        return "\n  LOST ".join([text, *self.losses])


def _groups(task: Task, *, timed: bool) -> list[Group]:
    return [group for group in task.groups if bool(group.tiers) == timed]


def distinct_tasks(
    assignment: str, problem: str, seeds: int, *, timed: bool
) -> Iterator[tuple[int, Task]]:
    """Passes over a seed whose cases of this kind an earlier seed already gave."""
    loaded = load_assignment(assignment)
    seen = []
    for seed in range(1, seeds + 1):
        [task] = build_suite(loaded, seed=seed, only=[problem]).tasks
        if (groups := _groups(task, timed=timed)) not in seen:
            seen.append(groups)
            yield seed, task


def sweep(
    assignment: str, problem: str, solvers: Iterable[tuple[str, str]], seeds: int, *, timed: bool
) -> Tally:
    tally = Tally(timed)
    with TemporaryDirectory() as scratch:
        solvers_dir = Path(scratch, "solvers")
        solvers_dir.mkdir()
        for name, source in solvers:
            (solvers_dir / f"{name}.py").write_text(source, "utf-8")
        for seed, task in distinct_tasks(assignment, problem, seeds, timed=timed):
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
        module = importlib.import_module(f"benchmarks.fairness.{problem}")
        for kind, name in ("plain", "submissions"), ("fast", "fast_submissions"):
            if family := getattr(module, name, None):
                solvers = family(options.orders)
                tally = sweep(
                    options.assignment, problem, solvers, options.seeds, timed=kind == "fast"
                )
                print(f"{problem}, {kind} solvers: {tally.summary()}", flush=True)
                lost |= bool(tally.losses)
    return int(lost)


if __name__ == "__main__":
    sys.exit(main())

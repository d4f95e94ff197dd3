"""Building a suite from an assignment. No other module of `grader` imports `reference`."""

import importlib
import importlib.util
import json
import re
from collections.abc import Sequence
from pathlib import Path
from random import Random
from types import ModuleType

import reference
from grader.assignment import Assignment
from grader.assignment.document import Mistakes, suggestion
from grader.assignment.faults import explain, group_faults, judge_faults
from grader.assignment.groups import build_group
from grader.errors import UsageError
from grader.generating import Draw
from grader.problems import Problem
from grader.problems.loading import driver_source, import_file, load_problem
from grader.suite import Suite, Task

# Students hold the public cases and could search for their seed, so it is not the staff's.
PUBLIC_SEED = 0

_REFERENCE = Path(reference.__file__).parent
_HOLD_THE_TRUTH = ("grader", "reference", "assignments")


def build_suite(
    assignment: Assignment,
    *,
    seed: int | None = None,
    public: bool = False,
    only: Sequence[str] | None = None,
) -> Suite:
    plan = assignment.plan
    for name in only or ():
        if name not in plan.problems:
            raise UsageError(
                f"--only: {plan.name} has no problem `{name}`. {suggestion(name, plan.problems)}"
            )
    if seed is None:
        seed = PUBLIC_SEED if public else plan.seed
    mistakes = Mistakes()
    _check_packages(assignment, mistakes)
    names = [name for name in plan.problems if not only or name in only]
    built = [_task(assignment, name, seed, public, mistakes) for name in names]
    tasks = [task for task in built if task]
    _check_names_differ(assignment, tasks, mistakes)
    mistakes.stop_if_any()
    return Suite(
        assignment=plan.name,
        title=plan.title or plan.name,
        tasks=tasks,
        limits=plan.limits,
        allowed_packages=plan.allowed_packages,
    )


def solver_path(assignment: Assignment, task: Task) -> Path:
    """The file that must earn a task's full marks."""
    if task.module.endswith(".py"):
        return assignment.directory / "reference" / f"{task.name}.py"
    return _REFERENCE / task.name / "solver.py"


def _check_packages(assignment: Assignment, mistakes: Mistakes) -> None:
    for index, name in enumerate(assignment.plan.allowed_packages):
        entry = assignment.source.find("allowed_packages", str(index))
        if not name.isidentifier():
            mistakes.add(
                entry, f"`{name}` is not a top-level import name. Write one such as numpy."
            )
        elif name in _HOLD_THE_TRUTH:
            mistakes.add(entry, f"`{name}` would show students the answers. Remove it.")
        elif importlib.util.find_spec(name) is None:
            mistakes.add(
                entry,
                f"`{name}` is not installed where the grader is. Run `pip install {name}` in the "
                f"grader's environment, or add `--with {name}` to `uv tool install`.",
            )


def _task(
    assignment: Assignment, name: str, seed: int, public: bool, mistakes: Mistakes
) -> Task | None:
    plan = assignment.plan.problems[name]
    entry = assignment.source.find("problems", name)
    try:
        module, problem, generators = _load(assignment.directory, name)
    except UsageError as error:
        mistakes.add(entry, str(error))
        return None
    except (Exception, SystemExit) as error:
        mistakes.add(entry, f"the code of `{name}` {explain(error)}")
        return None

    built = [
        build_group(
            f"{name}/{group}",
            group_plan,
            entry.find("groups", group),
            generators,
            # Random hashes a text seed with SHA-512, the same on every machine.
            Draw(Random(json.dumps([seed, public, name, group])), public),
            mistakes,
        )
        for group, group_plan in plan.groups.items()
    ]
    groups = [group for group in built if group]
    if len(groups) == len(built):
        for group, message in group_faults(problem, groups):
            mistakes.add(entry.find("groups", group), message)
    if module.endswith(".py"):
        for message in judge_faults(problem, groups):
            mistakes.add(entry, message)
    for function in plan.functions:
        if function not in problem.functions:
            mistakes.add(
                entry.find("functions", function).key_place,
                f"{name} has no function `{function}`. {suggestion(function, problem.functions)}",
            )
    file = plan.file or f"{name}.py"
    return Task(
        name=name,
        title=plan.title or problem.title,
        module=module,
        file=file,
        starter=_starter(assignment, name, file, mistakes),
        functions={each: plan.functions.get(each, each) for each in problem.functions},
        groups=groups,
    )


def _load(directory: Path, name: str) -> tuple[str, Problem, ModuleType]:
    """A problem's `Task.module`, its contract, and the module of its generators."""
    puzzle, solver = directory / f"{name}.py", directory / "reference" / f"{name}.py"
    if puzzle.is_file():
        if not solver.is_file():
            raise UsageError(f"{solver} is missing. Put the solver and the generators there.")
        problem = load_problem(str(puzzle))
        driver_source(problem)
        return str(puzzle), problem, import_file(solver)
    built_in = sorted(path.parent.name for path in _REFERENCE.glob("*/solver.py"))
    if name not in built_in:
        own = [path.stem for path in directory.glob("*.py")]
        raise UsageError(
            f"`{name}` is not a built-in problem, and {puzzle} does not exist. "
            + suggestion(name, built_in + own)
        )
    module = f"grader.problems.{name}"
    return module, load_problem(module), importlib.import_module(f"reference.{name}")


def _starter(assignment: Assignment, name: str, file: str, mistakes: Mistakes) -> str:
    entry = assignment.source.find("problems", name)
    path = assignment.directory / "starter" / file
    try:
        text = path.read_text("utf-8-sig")
    except FileNotFoundError:
        mistakes.add(entry.find("file"), f"{path} is missing. Put the students' starter there.")
        return ""
    except UnicodeDecodeError:
        mistakes.add(str(path), "save this file as UTF-8.")
        return ""
    defined = re.findall(r"^def (\w+)", text, re.MULTILINE)
    for old, new in assignment.plan.problems[name].functions.items():
        if old in defined and new not in defined:
            line = text.count("\n", 0, ("\n" + text).index(f"\ndef {old}")) + 1
            mistakes.add(
                entry.find("functions", old),
                f"{path}:{line} still defines `{old}`. Change every `{old}` to `{new}` in that "
                "file and in statement.md.",
            )
    return text


def _check_names_differ(assignment: Assignment, tasks: list[Task], mistakes: Mistakes) -> None:
    """Students may put everything in one file, and may spell a name in either case style."""
    taken: dict[str, str] = {}
    for task in tasks:
        for function, name in task.functions.items():
            own = f"`{function}` of {task.name}"
            if (first := taken.setdefault(name.replace("_", "").lower(), own)) != own:
                mistakes.add(
                    assignment.source.find("problems", task.name, "functions", function),
                    f"{first} and {own} are both called `{name}`. Rename one under `functions`.",
                )

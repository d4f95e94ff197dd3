"""`grade verify`: prove an assignment before students see it."""

import argparse
import re

from grader.arguments import names, positive
from grader.assignment import DEFAULT, Assignment, load_assignment
from grader.assignment.document import Mistakes
from grader.builder import build_suite
from grader.classroom import default_jobs
from grader.course.deadline import Deadline
from grader.errors import UsageError
from grader.outputs.wording import counted
from grader.sandbox.opening import Isolation
from grader.text import points, printable
from grader.verify.findings import Findings
from grader.verify.specimens import gather, unclaimed
from grader.verify.trials import distinct_tasks, run_trials


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("assignment", nargs="?", default=DEFAULT, metavar="NAME|DIR", help="default: %(default)s")
    seeds = "how many staff seeds to try, besides the students' (default: %(default)s)"
    add("--seeds", type=positive, default=2, metavar="N", help=seeds)
    add("--only", type=names, metavar="P,Q", help="verify only these problems")
    add("--jobs", type=positive, metavar="N", help="solutions at a time (default: one per core)")
    add("--update", action="store_true", help="write the scores earned into the filed solutions")
    add("--no-sandbox", action="store_true", help="run the solutions unconfined")


def run(options: argparse.Namespace) -> int:
    assignment = load_assignment(options.assignment)
    _check_course(assignment)
    # The seed itself stays out of the output, which may be a public CI log.
    suites = {
        f"the seed + {offset}" if offset else "the assignment's seed": build_suite(
            assignment, seed=assignment.seed + offset, only=options.only
        )
        for offset in range(options.seeds)
    }
    suites["the students' seed"] = build_suite(assignment, public=True, only=options.only)
    tasks = next(iter(suites.values())).tasks
    mistakes = Mistakes()
    specimens = {task.name: gather(assignment, task, mistakes) for task in tasks}
    mistakes.stop_if_any()

    findings = Findings(update=options.update)
    jobs = options.jobs or default_jobs()
    isolation = Isolation.NONE if options.no_sandbox else Isolation.REQUIRED
    for task in tasks:
        sets = counted(len(distinct_tasks(suites, task.name)), "set")
        seeds = counted(len(suites), "seed")
        print(
            f"{task.name}: {points(task.points)} points; {seeds} give {sets} of cases", flush=True
        )
        trials = run_trials(assignment, suites, task.name, specimens[task.name], jobs, isolation)
        findings.add_problem(task, specimens[task.name], trials)
        print()
    for folder in dict.fromkeys(path.parent for path in unclaimed(assignment)):
        findings.warn(f"the files in {folder} were not run: it is not solutions/PROBLEM.")
    print(printable(f"{assignment.name}: {_conclusion(findings)}"))
    return 1 if findings.mismatches else 0


def _conclusion(findings: Findings) -> str:
    warnings = counted(findings.warnings, "warning")
    if not findings.mismatches:
        return f"verified. All {findings.checked} scores are as expected; {warnings}."
    text = f"NOT verified. {findings.mismatches} of {findings.checked} scores differ; {warnings}."
    if findings.out_of_date:
        text += "\nIf you changed the points, --update writes the new scores into solutions/."
    return text


def _check_course(assignment: Assignment) -> None:
    """A mistyped deadline would otherwise wait until the day of grading."""
    no_options = argparse.Namespace(timezone=None, due=None, grace=None, penalty=None)
    try:
        Deadline(no_options, assignment.course)
    except UsageError as error:
        if key := re.match(r"assignment\.yaml, course\.(\w+)", str(error)):
            place = assignment.source.find("course", key[1]).place
            raise UsageError(place + str(error)[key.end() :]) from None
        raise

"""Grading each specimen under each seed."""

from msgspec import Struct, structs

from grader.assignment import FILE_NAME, Assignment
from grader.classroom import grade_class
from grader.errors import GraderFault
from grader.results import Flag, ProblemResult
from grader.sandbox.opening import Isolation
from grader.suite import Suite, Task
from grader.verify.specimens import Specimen


class Trial(Struct, frozen=True, kw_only=True):
    specimen: Specimen
    seed: str  # in words
    result: ProblemResult
    flags: list[Flag]

    @property
    def as_expected(self) -> bool:
        return abs(self.result.score - self.specimen.expected) < 0.011  # scores are rounded


def distinct_tasks(suites: dict[str, Suite], name: str) -> dict[str, Task]:
    """A problem under each seed, less the seeds that change none of its cases."""
    found: dict[str, Task] = {}
    for seed, suite in suites.items():
        [task] = (task for task in suite.tasks if task.name == name)
        if task not in found.values():
            found[seed] = task
    return found


def run_trials(
    assignment: Assignment,
    suites: dict[str, Suite],
    name: str,
    specimens: list[Specimen],
    jobs: int,
    isolation: Isolation,
) -> list[Trial]:
    trials = []
    for seed, task in distinct_tasks(suites, name).items():
        marked = grade_class(
            structs.replace(suites[seed], tasks=[task]),
            [specimen.handed_in(task) for specimen in specimens],
            jobs=jobs,
            isolation=isolation,
            secrets=[assignment.directory / FILE_NAME],
        )
        for specimen, result in zip(specimens, (each.result for each in marked), strict=True):
            if result.score is None:
                raise GraderFault(f"{specimen.path}, under {seed}: {result.flags[0].message}")
            problem = result.problems[name]
            trials.append(Trial(specimen=specimen, seed=seed, result=problem, flags=result.flags))
    return trials

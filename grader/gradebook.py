"""Gathering a run's results, with what a report needs to know of the suite."""

import platform
from collections.abc import Sequence
from datetime import datetime

from grader import __version__
from grader.results import CaseInfo, Gradebook, GroupInfo, ProblemInfo, Run, SubmissionResult
from grader.suite import Suite


def assemble(
    suite: Suite,
    results: Sequence[SubmissionResult],
    *,
    seed: int | None,
    confinement: str,
    yardstick_seconds: float,
    partial: bool = False,
) -> Gradebook:
    return Gradebook(
        assignment=suite.assignment,
        title=suite.title,
        run=Run(
            version=__version__,
            python=platform.python_version(),
            finished=datetime.now().astimezone().isoformat(timespec="seconds"),
            seed=seed,
            confinement=confinement,
            yardstick_seconds=round(yardstick_seconds, 5),
            partial=partial,
        ),
        problems={
            task.name: ProblemInfo(
                title=task.title,
                max_score=task.points,
                groups={
                    group.name: GroupInfo(
                        label=group.label, tiers=group.tiers, against=group.against
                    )
                    for group in task.groups
                },
            )
            for task in suite.tasks
        },
        cases={
            case.id: CaseInfo(
                problem=task.name,
                function=task.functions[case.function],
                args=case.args,
                group=group.name,
                label=case.label,
                shown=case.shown,
            )
            for task in suite.tasks
            for group in task.groups
            for case in group.cases
        },
        submissions=list(results),
    )

"""Which margins `grade verify` calls thin. The times are made up, so nothing here is timed."""

import re
from pathlib import Path

import pytest

from grader.results import CaseResult, GroupResult, ProblemResult, Speed, Status
from grader.suite import Case, Group, Task, Tier
from grader.verify.margins import margins
from grader.verify.specimens import Role, Specimen
from grader.verify.trials import Trial


def margin(trials, tiers=()):
    cases = [Case(id=f"p/g/{number}", function="f", args=[]) for number in range(2)]
    group = Group(name="g", label="", points=1, cases=cases, tiers=list(tiers))
    task = Task(name="p", title="", module="", file="", starter="", functions={}, groups=[group])
    [found] = margins(task, trials)
    return found


def trial(name, *seconds, speedup=None):
    """Each case has a limit of one second."""
    cases = [
        CaseResult(
            id=f"p/g/{number}",
            verdict=Status.PASS if cpu < 1 else Status.TIMEOUT,
            message="",
            cpu_seconds=cpu,
            limit_seconds=1,
        )
        for number, cpu in enumerate(seconds)
    ]
    speed = Speed(speedup=speedup, cpu_seconds=1, baseline_seconds=1)
    groups = [GroupResult(name="g", score=0, max_score=1, speed=speed)]
    result = ProblemResult(score=0, max_score=1, cases=cases, groups=groups)
    return Trial(
        specimen=Specimen(Role.FILED, Path(name), 0, b""), seed="", result=result, flags=[]
    )


@pytest.mark.parametrize(("cpu", "times", "thin"), [(0.25, "4.00×", False), (0.5, "2.00×", True)])
def test_a_limit_is_measured_by_the_slowest_solution_that_finishes(cpu, times, thin):
    found = margin([trial("fast", 0.01, 0.01), trial("plain", 0.1, cpu), trial("hangs", 0.9, 1)])
    assert found.finding == f"{times} the time of plain on p/g/1"
    assert bool(found.warning) == thin


@pytest.mark.parametrize(
    ("speedups", "warning"),
    [
        ([2.5, 1.6], ""),
        ([2.5, None], ""),
        ([9, 2.2, 1], "within 20% of a solution"),
        ([9, 1.8], "within 20% of a solution"),
        ([1.5, None], "no solution reaches it"),
        ([9], "no solution misses it"),
    ],
)
def test_a_tier_must_stand_clear_of_solutions_on_both_sides(speedups, warning):
    trials = [trial(str(each), 0.1 if each else 1, speedup=each) for each in speedups]
    assert re.split("[,.]", margin(trials, [Tier(2, 1)]).warning)[0] == warning

"""How measurements become tiers. The timings are scripted, so that no test depends on a clock."""

from types import SimpleNamespace

import pytest

from grader.engine import speed
from grader.engine.examiner import Attempt
from grader.results import Status
from grader.suite import Case, Group, Tier

TIERS = [Tier(1.5, 1), Tier(2.4, 2), Tier(10, 2.5)]


@pytest.fixture
def measure():
    def measure(*speedups_by_case, need=0):
        """Each case runs at its listed speed-ups in turn, then stays at the last."""
        scripts = {str(number): list(each) for number, each in enumerate(speedups_by_case)}
        cases = [Case(id=name, function="f", args=[], baseline=1) for name in scripts]
        runs = []

        def attempt(case, limit):
            runs.append(case.id)
            script = scripts[case.id]
            cpu = 1 / (script.pop(0) if len(script) > 1 else script[0])
            status = Status.PASS if cpu <= limit else Status.TIMEOUT
            return Attempt(case=case, status=status, cpu_seconds=min(cpu, limit))

        examiner = SimpleNamespace(session=None, attempt=attempt)
        clock = SimpleNamespace(
            seconds=1, refresh=lambda _: None, measure=lambda _: 1, overhead=lambda _: 0
        )
        group = Group(name="speed", label="", points=2.5, cases=cases, tiers=TIERS, need=need)
        timing = speed.time_group(examiner, clock, group)
        return timing.tier and timing.tier.points, bool(timing.borderline), len(runs)

    return measure


def test_a_clear_result_is_measured_once(measure):
    assert measure([5]) == (2, False, 1)
    assert measure([1]) == (None, False, 1)


def test_a_noisy_first_measurement_is_corrected(measure):
    assert measure([2.1, 3]) == (2, False, 2)


def test_ten_percent_under_a_tier_misses_it(measure):
    assert measure([2.16])[:2] == (1, False)


def test_within_noise_goes_to_the_student_and_is_flagged(measure):
    assert measure([2.35])[:2] == (2, True)
    assert measure([2.45])[:2] == (2, True)


def test_a_group_stops_once_it_is_decided(measure):
    assert measure(*[[0.1]] * 5, need=4) == (None, False, 2)


def test_one_miss_in_five_is_allowed(measure):
    assert measure([0.1], [20], [20], [20], [20], need=4) == (2.5, False, 5)

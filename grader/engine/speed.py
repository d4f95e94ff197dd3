"""Timing a speed group against its tiers."""

from msgspec import Struct, structs

from grader.engine.clock import Clock
from grader.engine.examiner import Attempt, Examiner
from grader.results import Speed, Status
from grader.suite import Case, Group, Tier

_NEAR = 1.25  # within this factor of a tier, one measurement does not decide
_NOISE = 1.04  # within this factor, no number of them does: the student gets the tier
_MOST_MEASUREMENTS = 4


class Timing(Struct, frozen=True, kw_only=True):
    attempts: list[Attempt]
    speed: Speed
    tier: Tier | None
    borderline: Tier | None


def time_group(examiner: Examiner, clock: Clock, group: Group) -> Timing:
    session = examiner.session
    clock.refresh(session)
    overhead = clock.overhead(session)
    yardstick = clock.seconds
    attempts = _measure(examiner, group, yardstick, overhead)
    speed = _speed(group, attempts, yardstick)
    fresh_yardsticks = []
    for repeat in range(_MOST_MEASUREMENTS - 1):
        # A second measurement that agrees settles all but the closest calls.
        if not _tier_within(group, speed, _NEAR if repeat == 0 else _NEAR**0.5):
            break
        fresh_yardsticks += [clock.measure(session), clock.measure(session)]
        yardstick = min(fresh_yardsticks)
        again = _measure(examiner, group, yardstick, overhead)
        attempts = list(map(_better, attempts, again, strict=True))
        speed = _speed(group, attempts, yardstick)
    reached = [tier for tier in group.tiers if (speed.speedup or 0) * _NOISE >= tier.speedup]
    return Timing(
        attempts=attempts,
        speed=speed,
        tier=reached[-1] if reached else None,
        borderline=_tier_within(group, speed, _NOISE),
    )


def _measure(examiner: Examiner, group: Group, yardstick: float, overhead: float) -> list[Attempt]:
    """Run the cases, stopping once the lowest tier is clearly out of reach."""
    seconds_per_baseline = yardstick / group.tiers[0].speedup * _NEAR
    shared_budget = sum(case.baseline for case in group.cases) * seconds_per_baseline
    misses_left = len(group.cases) - group.need if group.need else 0
    attempts = []
    for case in group.cases:
        if misses_left < 0:
            attempts.append(skipped(case, "Not run, since the speed points were already decided."))
            continue
        limit = case.baseline * seconds_per_baseline if group.need else shared_budget
        attempt = examiner.attempt(case, limit + overhead)
        cpu = max(attempt.cpu_seconds - overhead, attempt.cpu_seconds / 10, 1e-6)
        attempt = structs.replace(attempt, cpu_seconds=cpu, limit_seconds=limit)
        if attempt.cause == "too slow":
            message = f"Stopped after {cpu:.2g} s of CPU time: too slow for the speed points."
            attempt = structs.replace(attempt, cause="misses the speed tier", message=message)
        attempts.append(attempt)
        shared_budget -= cpu
        misses_left -= not attempt.passed
    return attempts


def skipped(case: Case, message: str) -> Attempt:
    return Attempt(case=case, status=Status.SKIPPED, message=message)


def _better(first: Attempt, second: Attempt) -> Attempt:
    if first.status not in (Status.PASS, Status.TIMEOUT, Status.SKIPPED):
        return first  # measuring again is no second try at the answer
    if second.passed and (not first.passed or second.cpu_seconds < first.cpu_seconds):
        return second
    return first


def _speed(group: Group, attempts: list[Attempt], yardstick: float) -> Speed:
    passed = [attempt for attempt in attempts if attempt.passed]
    complete = len(passed) >= (group.need or len(attempts))
    if not complete:
        # A shared budget was the limit for all the cases, those skipped too.
        deciding = [a for a in attempts if a.status is not Status.SKIPPED or not group.need]
    elif group.need:
        deciding = [sorted(passed, key=lambda a: a.cpu_seconds / a.case.baseline)[group.need - 1]]
    else:
        deciding = passed
    cpu = sum(attempt.cpu_seconds for attempt in deciding)
    baseline = sum(attempt.case.baseline for attempt in deciding) * yardstick
    return Speed(
        speedup=round(baseline / cpu, 3) if complete else None,
        cpu_seconds=round(cpu, 5),
        baseline_seconds=round(baseline, 5),
    )


def _tier_within(group: Group, speed: Speed, factor: float) -> Tier | None:
    speedup = speed.speedup or 0
    return next(
        (t for t in group.tiers if t.speedup / factor <= speedup <= t.speedup * factor), None
    )

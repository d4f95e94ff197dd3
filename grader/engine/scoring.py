"""From judged cases to points, with the reason for each point withheld."""

import msgspec

from grader.engine.examiner import Attempt
from grader.engine.speed import Timing
from grader.errors import GraderFault, raised
from grader.picture import Picture
from grader.problems import Problem
from grader.results import CaseResult, GroupResult, ProblemResult, Status
from grader.suite import Group, Task

STORED = "stored answer"
_DETAILED_FAILURES = 3
_PICTURES = msgspec.json.Decoder[Picture | None](Picture | None)


def score_task(
    task: Task,
    problem: Problem,
    attempts: dict[str, Attempt],
    timings: dict[str, Timing],
    *,
    attempted: bool,
) -> ProblemResult:
    unlocked = _unlocked(list(attempts.values()))
    groups, cases = [], []
    for group in task.groups:
        own = [attempts[case.id] for case in group.cases]
        timing = timings.get(group.name)
        score, reason = _speed_points(group, own, timing) if group.tiers else _points(group, own)
        locked = {a.case.function for a in own if a.passed} - unlocked
        if score and locked:
            counted = [a for a in own if a.passed and a.case.function in unlocked]
            score = (
                0 if group.tiers or group.all_or_nothing else group.points * len(counted) / len(own)
            )
            names = " and ".join(f"`{task.functions[function]}`" for function in sorted(locked))
            reason = f"No points for {names} until it passes two real cases with different answers."
        groups.append(
            GroupResult(
                name=group.name,
                score=round(score, 2),
                max_score=group.points,
                reason=reason,
                speed=timing.speed if timing else None,
            )
        )
        cases += _case_results(problem, own)
    return ProblemResult(
        score=round(sum(group.score for group in groups), 2),
        max_score=task.points,
        cases=cases,
        groups=groups,
        attempted=attempted,
    )


def _unlocked(attempts: list[Attempt]) -> set[str]:
    """The functions that do more than give a constant answer."""
    first_answers: dict[str, object] = {}
    return {
        a.case.function
        for a in attempts
        if a.passed and a.verdict and not a.case.trivial
        if first_answers.setdefault(a.case.function, a.verdict.answer) != a.verdict.answer
    }


def _points(group: Group, attempts: list[Attempt]) -> tuple[float, str]:
    passed = sum(attempt.passed for attempt in attempts)
    if passed == len(attempts):
        return group.points, ""
    if all(attempt.status is Status.MISSING for attempt in attempts):
        return 0, attempts[0].message
    tally = f"{passed} of {len(attempts)} cases passed"
    if group.all_or_nothing:
        return 0, f"{tally}, and these points need all of them."
    return group.points * passed / len(attempts), f"{tally}."


def _speed_points(
    group: Group, attempts: list[Attempt], timing: Timing | None
) -> tuple[float, str]:
    if timing is None:
        return 0, attempts[0].message
    score = timing.tier.points if timing.tier else 0
    if timing.tier == group.tiers[-1]:
        return score, ""
    if any(attempt.cause == STORED for attempt in attempts):
        return 0, "Stored answers earn no speed points."
    goal = group.tiers[group.tiers.index(timing.tier) + 1 if timing.tier else 0]
    if timing.speed.speedup is not None:
        measured = f"Measured at {timing.speed.speedup:.3g}× the speed of {group.against}"
        return score, f"{measured}; the next tier needs {goal.speedup:g}×."
    need = f"{group.need} of the {len(attempts)}" if 0 < group.need < len(attempts) else "all the"
    if all(a.status in (Status.PASS, Status.TIMEOUT, Status.SKIPPED) for a in attempts):
        cases = f"{need} timed cases" + ("" if group.need else ", taken together,")
        return 0, f"Too slow: {cases} must reach {goal.speedup:g}× the speed of {group.against}."
    return 0, f"Speed counts only when {need} timed cases are answered correctly."


def _case_results(problem: Problem, attempts: list[Attempt]) -> list[CaseResult]:
    failures = [a.case.id for a in attempts if not a.passed][:_DETAILED_FAILURES]
    shown_pass = [a.case.id for a in attempts if a.passed and not a.case.trivial][:1]
    return [
        CaseResult(
            id=a.case.id,
            verdict=a.status,
            message=a.message,
            cause=a.cause,
            cpu_seconds=round(a.cpu_seconds, 5),
            limit_seconds=round(a.limit_seconds, 3),
            output=a.output.decode(errors="replace") if a.case.id in failures else "",
            trace=a.trace,
            picture=_picture(problem, a) if a.case.id in failures + shown_pass else None,
        )
        for a in attempts
    ]


def _picture(problem: Problem, attempt: Attempt) -> Picture | None:
    if problem.picture is None or attempt.verdict is None:
        return None
    try:
        picture = msgspec.json.encode(problem.picture(attempt.case, attempt.verdict))
        return _PICTURES.decode(picture)  # results.json must be able to hold it
    except Exception as error:
        raise GraderFault(f"the picture of {attempt.case.id} {raised(error)}") from error

"""Learning by experiment which top-level statements a function needs, and which get in its way."""

import itertools
from collections.abc import Iterator

from grader.engine.examiner import Attempt, Examiner
from grader.results import Status
from grader.sandbox.planning import COSTLY_SECONDS, Plan
from grader.sandbox.session import Session
from grader.suite import Case

_MOST_PROBES = 3
_MOST_REMOVALS = 8
_PROBE_YARDSTICKS = 25


def merit(attempts: list[Attempt]) -> tuple[int, int, int]:
    """Passing beats a wrong answer, which beats "no solution", which beats no answer at all."""
    verdicts = [attempt.verdict for attempt in attempts if attempt.verdict]
    answers = sum(verdict.answer is not None for verdict in verdicts)
    return sum(verdict.passed for verdict in verdicts), len(verdicts), answers


def better_plan(examiner: Examiner, attempts: list[Attempt], yardstick: float) -> Plan | None:
    """A plan under which one function's failed cases do better, if there is one."""
    failed = [a for a in attempts if a.status not in (Status.PASS, Status.SKIPPED, Status.MISSING)]
    if not failed:
        return None
    quick = [attempt for attempt in failed if attempt.status is not Status.TIMEOUT]
    probes = sorted(quick, key=lambda a: a.case.trivial)[:_MOST_PROBES] or failed[:1]
    session, functions = examiner.session, examiner.keys(failed[0].case)

    def probe(case: Case, plan: Plan) -> Attempt:
        short = min(case.limit, _PROBE_YARDSTICKS) * yardstick
        return examiner.attempt(case, short + 2 * plan.seconds, plan)

    def merit_of(plan: Plan) -> tuple[int, int, int]:
        return merit([probe(attempt.case, plan) for attempt in probes])

    best = current = session.plan(functions)
    best_merit = merit(probes)

    def consider(plan: Plan, *, if_equal: bool = False) -> None:
        nonlocal best, best_merit
        found = merit_of(plan)
        if found > best_merit or (if_equal and found == best_merit):
            best, best_merit = plan, found

    if current.optional:
        consider(current.without(current.optional))
    fuller = session.planner.fuller_plans(functions, hurried=not _may_lack_set_up(attempts))
    while best_merit[0] < len(probes) and (plan := next(fuller, None)):
        if plan != current:
            consider(plan)
    # Then take out, one at a time, what is slow and does not help, and what does harm.
    for step in best.optional[:_MOST_REMOVALS] if quick or best is not current else ():
        slow = step.cost > COSTLY_SECONDS and best is not current
        if slow or best_merit[0] < len(probes):
            consider(best.without([step]), if_equal=slow)
    return None if best is current else best


def _may_lack_set_up(attempts: list[Attempt]) -> bool:
    """Without its tables a function fails or finds nothing. One that finds answers has a bug."""
    statuses = {attempt.status for attempt in attempts}
    found = (a for a in attempts if a.passed and a.verdict and a.verdict.answer)
    return Status.ERROR in statuses or (
        Status.WRONG in statuses and all(attempt.case.trivial for attempt in found)
    )


def rival_plans(session: Session, functions: tuple[str, ...]) -> Iterator[Plan]:
    """Plans under which a correct function may be faster.

    A table that orders a search changes no answer, and neither does a switch that a demo left on.
    """

    def writers(plan: Plan) -> set[str]:
        return {step.id for step in plan.optional if step.writes}

    current = session.plan(functions)
    tried = [writers(current)]
    fuller = session.planner.fuller_plans(functions, hurried=True)
    for plan in itertools.chain([current.without(current.optional)], fuller):
        if writers(plan) not in tried:
            tried.append(writers(plan))
            yield plan

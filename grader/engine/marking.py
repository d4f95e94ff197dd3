"""One task for one submission: which cases run, in what order, and what is audited."""

import functools
from collections.abc import Callable

from msgspec import structs

from grader.engine import scoring
from grader.engine.absences import MISNAMED, TIE
from grader.engine.clock import Clock
from grader.engine.examiner import Attempt, Examiner
from grader.engine.lookup import Auditor
from grader.engine.settling import better_plan, merit, rival_plans
from grader.engine.speed import Timing, skipped, time_group
from grader.results import Flag, FlagKind, ProblemResult, Status
from grader.sandbox.planning import Plan
from grader.suite import Case, Group

_MOST_TIMEOUTS = 2
_MOST_REPLANS = 2


class TaskMarking:
    def __init__(self, examiner: Examiner, clock: Clock) -> None:
        self._examiner = examiner
        self._clock = clock
        self._attempts: dict[str, Attempt] = {}
        self._timings: dict[str, Timing] = {}
        self.flags: list[Flag] = []

    def mark(self, *, attempted: bool) -> ProblemResult:
        task = self._examiner.task
        for function in task.functions:
            self.settle(function)
        for tie in dict.fromkeys(a.message for a in self._attempts.values() if a.cause == TIE):
            self._flag(FlagKind.UNUSABLE, tie)
        self._audit(list(self._attempts.values()))
        for group in task.groups:
            if group.tiers:
                self._time(group)
        attempted |= any(attempt.cause == MISNAMED for attempt in self._attempts.values())
        return scoring.score_task(
            task, self._examiner.problem, self._attempts, self._timings, attempted=attempted
        )

    def _of_function(self, function: str) -> list[Attempt]:
        return [a for a in self._attempts.values() if a.case.function == function]

    def settle(self, function: str) -> None:
        """Run a function's correctness cases, under whichever plan suits it best."""
        examiner = self._examiner
        groups = (group for group in examiner.task.groups if not group.tiers)
        cases = [case for group in groups for case in group.cases if case.function == function]
        attempts = self._run(cases)
        for _ in range(_MOST_REPLANS):
            if not (better := self._replanned(attempts, lambda: self._run(cases), list)):
                break
            attempts = better
        self._attempts |= {attempt.case.id: attempt for attempt in attempts}

    def _replanned[T](
        self,
        attempts: list[Attempt],
        run: Callable[[], T],
        attempts_of: Callable[[T], list[Attempt]],
    ) -> T | None:
        """Where cases failed, `run` again under another plan, and keep it if it does better."""
        examiner = self._examiner
        if not attempts or examiner.unavailable(attempts[0].case):
            return None
        if not (plan := better_plan(examiner, attempts, self._clock.seconds)):
            return None
        case, before = attempts[0].case, merit(attempts)
        return self._adopt(plan, case, run, lambda result: merit(attempts_of(result)) > before)

    def _adopt[T](
        self, plan: Plan, case: Case, run: Callable[[], T], is_better: Callable[[T], bool]
    ) -> T | None:
        """`run` under a plan, which this case's function keeps only if the result is better."""
        keys, plans = self._examiner.keys(case), self._examiner.session.plans
        earlier, plans[keys] = plans[keys], plan
        if is_better(result := run()):
            return result
        plans[keys] = earlier
        return None

    def _run(self, cases: list[Case]) -> list[Attempt]:
        attempts: list[Attempt] = []
        for case in cases:
            attempts.append(self._examiner.unavailable(case) or self._attempt(case, attempts))
        return attempts

    def _attempt(self, case: Case, earlier: list[Attempt]) -> Attempt:
        timeouts = sum(a.status is Status.TIMEOUT and a.case.size <= case.size for a in earlier)
        if timeouts >= _MOST_TIMEOUTS:
            name = self._examiner.task.functions[case.function]
            return skipped(case, f"Skipped, since `{name}` ran out of time on two smaller cases.")
        return self._examiner.attempt(case, self._examiner.limit_for(case, self._clock.seconds))

    def _time(self, group: Group) -> None:
        functions = {case.function for case in group.cases}
        correctness = [a for f in functions for a in self._of_function(f) if not a.case.baseline]
        if not all(a.passed for a in correctness) or self._examiner.unavailable(group.cases[0]):
            why = "Not timed: speed counts only once every correctness case passes."
            for case in group.cases:
                self._attempts[case.id] = self._examiner.unavailable(case) or skipped(case, why)
            return
        measure = functools.partial(time_group, self._examiner, self._clock, group)
        timing = measure()
        # Set-up that only the large cases need shows here first.
        if any(attempt.status in (Status.ERROR, Status.WRONG) for attempt in timing.attempts):
            timing = self._replanned(timing.attempts, measure, lambda t: t.attempts) or timing
        timing = self._fastest(group, timing, measure)
        self._attempts |= {attempt.case.id: attempt for attempt in timing.attempts}
        if self._audit(timing.attempts):
            speed = structs.replace(timing.speed, speedup=None)
            timing = structs.replace(timing, speed=speed, tier=None, borderline=None)
        if tier := timing.borderline:
            self._flag(
                FlagKind.BORDERLINE_SPEED,
                f"Measured at {timing.speed.speedup:.3g}× {group.against}, within noise of the "
                f"{tier.speedup:g}× tier, which was awarded.",
            )
        self._timings[group.name] = timing

    def _fastest(self, group: Group, timing: Timing, measure: Callable[[], Timing]) -> Timing:
        """Short of the top tier, time the group under other plans, and keep any that earns more."""

        def earns_more(other: Timing) -> bool:
            return bool(other.tier and (not timing.tier or other.tier.points > timing.tier.points))

        case = group.cases[0]
        rivals = rival_plans(self._examiner.session, self._examiner.keys(case))
        while timing.tier != group.tiers[-1] and (plan := next(rivals, None)):
            timing = self._adopt(plan, case, measure, earns_more) or timing
        return timing

    def _audit(self, attempts: list[Attempt]) -> bool:
        """Fail the cases whose answers are proved to be stored, and tell whether there were any."""
        any_proved = False
        for function in dict.fromkeys(attempt.case.function for attempt in attempts):
            own = [attempt for attempt in attempts if attempt.case.function == function]
            findings = Auditor(self._examiner, own, self._clock.seconds).findings()
            proved = [finding for finding in findings if finding.proved]
            for finding in proved:
                self._attempts[finding.case_id] = structs.replace(
                    self._attempts[finding.case_id],
                    status=Status.WRONG,
                    cause=scoring.STORED,
                    message=f"This answer is stored, not searched for: {finding.evidence}.",
                    verdict=None,
                )
            if shown := proved or findings:
                name = self._examiner.task.functions[function]
                claim = "gives stored answers" if proved else "may give stored answers"
                result = "Those cases earn nothing." if proved else "No points were withheld."
                cases = ", ".join(finding.case_id for finding in shown)
                evidence = f"In {shown[0].case_id}, {shown[0].evidence}."
                self._flag(
                    FlagKind.LOOKUP_TABLE, f"`{name}` {claim} ({cases}). {evidence} {result}"
                )
            any_proved |= bool(proved)
        return any_proved

    def _flag(self, kind: FlagKind, message: str) -> None:
        self.flags.append(Flag(kind=kind, message=message, problem=self._examiner.task.name))

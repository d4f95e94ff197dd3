"""One task for one submission: which cases run, in what order, and what is audited."""

from msgspec import structs

from grader.engine import scoring
from grader.engine.clock import Clock
from grader.engine.examiner import Attempt, Examiner
from grader.engine.lookup import Auditor
from grader.engine.speed import Timing, skipped, time_group
from grader.results import Flag, FlagKind, ProblemResult, Status
from grader.suite import Case, Group

_MOST_TIMEOUTS = 2


class TaskMarking:
    def __init__(self, examiner: Examiner, clock: Clock) -> None:
        self._examiner = examiner
        self._clock = clock
        self._attempts: dict[str, Attempt] = {}
        self._timings: dict[str, Timing] = {}
        self.flags: list[Flag] = []

    def mark(self, *, attempted: bool) -> ProblemResult:
        task = self._examiner.task
        for group in task.groups:
            for case in [] if group.tiers else group.cases:
                self._attempts[case.id] = self._attempt(case)
        self._audit(list(self._attempts.values()))
        for group in task.groups:
            if group.tiers:
                self._time(group)
        return scoring.score_task(
            task, self._examiner.problem, self._attempts, self._timings, attempted=attempted
        )

    def _of_function(self, function: str) -> list[Attempt]:
        return [a for a in self._attempts.values() if a.case.function == function]

    def _attempt(self, case: Case) -> Attempt:
        earlier = self._of_function(case.function)
        name = self._examiner.task.functions[case.function]
        if unavailable := self._examiner.unavailable(case):
            return unavailable
        timeouts = sum(a.status is Status.TIMEOUT and a.case.size <= case.size for a in earlier)
        if timeouts >= _MOST_TIMEOUTS:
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
        timing = time_group(self._examiner, self._clock, group)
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

"""Running one case of one task, and judging what came back."""

from msgspec import Struct, structs

from grader.engine import absences, hints
from grader.errors import GraderFault, raised
from grader.problems import Problem, Verdict
from grader.results import Frame, Status
from grader.sandbox.planning import Plan
from grader.sandbox.records import Bounds, Ending, Failure, Outcome
from grader.sandbox.session import Invocation, Session
from grader.suite import Case, Plain, Task

_SETUP_MARGIN = 2


class Attempt(Struct, frozen=True, kw_only=True):
    """A case's result while scoring goes on; `CaseResult` is what is kept of it."""

    case: Case
    status: Status
    cause: str = ""
    message: str = ""
    verdict: Verdict | None = None
    reply: Plain = None
    cpu_seconds: float = 0
    limit_seconds: float = 0
    output: bytes = b""
    trace: list[Frame] = []

    @property
    def passed(self) -> bool:
        return self.status is Status.PASS


def function_key(task: Task, function: str) -> str:
    return f"{task.name}.{function}"


class Examiner:
    def __init__(
        self,
        session: Session,
        task: Task,
        problem: Problem,
        bounds: Bounds,
        sources: dict[str, str],
    ) -> None:
        self.session = session
        self.task = task
        self.problem = problem
        self.sources = sources
        self._bounds = bounds
        self._absences: dict[str, Attempt] = {}  # finding a near miss is slow

    def invocation(self, case: Case) -> Invocation:
        keys = {name: function_key(self.task, name) for name in self._needed(case)}
        return Invocation(
            function=case.function, args=case.args, functions=keys, driver=self.task.name
        )

    def _needed(self, case: Case) -> tuple[str, ...]:
        return case.function, *self.problem.also_calls.get(case.function, ())

    def keys(self, case: Case) -> tuple[str, ...]:
        return tuple(self.invocation(case).functions.values())

    def setup_seconds(self, case: Case) -> float:
        """With a margin, since the survey timed the student's set-up only once."""
        return _SETUP_MARGIN * self.session.plan(self.keys(case)).seconds

    def limit_for(self, case: Case, yardstick_seconds: float) -> float:
        return case.limit * yardstick_seconds + self.setup_seconds(case)

    def unavailable(self, case: Case) -> Attempt | None:
        """Why the case cannot be run at all, if so."""
        for function in self._needed(case):
            if known := self._absences.get(function):
                return structs.replace(known, case=case)
            found = self.session.description.found[function_key(self.task, function)]
            if found.state != "ready":
                name, parameters = self.task.functions[function], self.problem.functions[function]
                status, cause, message = absences.not_ready(
                    found, name, parameters, self.session, self.sources
                )
                trace = self._trace(found.error)
                absent = Attempt(
                    case=case, status=status, cause=cause, message=message, trace=trace
                )
                return self._absences.setdefault(function, absent)
        return None

    def attempt(self, case: Case, limit: float, plan: Plan | None = None) -> Attempt:
        outcome = self.session.call(self.invocation(case), limit, plan)
        verdict = self.judge(case, outcome.value) if outcome.returned else None
        if verdict:
            status = Status.PASS if verdict.passed else Status.WRONG
            cause, message = verdict.cause, verdict.message
            if not verdict.passed and outcome.value is None and outcome.process.output.strip():
                cause = "printed, not returned"
                message += " Your function printed something but returned None: return the answer."
        else:
            status, cause, message = self._explain(case, outcome, limit)
        return Attempt(
            case=case,
            status=status,
            cause=cause,
            message=message,
            verdict=verdict,
            reply=outcome.value,
            cpu_seconds=outcome.process.cpu_seconds,
            limit_seconds=limit,
            output=outcome.process.output,
            trace=self._trace(outcome.failure),
        )

    def judge(self, case: Case, reply: Plain) -> Verdict:
        try:
            verdict = self.problem.judge(case, reply)
        except Exception as error:
            raise GraderFault(f"the judge of {case.id} {raised(error)}") from error
        if not isinstance(verdict, Verdict):
            raise GraderFault(f"the judge of {case.id} returned no Verdict")
        return verdict

    def _explain(self, case: Case, outcome: Outcome, limit: float) -> tuple[Status, str, str]:
        failure, process = outcome.failure, outcome.process
        if failure and failure.type == "MemoryError":
            failure, process = None, structs.replace(process, ending=Ending.MEMORY)
        if failure is None:
            return hints.ended(process, limit, self._bounds)
        function = failure.name.removeprefix(function_key(self.task, ""))
        if failure.type == "BadSignature" and function in self.problem.functions:
            name, parameters = self.task.functions[function], self.problem.functions[function]
            wanted = f"Define it as `{name}({', '.join(parameters)})`"
            advice = f"{wanted}; give any extra parameter a default value."
            return Status.ERROR, "wrong signature", f"{failure.message}. {advice}"
        if not failure.frames:
            dry_run = self.session.call(self.invocation(case), limit + 1, dry=True)
            if fault := dry_run.failure:
                raise GraderFault(f"the driver of {case.id} raised {fault.type}: {fault.message}")
        hint = hints.exception(failure, self.sources)
        if hint[0] != "Python 2":
            hint = absences.unset_name(failure, self.session) or hint
        return Status.ERROR, *hint

    def _trace(self, failure: Failure | None) -> list[Frame]:
        return [
            Frame(file=file, line=line, function=function)
            for file, line, function in (failure.frames if failure else [])
            if hints.source_line(self.sources, file, line)
        ]

"""Which of a submission's top-level statements run before a function's cases."""

from collections.abc import Collection, Iterable, Iterator

from msgspec import Struct, structs

from grader.sandbox.inside.plain import MOST_BYTES
from grader.sandbox.records import Ending, Finished, Runner, Step
from grader.sandbox.replies import read_steps

COSTLY_SECONDS = 0.0003
_CHEAP_IN_ALL_SECONDS = 0.003
_IDLE_SECONDS = 0.15
_CPU_SECONDS = 12
_MOST_RESTARTS = 60
_STOPS_CLEANLY = ("graded", "fails", "input")  # so the part before the stop can be run again
_SIGPROF = 27  # which Windows does not define


class Plan(Struct, frozen=True):
    skip: frozenset[str] = frozenset()
    kept: list[Step] = []  # those that do more than define things, and may matter
    # As if run as a script: with the `__main__` block, and each statement as far as it gets.
    script: bool = False

    @property
    def seconds(self) -> float:
        return sum(step.cost for step in self.kept)

    @property
    def optional(self) -> list[Step]:
        """Each may be set-up or a demo: no rule tells which, but an experiment can."""
        return sorted((step for step in self.kept if step.optional), key=lambda step: -step.cost)

    def without(self, steps: Iterable[Step]) -> Plan:
        ids = {step.id for step in steps}
        return Plan(self.skip | ids, [s for s in self.kept if s.id not in ids], self.script)


class Planner:
    def __init__(self, runner: Runner, pace: float, in_main: Collection[str]) -> None:
        """`pace` is over 1 on a slow machine. `in_main` are functions that `__main__` may serve."""
        self._runner = runner
        self._pace = pace
        self._in_main = set(in_main)
        self._out_of_patience = False
        self._not_in_a_hurry: set[str] = set()  # what a hurried survey need not try again
        self.passed_over: dict[str, Step] = {}
        self.ran: list[Step] = []

    def survey(self) -> None:
        self.passed_over, self.ran = self._survey(set(), patient=set(), script=False)

    def first_plan(self, functions: Collection[str]) -> Plan:
        """A slow statement is left out until it proves to be needed, so a demo costs nothing."""
        plan = self._all_that_ran(functions)
        plan = plan.without(step for step in plan.optional if step.cost > COSTLY_SECONDS)
        many = sum(step.cost for step in plan.optional) > _CHEAP_IN_ALL_SECONDS
        return plan.without(plan.optional) if many else plan

    def fuller_plans(self, functions: Collection[str], *, hurried: bool) -> Iterator[Plan]:
        """What to try if the first plan fails. The last of them costs another survey.

        A `hurried` one gives slow statements no more time, and expects nothing of mere demos.
        """
        if (plan := self._all_that_ran(functions)) != self.first_plan(functions):
            yield plan
        hurried |= self._out_of_patience
        lost = [
            step
            for step in self.passed_over.values()
            if _serves(step, functions)
            if (step.reason in _STOPS_CLEANLY and (step.writes or not hurried))
            or (step.reason == "slow" and not hurried)
        ]
        if not lost and self._in_main.isdisjoint(functions):
            return
        retried = {step.id for step in lost}
        skip = self.passed_over.keys() - retried | (self._not_in_a_hurry if hurried else set())
        stopped, ran = self._survey(
            skip, set() if hurried else retried, script=True, hurried=hurried
        )
        lasting = {step.id for step in stopped.values() if step.reason not in _STOPS_CLEANLY}
        self._not_in_a_hurry |= lasting
        yield _plan(skip | lasting, ran, functions, script=True)

    def _all_that_ran(self, functions: Collection[str]) -> Plan:
        return _plan(self.passed_over.keys(), self.ran, functions, script=False)

    def _survey(
        self, skip: set[str], patient: set[str], *, script: bool, hurried: bool = False
    ) -> tuple[dict[str, Step], list[Step]]:
        """The statements that were stopped, and those that ran."""
        stopped: dict[str, Step] = {}
        skip, cpu_left = set(skip), _CPU_SECONDS * self._pace
        for overruns in range(_MOST_RESTARTS):
            if self._out_of_patience:
                patient, hurried = set(), True
            request = {"op": "survey", "skip": skip, "patient": patient, "script": script}
            request |= {"pace": self._pace, "overruns": overruns, "hurried": hurried}
            process = self._runner.run(request, cpu_left, _IDLE_SECONDS)
            steps = read_steps(process.reply)
            stopped |= {step.id: step for step in steps if step.event == "passed"}
            started = [step for step in steps if step.event == "start"]
            cpu_left -= process.cpu_seconds
            if not started or steps[-1].event == "done" or len(process.reply) == MOST_BYTES:
                break
            last = structs.replace(started[-1], reason=_reason_for(process))
            if script or last.id not in stopped:
                stopped[last.id] = last
            self._out_of_patience |= last.id in patient and last.reason == "slow"
            skip |= {last.id} if script else stopped.keys()
            if cpu_left <= 0:
                break
        # The costs are the process's own account, so they may not add up to more than it used.
        ran = [step for step in steps if step.event == "ran" and step.cost >= 0]
        honest = sum(step.cost for step in ran) <= process.cpu_seconds + 0.1
        return stopped, ran if honest else []


def _serves(step: Step, functions: Collection[str]) -> bool:
    return not set(step.serves).isdisjoint(functions)


def _plan(
    skip: Iterable[str], ran: list[Step], functions: Collection[str], *, script: bool
) -> Plan:
    """A slow statement is run, and so charged, only for the functions that may need it."""
    unneeded = (s.id for s in ran if s.cost > COSTLY_SECONDS and not _serves(s, functions))
    left_out = frozenset([*skip, *unneeded])
    return Plan(
        left_out, [s for s in ran if _serves(s, functions) and s.id not in left_out], script
    )


def _reason_for(process: Finished) -> str:
    if process.ending is Ending.CPU or process.signal == _SIGPROF:
        return "slow"
    return "waits" if process.ending is Ending.IDLE else "ends"

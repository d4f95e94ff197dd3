"""One submission in the sandbox: read once, surveyed once, then called once per case."""

from collections.abc import Collection, Iterable
from types import CodeType
from typing import Any

from msgspec import Struct, structs, to_builtins

from grader.errors import GraderFault
from grader.sandbox.inside import Message
from grader.sandbox.packages import Packages
from grader.sandbox.records import (
    Bounds,
    Description,
    Ending,
    Failure,
    Finished,
    Found,
    Literal,
    Outcome,
    Runner,
    Step,
    Wanted,
)
from grader.sandbox.replies import decode, read_outcome, read_steps

_IDLE_SECONDS = 1.0
_SURVEY_IDLE_SECONDS = 0.15
_SURVEY_CPU_SECONDS = 10
_MOST_SURVEYS = 60


class Sandbox(Struct, frozen=True):
    runner: Runner
    bounds: Bounds
    packages: Packages


class Invocation(Struct, frozen=True, kw_only=True):
    """All that a process learns of a case."""

    function: str
    args: list[Any]
    functions: dict[str, str]  # those to load: the name that the driver uses -> the wanted key
    driver: str = ""


class Session:
    def __init__(
        self,
        sandbox: Sandbox,
        files: dict[str, bytes],
        wanted: dict[str, Wanted],
        drivers: dict[str, CodeType],
        untouched: Iterable[str] = (),
    ) -> None:
        """`untouched` names the files that are still as handed out."""
        self._runner = sandbox.runner
        self.setup: Message = structs.asdict(sandbox.bounds) | {
            "packages": sandbox.packages.origins,
            "wanted": to_builtins(wanted),
            "drivers": drivers,
            "untouched": list(untouched),
        }
        self.passed_over: dict[str, Step] = {}
        self._costly: list[Step] = []
        described = decode(self._runner.open(files, self.setup).reply, Description)
        if described is None:
            without_files = self._runner.open({}, self.setup)
            if not without_files.reply:
                raise GraderFault(f"the sandbox did not start: {without_files.output[-300:]!r}")
            described = _unreadable(wanted, "the files are too large or too deeply nested to read")
        self.description = described

    def survey(self, pace: float) -> None:
        """Decide which top-level statements to keep. `pace` is over 1 on a slow machine."""
        found = self.description.found
        if not self.description.needs_survey:
            return
        cpu_left = _SURVEY_CPU_SECONDS * pace
        for overruns in range(_MOST_SURVEYS):
            request = {"op": "survey", "skip": set(self.passed_over), "pace": pace}
            request["overruns"] = overruns
            process = self._runner.run(request, cpu_left, _SURVEY_IDLE_SECONDS)
            steps = read_steps(process.reply)
            self.passed_over |= {step.id: step for step in steps if step.event == "passed"}
            if steps and steps[-1].event == "done":
                self._costly = [step for step in steps if step.event == "costly"]
                self._most_setup_seconds = process.cpu_seconds
                return
            started = [step for step in steps if step.event == "start"]
            if not started or (cpu_left := cpu_left - process.cpu_seconds) <= 0:
                break
            last = structs.replace(started[-1], reason=_reason_for(process))
            self.passed_over.setdefault(last.id, last)
        self.description = _unreadable(found, "the code outside your functions does not finish")

    def skipped_for(self, functions: Collection[str]) -> set[str]:
        """A slow statement is run, and so charged, only for the functions that may need it."""
        unneeded = (step.id for step in self._costly if set(step.serves).isdisjoint(functions))
        return {*self.passed_over, *unneeded}

    def setup_seconds(self, functions: Collection[str]) -> float:
        costs = [step.cost for step in self._costly if not set(step.serves).isdisjoint(functions)]
        return max(0, min(sum(costs), self._most_setup_seconds)) if costs else 0

    def request(self, invocation: Invocation) -> Message:
        return structs.asdict(invocation) | {
            "skip": self.skipped_for(invocation.functions.values())
        }

    def call(self, invocation: Invocation, cpu_seconds: float, **variant: object) -> Outcome:
        """`variant` may be `dry` (no student code), `starve` or `alter`; see `inside.calling`."""
        request = self.request(invocation) | {"op": "call", **variant}
        return read_outcome(self._runner.run(request, cpu_seconds, _IDLE_SECONDS))

    def literals(self, functions: Collection[str]) -> list[Literal]:
        """Those in the statements that run for these functions."""
        skipped = self.skipped_for(functions)
        return [
            literal
            for literal in self.description.holdings.literals
            if literal.statement not in skipped and not set(literal.serves).isdisjoint(functions)
        ]


def _unreadable(keys: Iterable[str], why: str) -> Description:
    return Description(dict.fromkeys(keys, Found(state="broken", error=Failure("", why))))


def _reason_for(process: Finished) -> str:
    profiling_timer = 27  # SIGPROF, which Windows does not define
    if process.ending is Ending.CPU or process.signal == profiling_timer:
        return "slow"
    return "waits" if process.ending is Ending.IDLE else "ends"

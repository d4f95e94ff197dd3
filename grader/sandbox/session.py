"""One submission in the sandbox: read once, surveyed once, then called once per case."""

from types import CodeType
from typing import Any

from msgspec import Struct, structs, to_builtins

from grader.errors import GraderFault
from grader.sandbox.inside import Message
from grader.sandbox.packages import Packages
from grader.sandbox.planning import Plan, Planner
from grader.sandbox.records import (
    Bounds,
    Description,
    Failure,
    Found,
    Literal,
    Outcome,
    Runner,
    Wanted,
)
from grader.sandbox.replies import decode, read_outcome

_IDLE_SECONDS = 1.0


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
    ) -> None:
        self._runner = sandbox.runner
        self.setup: Message = structs.asdict(sandbox.bounds) | {
            "packages": sandbox.packages.origins,
            "wanted": to_builtins(wanted),
            "drivers": drivers,
        }
        described = decode(self._runner.open(files, self.setup).reply, Description)
        if described is None:
            without_files = self._runner.open({}, self.setup)
            if not without_files.reply:
                raise GraderFault(f"the sandbox did not start: {without_files.output[-300:]!r}")
            failure = Failure("", "the files are too large or too deeply nested to read")
            described = Description(dict.fromkeys(wanted, Found(state="broken", error=failure)))
        self.description = described
        self.planner = Planner(self._runner, 1, ())
        self.plans: dict[tuple[str, ...], Plan] = {}  # by the wanted functions that a call loads

    def survey(self, pace: float) -> None:
        """Try the top-level statements. `pace` is over 1 on a slow machine."""
        self.planner = Planner(self._runner, pace, self.description.served_by_main)
        if self.description.needs_survey:
            self.planner.survey()

    def plan(self, functions: tuple[str, ...]) -> Plan:
        if functions not in self.plans:
            self.plans[functions] = self.planner.first_plan(functions)
        return self.plans[functions]

    def request(self, invocation: Invocation, plan: Plan | None = None) -> Message:
        functions = tuple(invocation.functions.values())
        plan = plan or (self.plan(functions) if functions else Plan())
        return structs.asdict(invocation) | {"skip": plan.skip, "script": plan.script}

    def call(
        self,
        invocation: Invocation,
        cpu_seconds: float,
        plan: Plan | None = None,
        **variant: object,
    ) -> Outcome:
        """`variant` may be `dry` (no student code), `starve` or `alter`; see `inside.calling`."""
        request = self.request(invocation, plan) | {"op": "call", **variant}
        return read_outcome(self._runner.run(request, cpu_seconds, _IDLE_SECONDS))

    def literals(self, functions: tuple[str, ...]) -> list[Literal]:
        """Those in the statements that run for these functions."""
        skipped = self.plan(functions).skip
        return [
            literal
            for literal in self.description.holdings.literals
            if literal.statement not in skipped and not set(literal.serves).isdisjoint(functions)
        ]

"""A trial run of the top-level statements, to learn which of them to pass over.

Each step is reported before it is taken. So when a statement never ends, or takes the process
down, the last report names it, and the grader starts a new survey without it.
"""

import _signal  # type: ignore[import-not-found]  # `signal` would bring in `enum`
import ast
import os
import sys
from time import thread_time

from grader.sandbox.inside import Message
from grader.sandbox.inside.failures import describe_failure
from grader.sandbox.inside.modules import Modules
from grader.sandbox.inside.program import Program
from grader.sandbox.inside.statements import Statement
from grader.sandbox.inside.traps import PassOver, set_traps

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

# CPU seconds for a statement that cannot matter, that might, and that a function seems to need.
_BRIEF, _SHORT, _PATIENT = 0.02, 0.3, 4.0
_MOST_OVERRUNS = 12
_FORBIDDEN = {
    "builtins.input": "input",
    "builtins.breakpoint": "input",
    "time.sleep": "waits",
    "_thread.start_new_thread": "thread",
    "_thread.start_joinable_thread": "thread",
    "os.system": "process",
    "os.fork": "process",
    "subprocess.Popen": "process",
}


class Survey:
    def __init__(
        self, program: Program, modules: Modules, request: Message, send: Callable[[object], None]
    ) -> None:
        self._program = program
        self._reach = program.reach
        self._request = request
        self._send = send
        self._running: list[Statement] = []
        self._stopped: set[Statement] = set()
        self._inner_cost = self._armed = 0.0
        self._modules = modules
        modules.execute = self._execute

    def run(self) -> None:
        def on_audit(event: str, _args: object) -> None:
            if event in _FORBIDDEN:
                self._stop(_FORBIDDEN[event])

        sys.addaudithook(on_audit)
        set_traps(self._program, lambda name: self._stop("graded", name))
        for path, file in self._program.files.items():
            if not file.error:
                self._modules.load_file(path)
        self._send({"event": "done"})

    def _report(self, event: str, statement: Statement, **details: object) -> None:
        star = statement.is_import and statement.imports[0][2] == ("*",)
        place = {"id": statement.id, "file": statement.file.path, "line": statement.node.lineno}
        binds = ["*"] if star else sorted(statement.binds)[:50]
        serves = self._reach.served_by(statement)
        details["writes"] = self._reach.writes(statement)
        self._send({"event": event, **place, "binds": binds, "serves": serves, **details})

    def _stop(self, reason: str, detail: str = "") -> None:
        if self._running[-1] in self._stopped:
            os._exit(0)  # it swallowed the first stop, and may go on doing so
        self._pass_over(self._running[-1], reason=reason, detail=detail)
        raise PassOver

    def _pass_over(self, statement: Statement, **why: object) -> None:
        if statement not in self._stopped:
            self._stopped.add(statement)
            self._report("passed", statement, **why)

    def _execute(self, statement: Statement, namespace: dict[str, Any]) -> None:
        request = self._request
        if statement.id in request["skip"] or (statement.in_main and not request["script"]):
            return
        setting = statement.is_import or self._reach.is_setting(statement)
        optional = not (setting or self._reach.is_definition(statement))
        if statement.only_binds and isinstance(statement.node, ast.FunctionDef):
            exec(statement.code, namespace)
        elif optional and request["overruns"] > _MOST_OVERRUNS:
            self._pass_over(statement, reason="slow")
        else:
            cost = self._try(statement, namespace)
            if not setting and (request["script"] or statement not in self._stopped):
                self._report("ran", statement, cost=cost, optional=optional)

    def _try(self, statement: Statement, namespace: dict[str, Any]) -> float:
        """Run a statement under its budget. Its cost leaves out the files that it imported."""
        budget = self._budget(statement) * self._request["pace"]
        self._report("start", statement, budget=budget)
        self._running.append(statement)
        outer_timer = self._arm(budget)
        outer_cost, self._inner_cost = self._inner_cost, 0.0
        started = thread_time()
        try:
            exec(statement.code, namespace)
        except BaseException as error:
            failure = describe_failure(error, self._program.root)
            self._pass_over(statement, reason="fails", failure=failure)
        elapsed = thread_time() - started
        self._arm(outer_timer)
        cost, self._inner_cost = elapsed - self._inner_cost, outer_cost + elapsed
        self._running.pop()
        if self._running:
            self._report("start", self._running[-1], budget=outer_timer)
        return cost

    def _budget(self, statement: Statement) -> float:
        if statement.is_import or statement.id in self._request["patient"]:
            return _PATIENT
        if self._reach.is_definition(statement):
            return _SHORT
        request = self._request
        first = not request["hurried"] and (request["overruns"] == 0 or request["script"])
        return _SHORT if first and self._reach.served_by(statement) else _BRIEF

    def _arm(self, seconds: float) -> float:
        """Have the kernel end this process after so much CPU time, even inside a call into C.

        Windows has no such timer, so the portable runner reads the budget from the last report.
        """
        if sys.platform == "win32" or self._program.setup["portable"]:
            outer, self._armed = self._armed, seconds
            return outer
        return float(_signal.setitimer(_signal.ITIMER_PROF, seconds)[0])

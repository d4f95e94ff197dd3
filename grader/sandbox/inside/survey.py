"""A trial run of the top-level statements, to learn which of them to pass over.

Each step is reported before it is taken. So when a statement never ends, or takes the process
down, the last report names it, and the grader starts a new survey without it.
"""

import _signal  # type: ignore[import-not-found]  # `signal` would bring in `enum`
import ast
import os
import sys
import time
from types import FunctionType, ModuleType

from grader.sandbox.inside import Message
from grader.sandbox.inside.failures import describe_failure
from grader.sandbox.inside.modules import Modules
from grader.sandbox.inside.program import Program
from grader.sandbox.inside.statements import Statement, code_objects

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

# CPU seconds for a statement that cannot matter, that might, and that builds something needed.
_BRIEF, _SHORT, _PATIENT = 0.02, 0.4, 4.0
_COSTLY = 0.0003
_TOOL = 4
_SETTINGS = {"setrecursionlimit", "stack_size"}  # these matter in ways that names do not show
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


class _PassOver(BaseException):
    pass


class Survey:
    def __init__(
        self, program: Program, modules: Modules, request: Message, send: Callable[[object], None]
    ) -> None:
        self._program = program
        self._request = request
        self._send = send
        self._running: list[Statement] = []
        self._stopped: set[Statement] = set()
        self._inner_cost = self._armed = 0.0
        self._modules = modules
        modules.execute = self._execute

    def run(self) -> None:
        self._set_traps()
        for path, file in self._program.files.items():
            if not file.error:
                self._modules.load_file(path)
        self._send({"event": "done"})

    def _set_traps(self) -> None:
        def on_audit(event: str, _args: object) -> None:
            if event in _FORBIDDEN:
                self._stop(_FORBIDDEN[event])

        sys.addaudithook(on_audit)
        monitoring = sys.monitoring
        monitoring.use_tool_id(_TOOL, "survey")
        monitoring.register_callback(
            _TOOL, monitoring.events.PY_START, lambda code, _: self._stop("graded", code.co_name)
        )
        # Earlier definitions count too: the lecture defines nQueens three times, each with a demo.
        names = {n for wanted in self._program.setup["wanted"].values() for n in wanted["names"]}
        for statement in self._program.reach.statements:
            if not names.isdisjoint(statement.binds):
                for code in code_objects(statement.code):
                    if code.co_qualname in names:
                        monitoring.set_local_events(_TOOL, code, monitoring.events.PY_START)

    def _stop(self, reason: str, detail: str = "") -> None:
        statement = self._running[-1]
        if statement in self._stopped:
            os._exit(0)  # it swallowed the first stop, and may go on doing so
        self._pass_over(statement, {"reason": reason, "detail": detail})
        raise _PassOver

    def _pass_over(self, statement: Statement, why: Message) -> None:
        if statement not in self._stopped:
            self._stopped.add(statement)
            self._send({"event": "passed", **_identify(statement), **why})

    def _execute(self, statement: Statement, namespace: dict[str, Any]) -> None:
        reach = self._program.reach
        plain_function = isinstance(statement.node, ast.FunctionDef) and not (
            statement.node.decorator_list or statement.node.args.defaults
        )
        if statement.id in self._request["skip"]:
            return
        if plain_function:
            exec(statement.code, namespace)
            return
        configures = not _SETTINGS.isdisjoint(statement.reads | statement.attributes)
        if self._request["overruns"] > 4 and not (reach.serves_any(statement) or configures):
            self._pass_over(statement, {"reason": "slow"})
            return
        demo = reach.is_demo(statement)
        watched = not demo and reach.serves_any(statement) and not reach.sets_needed_name(statement)
        before = self._state(statement) if watched else None
        cost = self._try(statement, namespace)
        if statement in self._stopped or statement.is_import:
            return
        if cost > _COSTLY and not configures:
            inert = demo or (watched and before == self._state(statement))
            serves = [key for key, all in reach.serving.items() if statement in all and not inert]
            self._send({"event": "costly", **_identify(statement), "cost": cost, "serves": serves})

    def _try(self, statement: Statement, namespace: dict[str, Any]) -> float:
        """Run a statement under its budget. Its cost leaves out the files that it imported."""
        budget = self._budget(statement) * self._request["pace"]
        self._send({"event": "start", **_identify(statement), "budget": budget})
        self._running.append(statement)
        outer_timer = self._arm(budget)
        outer_cost, self._inner_cost = self._inner_cost, 0.0
        started = time.thread_time()
        try:
            exec(statement.code, namespace)
        except BaseException as error:
            failure = describe_failure(error, self._program.root)
            self._pass_over(statement, {"reason": "fails", "failure": failure})
        elapsed = time.thread_time() - started
        self._arm(outer_timer)
        cost, self._inner_cost = elapsed - self._inner_cost, outer_cost + elapsed
        self._running.pop()
        if self._running:
            self._send({"event": "start", **_identify(self._running[-1]), "budget": outer_timer})
        return cost

    def _arm(self, seconds: float) -> float:
        """Have the kernel end this process after so much CPU time, even inside a call into C.

        Windows has no such timer, so the portable runner reads the budget from the last report.
        """
        if sys.platform == "win32" or self._program.setup["portable"]:
            outer, self._armed = self._armed, seconds
            return outer
        return float(_signal.setitimer(_signal.ITIMER_PROF, seconds)[0])

    def _budget(self, statement: Statement) -> float:
        reach = self._program.reach
        if statement.is_import:
            return _PATIENT
        if not reach.serves_any(statement) or reach.is_demo(statement):
            return _BRIEF
        near = [statement, *reach.callees(statement)]
        if reach.sets_needed_name(statement) or statement.changes_items:
            assigns = isinstance(statement.node, ast.Assign | ast.AnnAssign)
            if assigns or not any(map(_loops_forever, near)):
                return _PATIENT
        return _BRIEF if self._request["overruns"] > 1 else _SHORT

    def _state(self, statement: Statement) -> object:
        """A snapshot of what a statement might change; unequal to any other when in doubt."""
        import pickle

        names = self._program.reach.state_in_reach(statement)
        spaces = [vars(module) for module in self._modules.loaded.values()]
        reads = (part.reads for part in [statement, *self._program.reach.callees(statement)])
        if any("globals" in read or "exec" in read for read in reads):
            return object()
        try:
            return [pickle.dumps(_data(s[name])) for s in spaces for name in names if name in s]
        except Exception:
            return object()


def _identify(statement: Statement) -> Message:
    star = [module for module, _, names in statement.imports if names == ("*",)]
    return {
        "id": statement.id,
        "file": statement.file.path,
        "line": statement.node.lineno,
        "binds": ["*"] if star and statement.is_import else sorted(statement.binds)[:50],
    }


def _data(value: object) -> object:
    if isinstance(value, ModuleType):
        return None
    if isinstance(value, FunctionType | type):
        cells = [cell.cell_contents for cell in getattr(value, "__closure__", None) or ()]
        own = [v for k, v in vars(value).items() if k[:2] != "__" and not hasattr(v, "__get__")]
        return cells, own
    return value


def _loops_forever(statement: Statement) -> bool:
    return any(
        isinstance(node, ast.While)
        and isinstance(node.test, ast.Constant)
        and not any(isinstance(inner, ast.Break | ast.Return) for inner in ast.walk(node))
        for node in ast.walk(statement.node)
    )

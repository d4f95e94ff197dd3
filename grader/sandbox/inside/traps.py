"""Stopping a top-level statement where it calls a graded function."""

import sys

from grader.sandbox.inside.program import Program
from grader.sandbox.inside.statements import code_objects

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_TOOL = 4


class PassOver(BaseException):
    pass


def set_traps(program: Program, on_call: Callable[[str], None]) -> None:
    monitoring, start = sys.monitoring, sys.monitoring.events.PY_START
    monitoring.use_tool_id(_TOOL, "traps")
    monitoring.register_callback(_TOOL, start, lambda code, _: on_call(code.co_name))
    # Earlier definitions count too: the lecture defines nQueens three times, each with a demo.
    names = {name for wanted in program.setup["wanted"].values() for name in wanted["names"]}
    for statement in program.reach.statements:
        if not names.isdisjoint(statement.binds):
            for code in code_objects(statement.code):
                if code.co_qualname in names:
                    monitoring.set_local_events(_TOOL, code, start)


def clear_traps() -> None:
    sys.monitoring.free_tool_id(_TOOL)

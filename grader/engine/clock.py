"""How long a yardstick is on this machine, now."""

import time
from collections import deque
from pathlib import Path
from types import CodeType

from grader.engine import yardstick
from grader.errors import GraderFault
from grader.sandbox.records import Outcome
from grader.sandbox.session import Invocation, Session

DRIVER = "<yardstick>"
_NOMINAL_SECONDS = 0.022  # on the machine for which the survey's budgets are written


def yardstick_driver() -> CodeType:
    source = Path(yardstick.__file__).read_text("utf-8")
    return compile(
        f"{source}\ndrive = lambda _, call: count_placements(*call.args)", DRIVER, "exec"
    )


class Clock:
    """Noise only ever adds CPU time, so the least of a few recent timings is the best estimate."""

    def __init__(self) -> None:
        self._timings: deque[float] = deque(maxlen=4)
        self._timed_at = 0.0
        self._overhead: tuple[Session | None, float] = None, 0

    @property
    def seconds(self) -> float:
        return min(self._timings, default=0)

    @property
    def pace(self) -> float:
        return max(1, self.seconds / _NOMINAL_SECONDS)

    def refresh(self, session: Session, *, roughly: bool = False) -> None:
        """A machine's speed drifts as it warms up or as other work starts.

        A rough figure will do for limits, which have a far wider margin than tiers.
        """
        fewest, stale_seconds = (1, 10) if roughly else (2, 2)
        while len(self._timings) < fewest or time.monotonic() - self._timed_at > stale_seconds:
            self.measure(session)

    def measure(self, session: Session) -> float:
        # No student code is loaded for this, so the process's own account can be trusted.
        self._timings.append(max(_count(session, yardstick.SIZE).call_seconds, 0.001))
        self._timed_at = time.monotonic()
        return self._timings[-1]

    def overhead(self, session: Session) -> float:
        """The CPU time of starting and ending a case's process, which is not the student's."""
        if self._overhead[0] is not session:  # it grows with what the submission imports
            self._overhead = session, min(_count(session, 0).process.cpu_seconds for _ in range(2))
        return self._overhead[1]


def _count(session: Session, size: int) -> Outcome:
    invocation = Invocation(function="", args=[size], functions={}, driver=DRIVER)
    outcome = session.call(invocation, 60, dry=True)
    if not outcome.returned:
        raise GraderFault(f"the yardstick did not run: {outcome.failure or outcome.process.ending}")
    return outcome

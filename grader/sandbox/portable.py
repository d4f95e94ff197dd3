"""The runner for any system: a new interpreter per case, with limits but no confinement."""

import contextlib
import marshal
import os
import subprocess
import time
from collections import deque
from pathlib import Path

import psutil

from grader.errors import GraderFault
from grader.sandbox.inside import Message
from grader.sandbox.inside.plain import MOST_BYTES
from grader.sandbox.records import Bounds, Ending, Finished
from grader.sandbox.replies import read_steps
from grader.sandbox.workspace import Workspace, interpreter

_POLL_SECONDS = 0.002
_SPARES = 3  # interpreters that start on other cores while a case runs
_STARTING_SECONDS = 60
_CLOCK_TICK = 0.016  # the coarsest step in which a system reports another process's CPU time


class PortableRunner:
    confinement = "none"

    def __init__(self, bounds: Bounds, workspace: Workspace) -> None:
        self._bounds = bounds
        self._workspace = workspace
        self._spares: deque[psutil.Popen] = deque()
        self._job, self._reply, self._output, self._clock = (
            workspace.root / name for name in ("job", "reply", "output", "clock")
        )

    def open(self, files: dict[str, bytes], setup: Message) -> Finished:
        paths = self._workspace.fill(files)
        self._setup = setup | {"root": str(self._workspace.files), "paths": paths, "portable": True}
        return self.run({"op": "describe"}, _STARTING_SECONDS, _STARTING_SECONDS)

    def close(self) -> None:
        while self._spares:
            _end(self._spares.pop())

    def _start(self) -> psutil.Popen:
        with self._output.open("ab") as output:
            return psutil.Popen(
                [*interpreter("single"), str(self._job)],
                stdin=subprocess.PIPE,
                stdout=output,
                stderr=output,
                cwd=self._workspace.scratch,
                env=self._workspace.environment,
            )

    def run(self, request: Message, cpu_seconds: float, idle_seconds: float) -> Finished:
        files = {"reply": str(self._reply), "clock": str(self._clock)}
        self._job.write_bytes(marshal.dumps({"setup": self._setup, "request": request, **files}))
        self._reply.write_bytes(b"")
        self._clock.write_bytes(b"")
        self._output.write_bytes(b"")
        while len(self._spares) <= _SPARES:
            self._spares.append(self._start())
        process = self._spares.popleft()
        with contextlib.suppress(BrokenPipeError):  # its output says why, below
            os.write(process.stdin.fileno(), b"+")
        self._cpu = self._peak = 0.0
        try:
            ending = self._watch(process, request, cpu_seconds, idle_seconds)
        finally:
            _end(process)
        if self._workspace.clear_scratch() >= self._bounds.scratch_bytes:
            ending = Ending.DISK
        times = self._times()
        printed = _start_of(self._output, self._bounds.output_bytes)
        if not times and request["op"] != "describe":
            raise GraderFault(f"Python did not start: {printed.decode(errors='replace')[-300:]}")
        cpu = max(self._cpu - _CLOCK_TICK, times[-1] - times[0] if times else 0)
        # Windows reports a crash as a large exit code rather than as a signal.
        crashed = not 0 <= process.returncode <= 255
        ended = Ending.CPU if cpu > cpu_seconds else Ending.SIGNAL if crashed else Ending.EXITED
        return Finished(
            ending=ending or ended,
            signal=max(0, -process.returncode),
            cpu_seconds=cpu,
            peak_bytes=int(self._peak),
            reply=_start_of(self._reply, MOST_BYTES),
            output=printed,
        )

    def _times(self) -> list[float]:
        """The process's CPU time when it became ready and, if it got there, when it ended."""
        with contextlib.suppress(ValueError):
            return [float(line) for line in _start_of(self._clock, 100).split(b"\n")[:-1][:2]]
        return [0.0]

    def _watch(
        self, process: psutil.Popen, request: Message, cpu_limit: float, idle_limit: float
    ) -> Ending | None:
        ready: list[float] = []
        idle, reported, step_limit = 0.0, 0, cpu_limit
        give_up = time.monotonic() + _STARTING_SECONDS
        while process.poll() is None:
            time.sleep(_POLL_SECONDS)
            try:
                with process.oneshot():
                    used = sum(process.cpu_times()[:2])
                    self._peak = max(self._peak, process.memory_info().rss)
                    # Windows calls every process "running".
                    runnable = psutil.POSIX and process.status() in ("running", "disk-sleep")
            except psutil.Error:
                continue
            if not ready and (ready := self._times()):
                give_up = time.monotonic() + 3 * idle_limit + 30 * cpu_limit
            cpu = max(0, used - ready[0]) if ready else 0
            idle = 0 if runnable or cpu > self._cpu or not ready else idle + _POLL_SECONDS
            self._cpu = cpu
            if request["op"] == "survey" and (size := self._reply.stat().st_size) != reported:
                steps = read_steps(_start_of(self._reply, MOST_BYTES))
                budgets = [step.budget for step in steps if step.event == "start"]
                reported, step_limit = size, cpu + (budgets or [cpu_limit])[-1]
            if cpu > min(cpu_limit, step_limit) + 2 * _CLOCK_TICK:
                return Ending.CPU
            if self._peak > self._bounds.memory_bytes:
                return Ending.MEMORY
            written = self._output.stat().st_size + self._reply.stat().st_size
            if self._workspace.scratch_bytes() + written > self._bounds.scratch_bytes:
                return Ending.DISK
            if idle > idle_limit or time.monotonic() > give_up:
                return Ending.IDLE
        return None


def _end(process: psutil.Popen) -> None:
    if process.poll() is None:
        with contextlib.suppress(psutil.Error):
            for member in [process, *process.children(recursive=True)]:
                member.kill()
    process.communicate()


def _start_of(path: Path, size: int) -> bytes:
    with path.open("rb") as stream:
        return stream.read(size)

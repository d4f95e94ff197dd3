"""Watching a running case from outside, through /proc."""

import contextlib
import os
import time

from grader.sandbox.records import Bounds, Ending
from grader.sandbox.workspace import Workspace

POLL_SECONDS = 0.015
MOST_THREADS = 200


class Watch:
    def __init__(self, bounds: Bounds, workspace: Workspace, cpu: float, idle: float) -> None:
        self._bounds = bounds
        self._workspace = workspace
        self._cpu_limit = cpu
        self._idle_left = idle

    def breach(self, pid: int) -> Ending | None:
        """Call this once per poll."""
        try:
            process_cpu_clock = (~pid << 3) | 2
            if time.clock_gettime(process_cpu_clock) > self._cpu_limit:
                return Ending.CPU
            threads = os.listdir(f"/proc/{pid}/task")
            if len(threads) > MOST_THREADS:
                return Ending.THREADS
            states = [_status(pid, thread) for thread in threads]
            if (
                max(pages for _, pages in states) * os.sysconf("SC_PAGESIZE")
                > self._bounds.memory_bytes
            ):
                return Ending.MEMORY
            if self._workspace.scratch_bytes() + _unlinked_bytes(pid) > self._bounds.scratch_bytes:
                return Ending.DISK
        except OSError, ValueError:
            return None  # it has just ended
        # A process that waits for a busy CPU or disk is not idle.
        if not any(state in b"RD" for state, _ in states):
            self._idle_left -= POLL_SECONDS
        return Ending.IDLE if self._idle_left < 0 else None


def _status(pid: int, thread: str) -> tuple[bytes, int]:
    """A thread's state, and its process's resident pages."""
    try:
        with open(f"/proc/{pid}/task/{thread}/stat", "rb", buffering=0) as stream:
            fields = stream.read(1024).rpartition(b")")[2].split()
        return fields[0], int(fields[21])
    except OSError, IndexError:
        return b"X", 0


def _unlinked_bytes(pid: int) -> int:
    """Files that were deleted while open still fill the disk. Replies, in memory, do not."""
    used = 0
    with contextlib.suppress(PermissionError):
        for entry in os.scandir(f"/proc/{pid}/fd"):
            with contextlib.suppress(FileNotFoundError):
                target = os.readlink(entry)
                if target.endswith(" (deleted)") and not target.startswith("/memfd:"):
                    used += entry.stat().st_size
    return used

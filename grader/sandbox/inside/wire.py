"""How the grader and the fork server talk.

A request goes in a memory file, and a one-byte command down a pipe says who is to read it. The
reply and the output come back in two more memory files, and a record up a pipe says how the process
ended. So the processes that outlive a case never read it, and student code holds neither pipe.
"""

import marshal
import os
import struct

from grader.sandbox.inside import Message

OPEN, CLOSE, CASE = b"o", b"x", b"c"
RECORD = struct.Struct("iidq")  # kind, wait status, CPU seconds, peak KiB
ENDED, HOST_ENDED, FAULT = range(3)
PID = struct.Struct("i")


class Files:
    """`running` holds the id of the process to watch."""

    def __init__(self, fds: list[int]) -> None:
        self.request, self.reply, self.output, self.running = self.all = fds


def read_request(fd: int) -> Message:
    """Only for what the grader sends in: marshal is not safe in the other direction."""
    request: Message = marshal.loads(os.pread(fd, os.lseek(fd, 0, os.SEEK_END), 0))
    return request

"""The pipes between the grader and the fork server. Student code holds neither end."""

import marshal
import os
import struct

from grader.sandbox.inside import Message

# kind, wait status, CPU seconds, peak KiB, then the lengths of the reply and output that follow
RECORD = struct.Struct("iidqii")
ENDED, HOST_ENDED, FAULT = range(3)
PID = struct.Struct("i")
_LENGTH = struct.Struct("I")


def read_exactly(fd: int, size: int) -> bytes:
    parts = []
    while size:
        if not (part := os.read(fd, size)):
            raise EOFError
        parts.append(part)
        size -= len(part)
    return b"".join(parts)


def write_all(fd: int, data: bytes) -> None:
    while data:
        data = data[os.write(fd, data) :]


def frame(message: Message) -> bytes:
    """Only for what the grader sends in: marshal is not safe in the other direction."""
    data = marshal.dumps(message)
    return _LENGTH.pack(len(data)) + data


def receive(fd: int) -> Message:
    (size,) = _LENGTH.unpack(read_exactly(fd, _LENGTH.size))
    message: Message = marshal.loads(read_exactly(fd, size))
    return message

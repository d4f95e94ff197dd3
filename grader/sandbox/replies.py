"""Reading what came out of a process. Any bytes at all give a record, never an exception."""

import re
from typing import Any

import msgspec
from msgspec import UNSET, Struct

from grader.sandbox.inside.plain import DEEPEST, MOST_ITEMS
from grader.sandbox.records import Ending, Failure, Finished, Outcome, Step

_LONG_NUMBER = re.compile(rb"\d{19}")


class _Reply(Struct, forbid_unknown_fields=True):
    value: Any = UNSET
    failure: Failure | None = None
    call_seconds: float = 0


def decode[T](data: bytes, kind: type[T]) -> T | None:
    try:
        return msgspec.json.decode(data, type=kind)
    except msgspec.DecodeError, UnicodeDecodeError, RecursionError:
        return None


def read_outcome(process: Finished) -> Outcome:
    reply = decode(process.reply, _Reply) if process.ending is Ending.EXITED else None
    if reply and reply.failure:
        return Outcome(process=process, failure=_capped(reply.failure))
    if reply is None or reply.value is UNSET or not _within_caps(reply.value, process.reply):
        return Outcome(process=process)
    return Outcome(
        process=process, returned=True, value=reply.value, call_seconds=reply.call_seconds
    )


def read_steps(data: bytes) -> list[Step]:
    return [step for line in data.splitlines() if (step := decode(line, Step))]


def _capped(failure: Failure) -> Failure:
    frames = [(file, line, name[:80]) for file, line, name in failure.frames[-8:]]
    return Failure(failure.type[:80], failure.message[:300], failure.name[:80], frames)


def _within_caps(value: object, text: bytes) -> bool:
    """The encoder keeps to these caps, but a forged reply does not pass through the encoder."""
    shallow = text.count(b"[") + text.count(b"{") <= DEEPEST
    if shallow and len(text) < MOST_ITEMS and not _LONG_NUMBER.search(text):
        return True
    level, items = [value], 0
    for _ in range(DEEPEST + 2):
        inner: list[object] = []
        for item in level:
            if type(item) is list:
                inner += item
            elif type(item) is dict:
                inner += item.values()
            elif type(item) is int and not -(1 << 63) <= item < 1 << 63:
                return False
        items += len(inner)
        if not inner or items > 2 * MOST_ITEMS:
            return not inner
        level = inner
    return False

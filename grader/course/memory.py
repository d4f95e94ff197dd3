"""What an output folder remembers of the last run, so that a forgotten option loses nothing."""

from argparse import Namespace
from pathlib import Path

import msgspec

from grader.course.messages import listed, notify
from grader.course.table import read_text
from grader.errors import UsageError

FILE_NAME = ".course.json"
_WATCHED = ("seed", "roster", "due", "timezone", "grace", "penalty", "gradebook", "autolab_order")


class Memory(msgspec.Struct, frozen=True):
    assignment: str = ""
    options: list[str] = []
    overrides_path: str = ""
    overrides_text: str = ""  # in case the file is moved, or the folder goes to another grader

    def encode(self) -> bytes:
        return msgspec.json.format(msgspec.json.encode(self))


def recall(options: Namespace) -> Memory:
    """This run's memory: its own options, with the last run's overrides unless it names others."""
    assignment = Path(options.assignment).resolve().name
    given = [name for name in _WATCHED if getattr(options, name) is not None]
    decided = options.overrides is not None or options.no_overrides
    file = Path(options.out) / FILE_NAME
    way_out = "Give --overrides FILE, or --no-overrides."
    try:
        last = msgspec.json.decode(file.read_bytes(), type=Memory) if file.exists() else Memory()
    except ValueError as error:
        if not decided:
            raise UsageError(f"{file}, which keeps the overrides, is damaged. {way_out}") from error
        last = Memory()
    results = file.with_name("results.json")
    # Copying a folder with * leaves its hidden files behind.
    lost = not decided and not file.exists() and results.is_file()
    if lost and b'"kind":"override"' in results.read_bytes():
        raise UsageError(
            f"{results} has overrides, but {file}, which keeps them, is gone. {way_out}"
        )
    if dropped := [f"--{name.replace('_', '-')}" for name in last.options if name not in given]:
        stale = " It makes no file for upload." if "--gradebook" in dropped else ""
        notify(
            f"The last run into {options.out} had {listed(dropped)}; this one does not, "
            f"so grades may differ.{stale}"
        )
    if options.overrides:
        path = options.overrides
        return Memory(assignment, given, str(path.absolute()), read_text(path))
    if decided or not last.overrides_path:
        return Memory(assignment, given)
    if last.assignment != assignment:
        raise UsageError(
            f"{options.out} holds overrides for the assignment {last.assignment}. "
            "Use another --out, or give --overrides FILE or --no-overrides."
        )
    path = Path(last.overrides_path)
    source = str(path) if path.is_file() else f"the kept copy of {path}"
    notify(f"Overrides come from {source}, as in the last run. --no-overrides drops them.")
    text = read_text(path) if path.is_file() else last.overrides_text
    return Memory(assignment, given, last.overrides_path, text)

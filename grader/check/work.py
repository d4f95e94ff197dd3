"""Whose work is checked, against what, and the command that replays one of its cases."""

import argparse
import os
import re
import shlex
import sys
from pathlib import Path

from msgspec import Struct

from grader.arguments import add_assignment_option
from grader.check.suites import PACKAGE, is_packed
from grader.outputs.replay_command import replay_command
from grader.results import CaseInfo

KIT = PACKAGE.parent


class Work(Struct, frozen=True):
    given: Path | None = None
    assignment: str | None = None

    @property
    def path(self) -> Path:
        return self.given or (KIT if is_packed() else Path())

    def replay(self, case_id: str, case: CaseInfo) -> str:
        """The case is in the suite at hand, so its id will do wherever no shell can misread it."""
        program = _program()
        is_plain = re.fullmatch(r"[\w./+-]+", case_id, re.ASCII)
        command = f"{program} replay {case_id}" if is_plain else replay_command(case, program)
        for option, value in (("--path", self.given), ("--assignment", self.assignment)):
            command += f" {option} {_quoted(str(value))}" if value else ""
        return command


def add_work_options(parser: argparse.ArgumentParser) -> None:
    if not is_packed():
        add_assignment_option(parser)
    parser.set_defaults(assignment=None)  # so that a replay command names it only if it was given
    parser.add_argument(
        "--no-sandbox",
        action="store_true",
        help="run as on Windows and macOS: with the limits, but unconfined",
    )


def _program() -> str:
    if not is_packed():
        return "grade"
    launcher = "grade.py" if KIT.samefile(".") else str(KIT / "grade.py")
    # macOS and many Linux systems have a `python3` and no `python`.
    return f"{Path(sys.executable).name.removesuffix('.exe')} {_quoted(launcher)}"


def _quoted(word: str) -> str:
    if os.name != "nt":
        return shlex.quote(word)
    # Double quotes serve cmd and PowerShell alike, unless a backslash stands before the last one.
    return word if re.fullmatch(r"[\w.:\\-]+", word) else f'"{word.rstrip(os.sep)}"'

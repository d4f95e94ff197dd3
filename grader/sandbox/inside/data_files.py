"""A submission's files as its own code reads them: with `open`, from an empty working folder."""

import builtins
import io
import os

from grader.sandbox.inside.program import Program

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


def read_in_place(program: Program) -> None:
    """Make `open("puzzles.txt")` find the file that was handed in."""
    folders = [*(os.path.dirname(file.filename) for file in program.files.values()), program.root]

    def handed_in(path: str) -> str:
        places = [path, *(os.path.join(folder, path) for folder in folders)]
        return next(filter(os.path.exists, places), path)

    _redirect_reading(handed_in)


def replace(path: str, content: bytes) -> None:
    """Give other content to whoever reads a file of this name."""
    name, copy = os.path.basename(path), os.path.abspath(".replaced")
    with open(copy, "wb") as stream:
        stream.write(content)
    _redirect_reading(lambda wanted: copy if os.path.basename(wanted) == name else wanted)


def _redirect_reading(redirect: Callable[[str], str]) -> None:
    earlier_open = builtins.open

    def redirected_open(file: Any, mode: str = "r", *args: Any, **options: Any) -> Any:
        if "r" in mode and isinstance(file, str | os.PathLike):
            file = redirect(os.fsdecode(file))
        return earlier_open(file, mode, *args, **options)

    builtins.open = io.open = redirected_open

"""`grade init`: copy an assignment to edit."""

import argparse
import secrets
import shlex
from pathlib import Path

from grader.assignment import DEFAULT, FILE_NAME, Assignment, load_assignment
from grader.errors import UsageError
from grader.files import files_in, replace_file
from grader.text import printable


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("directory", metavar="DIR", type=Path, help="a new or empty folder")
    parser.add_argument(
        "--from",
        dest="origin",
        metavar="NAME|DIR",
        default=DEFAULT,
        help="the assignment to copy (default: %(default)s)",
    )


def run(options: argparse.Namespace) -> int:
    origin = load_assignment(options.origin)
    target: Path = options.directory
    if target.exists() and (not target.is_dir() or any(files_in(target, "**"))):
        raise UsageError(f"{target} already exists and is not an empty folder. Name a new one.")
    settings = _with_fresh_seed(origin)
    for path in files_in(origin.directory, "**"):
        if path != origin.directory / FILE_NAME:
            replace_file(target / path.relative_to(origin.directory), path.read_bytes())
    replace_file(target / FILE_NAME, settings)  # last, so that half a copy is not an assignment
    folder = shlex.quote(str(target) if len(target.parts) != 1 else f"./{target}")
    print(
        printable(
            f"Copied {origin.name} to {target}, with a new seed. Keep that folder from students.\n"
            f"Edit {target / FILE_NAME}, then:\n"
            f"  grade verify {folder}\n"
            f"  grade SUBMISSIONS --assignment {folder}"
        )
    )
    return 0


def _with_fresh_seed(origin: Assignment) -> bytes:
    """The file as it was typed, comments and all. A shipped seed is known to everyone."""
    path = origin.directory / FILE_NAME
    lines = path.read_bytes().splitlines(keepends=True)
    seed = origin.source.find("seed")
    row, column = (int(number) - 1 for number in seed.place.split(":")[-2:])
    before, old, after = lines[row][column:].partition(seed.text.encode())
    if not old:
        raise UsageError(f"{path}: save it as UTF-8, so that the copy can be given a new seed.")
    lines[row] = lines[row][:column] + before + b"%d" % secrets.randbits(63) + after
    return b"".join(lines)

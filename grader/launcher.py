"""What the kit's grade.py runs. It starts with the standard library alone.

Only `os` and `sys` are imported until `prepare` has put the kit last on the path: before that, a
student's random.py would be imported in place of Python's.
"""

import os
import sys

_PACKAGE = os.path.dirname(os.path.abspath(__file__))
_KIT = os.path.dirname(_PACKAGE)
_COMMANDS = ("check", "replay")
_USAGE = """usage: python grade.py [check] [options]   score your work
       python grade.py replay CASE         run one case, where print and a debugger work

Each has its own --help."""


def prepare() -> None:
    """Make the checker's libraries importable in this process, installing them the first time."""
    others = [place for place in sys.path if os.path.realpath(place) != os.path.realpath(_KIT)]
    sys.path[:] = [*others, _KIT]
    from grader.check.environment import library_folder

    requirements = os.path.join(_PACKAGE, "packed", "requirements.txt")
    # No second Python is started: it would cost time, and an editor's debugger would lose us.
    first_site = (i for i, place in enumerate(sys.path) if place.endswith("-packages"))
    sys.path.insert(next(first_site, -1), library_folder(_KIT, requirements))


def main(arguments: list[str]) -> int:
    first = arguments[0] if arguments else ""
    if first in ("-h", "--help", "help"):
        print(_USAGE)
        return 0
    if not first or first.startswith("-"):
        arguments = ["check", *arguments]
    elif first not in _COMMANDS:
        print(
            f"grade: {first!a} is not a command of this kit. Grading a class and the staff's "
            f"other commands are not part of it.\n{_USAGE}",
            file=sys.stderr,
        )
        return 2
    prepare()
    from grader import cli

    return cli.main(arguments)

"""The two ways in which a command stops without a traceback."""

import os


class UsageError(Exception):
    """Bad usage or configuration. The message names the file, the place and the fix. Exit 2."""


class GraderFault(Exception):
    """A fault of the grader or the assignment. It is never a student's zero. Exit 3."""


def raised(error: BaseException) -> str:
    """An exception in staff-written code, with the place that raised it."""
    import sysconfig
    import traceback

    not_the_authors = ("<", sysconfig.get_path("stdlib"), os.path.dirname(__file__))
    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if not frame.filename.startswith(not_the_authors)]
    last = (own or frames)[-1]
    return f"raised {type(error).__name__} at {last.filename}:{last.lineno}: {str(error)[:300]}"

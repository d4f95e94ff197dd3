"""The two ways in which a command stops without a traceback."""


class UsageError(Exception):
    """Bad usage or configuration. The message names the file, the place and the fix. Exit 2."""


class GraderFault(Exception):
    """A fault of the grader or the assignment. It is never a student's zero. Exit 3."""

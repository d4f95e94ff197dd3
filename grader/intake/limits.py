"""How much one submission may hold. docs/intake.md states the same figures."""

MIB = 2**20

PYTHON_BYTES = 8 * MIB
FILES = 2_000  # a virtual environment or a .git folder counts as one
FOLDER_DEPTH = 30
NAME_BYTES = 240
ARCHIVE_DEPTH = 4
ARCHIVE_BYTES = 256 * MIB
ARCHIVE_ENTRIES = 100_000
MEMBERS = 100
# Past these, the file is left out and the submission is still graded.
GROUP_FILE_BYTES = 4096
DATA_FILE_BYTES = MIB
DATA_BYTES = 2 * MIB


class OverLimit(Exception):
    """The whole submission is refused. The message completes "Over the limit: ..."."""


class Unreadable(Exception):
    """One file or archive cannot be opened. The message is the reason."""

"""One piece of handed-in work, held in memory, so that no archive path ever reaches the disk."""

from datetime import datetime

from msgspec import Struct


class Submission(Struct, frozen=True, kw_only=True):
    id: str
    files: dict[str, bytes]  # by relative POSIX path, with no ".." in it
    members: list[str] = []
    submitted: datetime | None = None
    marked_late: bool = False
    refusal: str = ""  # why it could not be read; such a submission is not run

"""One piece of handed-in work, held in memory, so that no archive path ever reaches the disk."""

from datetime import datetime

from msgspec import Struct


class Sender(Struct, frozen=True, kw_only=True):
    """Who handed work in, by the LMS's word or, with no `lms`, by the name of the folder."""

    id: str
    lms: str = ""
    name: str = ""
    aliases: list[str] = []


class Submission(Struct, frozen=True, kw_only=True):
    id: str
    files: dict[str, bytes]  # by relative POSIX path, with no ".." in it
    members: list[str] = []
    submitted: datetime | None = None
    marked_late: bool = False
    refusal: str = ""  # why it could not be read; such a submission is not run
    may_hold_code: bool = True  # false for nothing but documents and data
    senders: list[Sender] = []
    named: list[str] = []  # by the student, in group.txt or a comment
    series: str = ""  # shared by the attempts of one sender, which are listed oldest first
    earlier: list[datetime] = []  # times of attempts whose files the LMS left out
    unreadable: list[str] = []  # parts that may hold work but could not be opened


def source_texts(files: dict[str, bytes]) -> dict[str, str]:
    return {
        path: content.decode("utf-8-sig", "replace").replace("\r\n", "\n").replace("\r", "\n")
        for path, content in files.items()
        if path.lower().endswith(".py")
    }

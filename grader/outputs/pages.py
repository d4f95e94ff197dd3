"""The students' pages in an output folder: their names, and which of them are out of date.

A page ends with a stamp of its name and its inputs. That tells a current page from an old one,
and a page of ours from anyone else's file, with no list to fall out of step after a kill.
"""

import os
import re
from pathlib import Path

from msgspec import Struct, structs

from grader.digests import digest, grader_digest
from grader.results import Gradebook, StudentGrade, SubmissionResult

FOLDER = "students"
_MARK = "<!-- backtrack-grader"
_RESERVED_ON_WINDOWS = re.compile(r"(?i)(con|prn|aux|nul|com\d|lpt\d)(\..*)?")


class Page(Struct, frozen=True):
    submission: SubmissionResult
    students: list[StudentGrade]
    stamp: bytes


def with_page_names(book: Gradebook) -> Gradebook:
    """An id is student-chosen text, so only a plainly safe one serves as a file name."""
    taken = set()
    submissions = []
    for submission in book.submissions:
        name = re.sub(r"[^\w@.+ ()-]", "_", submission.id)[:50].strip(". ")
        if (
            name != submission.id
            or name.casefold() in taken
            or _RESERVED_ON_WINDOWS.fullmatch(name)
        ):
            name = f"{name.replace('.', '_')}-{digest(ascii(submission.id))[:8]}"
        taken.add(name.casefold())
        submissions.append(structs.replace(submission, report=f"{FOLDER}/{name}.html"))
    return structs.replace(book, submissions=submissions)


def outline(book: Gradebook) -> Gradebook:
    """All that a student's page may know of the class."""
    return structs.replace(
        book, submissions=[], students=[], unused=[], similar=[], known_sources={}
    )


def outdated_pages(book: Gradebook, out: Path) -> list[Page]:
    rows: dict[str, list[StudentGrade]] = {}
    for student in book.students:
        rows.setdefault(student.submission, []).append(student)
    run = structs.replace(book.run, finished="", yardstick_seconds=0)
    shared = digest(grader_digest(), structs.replace(outline(book), run=run))
    pages = []
    for submission in book.submissions:
        students = rows.get(submission.id, [])
        stamp = _stamp(out / submission.report, digest(shared, submission, students))
        if _ending(out / submission.report) != stamp:
            pages.append(Page(submission, students, stamp))
    return pages


def abandoned_pages(book: Gradebook, out: Path) -> list[Path]:
    """Pages that an earlier run wrote for submissions that are gone."""
    current = {Path(submission.report).name for submission in book.submissions}
    others = (path for path in (out / FOLDER).glob("*.html") if path.name not in current)
    return [path for path in others if _ending(path).startswith(_stamp(path, "")[:-5])]


def is_ours(path: Path) -> bool:
    return _ending(path).startswith(_MARK.encode())


def _stamp(path: Path, inputs: str) -> bytes:
    return f"{_MARK} {digest(ascii(path.name))} {inputs} -->\n".encode()


_STAMP_BYTES = len(_stamp(Path(), digest()))


def _ending(path: Path) -> bytes:
    try:
        with path.open("rb") as stream:
            stream.seek(-_STAMP_BYTES, os.SEEK_END)
            return stream.read()
    except OSError:
        return b""

"""One attempt as a layout found it, and how it becomes a Submission."""

import re
from datetime import datetime

from msgspec import Struct

from grader.intake.limits import OverLimit
from grader.intake.members import names_in_comments
from grader.intake.tree import LINK, Node
from grader.intake.unpacking import Files, Unpacker, without_wrappers
from grader.results import Unused
from grader.submission import Sender, Submission

_DEFINED = re.compile(rb"^def[ \t]+(\w+)", re.MULTILINE)


class Part(Struct, frozen=True):
    node: Node  # under the name that the student gave it
    shown: str  # its name in the download
    original: str = ""  # its name before the LMS numbered it, if it may have


class Handin(Struct, kw_only=True):
    id: str
    senders: list[Sender]
    parts: list[Part] = []  # oldest first
    series: str = ""
    order: int = 0  # among the attempts of its series
    upload: int = 0  # Canvas's number for its newest file, which orders two downloads' attempts
    submitted: datetime | None = None
    earlier: list[datetime] = []
    marked_late: bool = False
    refusal: str = ""


def read_handin(handin: Handin) -> tuple[Submission, list[Unused]]:
    unpacker = Unpacker()
    refusal = handin.refusal
    try:
        files = without_wrappers(_latest_files(handin.parts, unpacker))
        sources = [content for path, content in files.items() if path.endswith(".py")]
        for source in [] if unpacker.named else sources:
            unpacker.name(names_in_comments(source))
    except OverLimit as error:
        files, sources, refusal = {}, [], f"Over the limit: {error}."
        unpacker.left_out = [(part.shown, str(error)) for part in handin.parts]
        unpacker.named, unpacker.unreadable = [], [refusal]
    # Work that may exist but cannot be read must not become a zero. A link holds no work.
    closed = [part for part in unpacker.unreadable if not part.endswith(LINK)]
    texts = [] if sources else [path for path in files if _DEFINED.search(files[path])]
    if not sources and not refusal and closed:
        refusal = f"No Python file could be read. {closed[0]}."
    elif not refusal and texts:
        refusal = f"It holds no .py file, but {texts[0]} looks like Python. Rename it."
    elif not sources and not refusal and unpacker.documents:
        refusal = f"It holds no Python file, only {unpacker.documents[0]}."
    submission = Submission(
        id=handin.id,
        files=files,
        members=unpacker.named or [sender.id for sender in handin.senders],
        submitted=handin.submitted,
        marked_late=handin.marked_late,
        refusal=refusal,
        may_hold_code=bool(any(map(bytes.strip, sources)) or closed or texts),
        senders=handin.senders,
        named=unpacker.named,
        series=handin.series,
        earlier=handin.earlier,
        unreadable=[] if refusal else unpacker.unreadable,
    )
    return submission, [
        Unused(path=path, reason=reason, submission=handin.id) for path, reason in unpacker.left_out
    ]


def _latest_files(parts: list[Part], unpacker: Unpacker) -> Files:
    """Join the parts. Of maze.py and maze-1.py the newer counts, and is called maze.py again."""
    files: Files = {}
    newest: dict[str, tuple[Part, set[bytes]]] = {}
    for part in reversed(parts):
        named_before = len(unpacker.named)
        found = unpacker.unpack(part.node, part.shown)
        defined = {name for content in found.values() for name in _DEFINED.findall(content)}
        if part.original in newest:
            newer, redefined = newest[part.original]
            # part-1.py and part-2.py can be two halves of the work, so their content decides.
            unnumbered = part.node.name == part.original
            if defined <= redefined or (unnumbered and defined & redefined):
                unpacker.left_out.append((part.shown, f"replaced by {newer.shown}"))
                if named_before:
                    del unpacker.named[named_before:]
                continue
            if defined & redefined:  # a file in a folder of this name loses a tie
                found = {f"earlier/{path}": content for path, content in found.items()}
        elif part.original:
            newest[part.original] = part, defined
            if part.node.name in found:
                found = {part.original: found[part.node.name]}
        unpacker.join(files, found, part.shown)
    return files

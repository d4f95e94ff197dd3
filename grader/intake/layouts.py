"""Reads who handed in what, and when, from the names in a folder or an LMS's download."""

import re
from collections.abc import Callable
from datetime import datetime

from msgspec.structs import replace

from grader.intake.archives import archive_stem, is_archive
from grader.intake.handin import Handin, Part
from grader.intake.sorting import python_name
from grader.intake.tree import File, Folder, Node
from grader.submission import Sender

_CANVAS_FILE = r"(?:[1-9]\d*_.+|(?:text|link)\.html)"
# A group called "team_1" must not be read as the user 1, so a longer id is tried first.
_CANVAS = [
    re.compile(rf"(?P<name>)(?P<late>LATE_)?anon_(?P<user>\w{{5}})_(?P<file>{_CANVAS_FILE})"),
    *(
        re.compile(
            rf"(?P<name>[\w-]*?)(?P<late>_late)?_(?P<user>{user})_(?P<file>{_CANVAS_FILE})",
            re.IGNORECASE,
        )
        for user in (r"[1-9]\d{2,}", r"[1-9]\d?")
    ),
]
_CANVAS_NUMBER = re.compile(r"(?<=.)-\d{1,2}(?=(\.[A-Za-z]+)+$)")
_MOODLE = re.compile(r"(.+?)(?:_(\d*))?_assignsubmission_[a-z]+(?:_(.*))?")
_BLIND = "Participant"  # everyone's name under Moodle's blind marking
_BLACKBOARD = re.compile(r"(.+?)_attempt_(\d{4}(?:-\d\d){5})(?:_(.+)|\.txt)")
_EMAIL = r"[^@\s]+@[A-Za-z0-9.-]+"
_AUTOLAB = [
    re.compile(rf"(?P<user>{_EMAIL})_(?:(?P=user)_)?(?P<version>\d{{1,6}})_(?P<file>.+)"),
    re.compile(rf"(?P<version>\d{{1,6}})_(?P<user>{_EMAIL})_(?P<file>.+)"),
]
_SECOND_DOWNLOAD = re.compile(r" ?\(\d+\)$| - Copy$| copy$")

# An entry that a layout recognises, as an attempt with at most that one part.
type _Found = dict[str, Handin]


def lms_handins(nodes: list[Node], prefix: str) -> tuple[list[Handin], list[Node]]:
    """The attempts among `nodes` that an LMS named, and the nodes that are left."""
    readers: list[Callable[[list[Node], str], _Found]] = [_moodle, _blackboard, _autolab, _canvas]
    attempts: dict[tuple[str, int], Handin] = {}
    for reader in readers:
        found = reader(nodes, prefix)
        nodes = [node for node in nodes if node.name not in found]
        for handin in found.values():
            first = attempts.setdefault((handin.series, handin.order), handin)
            if first is not handin:
                first.parts += handin.parts
                first.upload = handin.upload
    return list(attempts.values()), nodes


def plain_handins(nodes: list[Node], prefix: str) -> tuple[list[Handin], list[Node]]:
    """A submission for each folder, archive and Python file, and the nodes that are left."""
    stems = [(node, plain_id(node)) for node in nodes]
    known = {stem for _, stem in stems}
    handins = []
    for node, stem in stems:
        if stem:
            first = _SECOND_DOWNLOAD.sub("", stem)
            sender = Sender(id=first if first and first in known else stem)
            handins.append(
                Handin(id=stem, senders=[sender], parts=[Part(node, prefix + node.name)])
            )
    return handins, [node for node, stem in stems if not stem]


def plain_id(node: Node) -> str:
    if isinstance(node, File):
        return archive_stem(node.name) if is_archive(node.name) else python_name(node.name)[:-3]
    return node.name if isinstance(node, Folder) else ""


def _attempt(label: str, sender: Sender, node: Node, name: str | None, prefix: str) -> Handin:
    parts = [Part(replace(node, name=name), prefix + node.name)] if name else []
    # Nothing in Moodle's or Autolab's names tells which of two downloads has the later attempt.
    series = prefix + label if sender.lms in ("moodle", "autolab") else label
    return Handin(id=label, series=series, senders=[sender], parts=parts)


def _first_match(patterns: list[re.Pattern[str]], name: str) -> re.Match[str] | None:
    return next(filter(None, (pattern.fullmatch(name) for pattern in patterns)), None)


def _canvas(nodes: list[Node], prefix: str) -> _Found:
    uploads = []
    for node in nodes:
        if match := _first_match(_CANVAS, node.name):
            number, _, name = match["file"].partition("_")
            uploads.append((int(number) if name else 0, name or number, match, node))
    # Canvas's names are the least distinct: hw_2027_11_ada.py and ada_2027_11_hw.py fit too.
    # But there, all files share two numbers, or many names share one user.
    numbers = {(match["user"], number) for number, _, match, _ in uploads}
    senders = {(match["user"], match["name"]) for _, _, match, _ in uploads}
    dated = len(numbers) == 1 < len(uploads) or 2 * len(dict(senders)) <= len(senders)
    if dated or 2 * len(uploads) < len(nodes):
        return {}
    found = {}
    labels: dict[str, str] = {}
    for upload, name, match, node in sorted(uploads, key=lambda each: each[0]):
        sender = Sender(id=match["user"], lms="canvas", name=match["name"])
        label = labels.setdefault(sender.id, f"{sender.name or 'anon'}_{sender.id}")
        handin = found[node.name] = _attempt(label, sender, node, name, prefix)
        handin.parts = [replace(handin.parts[0], original=_CANVAS_NUMBER.sub("", name))]
        handin.order = handin.marked_late = bool(match["late"])
        handin.upload = upload
    return found


def _moodle(nodes: list[Node], prefix: str) -> _Found:
    found = {}
    for node in nodes:
        if match := _MOODLE.fullmatch(node.name):
            name, number, file = match.groups()
            sender = Sender(id=number or name, lms="moodle", name="" if name == _BLIND else name)
            label = f"{name}_{number}" if number else name
            found[node.name] = _attempt(label, sender, node, file or "files", prefix)
    return found


def _blackboard(nodes: list[Node], prefix: str) -> _Found:
    matches = [(node, match) for node in nodes if (match := _BLACKBOARD.fullmatch(node.name))]
    # Both the title and a username may hold "_". The title is the part that all names share.
    heads = [match[1].split("_") for _, match in matches]
    title = 0
    while heads and all(len(h) > title + 1 and h[title] == heads[0][title] for h in heads):
        title += 1
    found = {}
    for (node, match), head in zip(matches, heads, strict=True):
        try:
            time = datetime(*map(int, match[2].split("-")))  # type: ignore[arg-type]
        except ValueError:
            continue
        user = "_".join(head[title:] if title else head[-1:])
        sender = Sender(id=user, lms="blackboard")
        handin = found[node.name] = _attempt(user, sender, node, match[3], prefix)
        handin.submitted, handin.order = time, int(match[2].replace("-", ""))
    with_files = {handin.id for handin in found.values() if handin.parts}
    for handin in found.values():
        if handin.id not in with_files:
            handin.refusal = "It holds only Blackboard's receipt, which may have a text entry."
    return found


def _autolab(nodes: list[Node], prefix: str) -> _Found:
    found = {}
    for node in nodes:
        if match := _first_match(_AUTOLAB, node.name):
            sender = Sender(id=match["user"], lms="autolab")
            handin = found[node.name] = _attempt(sender.id, sender, node, match["file"], prefix)
            handin.order = int(match["version"])
    return found

"""Finds the submissions in a folder or a bulk download, and accounts for everything else."""

from collections import Counter
from contextlib import ExitStack, suppress
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from grader.errors import UsageError
from grader.intake import sorting
from grader.intake.archives import Allowance, is_archive, open_archive, open_zip
from grader.intake.handin import Handin, Part, read_handin
from grader.intake.layouts import lms_handins, plain_handins, plain_id
from grader.intake.limits import OverLimit, Unreadable
from grader.intake.tree import Barred, File, Folder, Node, on_disk
from grader.intake.unpacking import free_name
from grader.results import Unused
from grader.submission import Sender, Submission

_GRADESCOPE_METADATA = "submission_metadata.yml"
_WRAPPERS = 3
_DOWNLOADS = 20


class Intake(Struct, frozen=True):
    submissions: list[Submission]  # every attempt; the course's rules pick those that count
    unused: list[Unused]


class _Listing(Struct):
    handins: list[Handin] = []
    unused: list[Unused] = []


class _Download(Struct):
    nodes: list[Node]
    prefix: str


def read_submission(path: Path) -> Submission:
    """One folder, archive or Python file, as one submission."""
    node = _existing(path)
    name = plain_id(node) or node.name
    return read_handin(Handin(id=name, senders=[Sender(id=name)], parts=[Part(node, node.name)]))[0]


def collect(path: Path, *, skip: Path | None = None) -> Intake:
    """Every submission under `path`. `skip` is the output folder, in case it lies there too."""
    with ExitStack() as stack:
        try:
            listing = _list_class(path, skip, stack)
        except (Unreadable, OverLimit) as error:
            raise UsageError(f"{path}: {error}. Download it again, or unpack it.") from error
        if not listing.handins:
            seen = "".join(f"\n  {item.path}: {item.reason}" for item in listing.unused[:5])
            raise UsageError(
                f"{path} holds no submission. Each is a folder, a zip or a .py file in it.{seen}"
            )
        submissions = []
        shared: dict[bytes, bytes] = {}  # starter files and repeated attempts are held once
        for handin in _with_unique_ids(listing.handins):
            submission, unused = read_handin(handin)
            for name, content in submission.files.items():
                submission.files[name] = shared.setdefault(content, content)
            submissions.append(_unless_a_download(submission))
            listing.unused += unused
    return Intake(submissions, listing.unused)


def _unless_a_download(submission: Submission) -> Submission:
    """A bulk zip among plain entries is no student, and its page must not show the class's code."""
    names = {path.partition("/")[0] for path in submission.files if path.endswith(".py")}
    handins, _ = lms_handins([Barred(name, "") for name in names], "")
    # A student's own tour_5_5_test.py fits Canvas's pattern too.
    senders = (sender for handin in handins for sender in handin.senders)
    people = {s.name or s.id for s in senders if s.lms != "canvas" or len(s.id) > 3}
    if len(people) < 2 and _GRADESCOPE_METADATA not in submission.files:
        return submission
    refusal = (
        "It looks like a whole class's download, so nobody in it was graded. "
        "Unpack it, and put any other work beside its files."
    )
    return replace(submission, files={}, named=[], refusal=refusal)


def _existing(path: Path) -> File | Folder:
    if not path.is_dir() and not path.is_file():
        raise UsageError(f"{path}: there is no such folder or file. Check the path.")
    return on_disk(path)


def _list_class(path: Path, skip: Path | None, stack: ExitStack) -> _Listing:
    root = _existing(path)
    nodes: list[Node] = [root]
    if isinstance(root, Folder):
        inside = skip is not None and skip.resolve().parent == path.resolve()
        nodes = [n for n in root.children() if not (inside and skip and n.name == skip.name)]
    elif path.suffix.lower() == ".zip":
        nodes = open_zip(stack.enter_context(path.open("rb")))
    elif is_archive(root.name):
        nodes = open_archive(root, Allowance())
    downloads = _downloads(nodes, "", _WRAPPERS)
    if not downloads:
        return _plain(nodes, "", unwrap=isinstance(root, File))
    listings = [_listed(download) for download in downloads]
    return _Listing(
        [handin for listing in listings for handin in listing.handins],
        [item for listing in listings for item in listing.unused],
    )


def _sift(nodes: list[Node], prefix: str) -> tuple[list[Node], list[Unused]]:
    kept, unused = [], []
    for node in nodes:
        if reason := node.reason if isinstance(node, Barred) else sorting.clutter(node.name):
            unused.append(Unused(path=prefix + node.name, reason=reason))
        else:
            kept.append(node)
    return kept, unused


def _downloads(nodes: list[Node], prefix: str, wrappers: int) -> list[_Download]:
    """The LMS downloads that `nodes` are, or are nothing but wrappers around."""
    visible, _ = _sift(nodes, prefix)
    if _metadata(visible) or lms_handins(visible, prefix)[0]:
        return [_Download(nodes, prefix)]
    candidates = [node for node in visible if plain_id(node)]
    if not wrappers or not 0 < len(candidates) <= _DOWNLOADS:
        return []
    found = [_Download([node for node in nodes if node not in candidates], prefix)]
    for node in candidates:
        # All must be downloads: otherwise one student's folder could speak for classmates.
        if not (inner := _inside(node, prefix, wrappers - 1)):
            return []
        found += inner
    return found


def _inside(node: Node, prefix: str, wrappers: int) -> list[_Download]:
    try:
        if isinstance(node, Folder):
            return _downloads(node.children(), f"{prefix}{node.name}/", wrappers)
        if isinstance(node, File) and is_archive(node.name):
            return _downloads(open_archive(node, Allowance()), f"{prefix}{node.name}/", wrappers)
    except Unreadable, OverLimit:
        pass  # It is then read as one submission, which reports the cause.
    return []


def _metadata(nodes: list[Node]) -> File | None:
    files = (node for node in nodes if isinstance(node, File))
    return next((file for file in files if file.name == _GRADESCOPE_METADATA), None)


def _listed(download: _Download) -> _Listing:
    prefix = download.prefix
    nodes, unused = _sift(download.nodes, prefix)
    if metadata := _metadata(nodes):
        from grader.intake.gradescope import gradescope_handins

        handins, rest = gradescope_handins(metadata, nodes, prefix)
    else:
        handins, rest = lms_handins(nodes, prefix)
    # A bulk zip that was unpacked where it lay is not one more student.
    copies = [node for node in rest if is_archive(node.name) and _inside(node, prefix, 1)]
    reason = "a whole download, beside one that is unpacked"
    unused += [Unused(path=prefix + node.name, reason=reason) for node in copies]
    added = _plain([node for node in rest if node not in copies], prefix, unwrap=False)
    return _Listing(handins + added.handins, unused + added.unused)


def _foreign(node: Node) -> Node:
    with suppress(Unreadable):
        names = [child.name for child in node.children()] if isinstance(node, Folder) else []
        if reason := sorting.foreign_folder(names):
            return Barred(node.name, reason)
    return node


def _plain(nodes: list[Node], prefix: str, *, unwrap: bool) -> _Listing:
    nodes, unused = _sift([_foreign(node) for node in nodes], prefix)
    handins, rest = plain_handins(nodes, prefix)
    reason = "not a folder, a zip or tar archive, or a .py file"
    unused += [Unused(path=prefix + node.name, reason=reason) for node in rest]
    if unwrap and len(handins) == 1 and isinstance(wrapper := handins[0].parts[0].node, Folder):
        inner = _plain(wrapper.children(), f"{prefix}{wrapper.name}/", unwrap=False)
        return _Listing(inner.handins, unused + inner.unused)
    return _Listing(handins, unused)


def _with_unique_ids(handins: list[Handin]) -> list[Handin]:
    """An id that is already unique is kept. Several attempts are numbered, oldest first."""
    attempts = Counter(handin.series for handin in handins)
    seen: Counter[str] = Counter()
    handins = sorted(handins, key=lambda handin: (handin.id, handin.order, handin.upload))
    reserved = {handin.id.casefold() for handin in handins}
    taken: set[str] = set()
    unique = []
    for handin in handins:
        name = handin.id
        if handin.series and attempts[handin.series] > 1:
            seen[handin.series] += 1
            name = free_name(f"{name} attempt {seen[handin.series]}", reserved)
        elif name.casefold() in taken:
            name = free_name(name, reserved)
        reserved.add(name.casefold())
        taken.add(name.casefold())
        unique.append(replace(handin, id=name))
    return unique

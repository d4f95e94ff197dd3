"""Zip and tar files as trees. Nothing is extracted, so no path in one ever reaches the disk."""

import io
import re
import stat
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import partial

from grader.intake import limits
from grader.intake.limits import OverLimit, Unreadable
from grader.intake.tree import LINK, Barred, File, Folder, Node, plain_name

_SUFFIX = re.compile(r"\.(zip|tgz|tar|tar(-\d+)?\.gz)$", re.IGNORECASE)
_ZIP_ENTRY = b"PK\x01\x02"
_GZIP = b"\x1f\x8b"

# The parts of an entry's path, and the entry; None for a folder.
type _Entry = tuple[list[str], Node | None]


def is_archive(name: str) -> bool:
    return _SUFFIX.search(name) is not None


def archive_stem(name: str) -> str:
    return _SUFFIX.sub("", name)


class Allowance:
    """What the archives of one submission may still cost, all together."""

    def __init__(self) -> None:
        self.bytes = limits.ARCHIVE_BYTES
        self.entries = limits.ARCHIVE_ENTRIES

    def spend(self, size: int = 0, entries: int = 0) -> None:
        self.bytes -= size
        self.entries -= entries
        if self.bytes < 0:
            raise OverLimit(f"its archives take over {limits.ARCHIVE_BYTES // limits.MIB} MiB")
        if self.entries < 0:
            raise OverLimit(f"its archives have over {limits.ARCHIVE_ENTRIES:,} entries")


def open_archive(file: File, allowance: Allowance) -> list[Node]:
    allowance.spend(file.size)
    content = file.read()
    if not file.name.lower().endswith(".zip"):
        return _tree(_tar_entries(content, allowance))
    # zipfile reads the whole index at once, whatever number of entries the archive admits to.
    allowance.spend(entries=content.count(_ZIP_ENTRY))
    return open_zip(io.BytesIO(content))


def open_zip(source: io.BufferedIOBase) -> list[Node]:
    with _damage_reported():
        archive = zipfile.ZipFile(source)
    return _tree(_zip_entry(archive, info) for info in archive.infolist())


@contextmanager
def _damage_reported() -> Iterator[None]:
    try:
        yield
    except OverLimit, Unreadable:
        raise
    except Exception as error:  # damaged input makes zipfile and tarfile raise a dozen kinds
        raise Unreadable(f"damaged, or not the archive that its name says ({error})") from error


def _zip_entry(archive: zipfile.ZipFile, info: zipfile.ZipInfo) -> _Entry:
    if info.filename.endswith(("/", "\\")):
        return _place(info.filename, None)
    if stat.S_ISLNK(info.external_attr >> 16):
        return _place(info.filename, Barred("", LINK))
    return _place(info.filename, File("", info.file_size, partial(_unzip, archive, info)))


def _unzip(archive: zipfile.ZipFile, info: zipfile.ZipInfo) -> bytes:
    if info.flag_bits & 1:
        raise Unreadable("protected by a password")
    # zipfile puts no bound on what the other methods expand to.
    if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise Unreadable("compressed by a method other than the usual one (deflate)")
    with _damage_reported(), archive.open(info) as member:
        return member.read(info.file_size + 1)


def _tar_entries(content: bytes, allowance: Allowance) -> Iterator[_Entry]:
    import tarfile

    def extract(member: tarfile.TarInfo) -> bytes:
        with _damage_reported():
            return (archive.extractfile(member) or io.BytesIO()).read()

    with _damage_reported():
        if content.startswith(_GZIP):
            inflater = zlib.decompressobj(wbits=31)
            content = inflater.decompress(content, allowance.bytes + 1)
            allowance.spend(len(content))
            if not inflater.eof:
                raise Unreadable("cut short")
        archive = tarfile.TarFile(fileobj=io.BytesIO(content))
        for member in archive:
            allowance.spend(entries=1)
            if member.isreg():
                yield _place(member.name, File("", member.size, partial(extract, member)))
            else:
                yield _place(member.name, None if member.isdir() else Barred("", LINK))


def _place(path: str, node: File | Barred | None) -> _Entry:
    """Give an entry its name and its folders, or bar it if its path leads outside."""
    path = path.replace("\\", "/")
    parts = [plain_name(part) or "_" for part in path.split("/") if part not in ("", ".")]
    if ".." in parts or re.match(r"/.|[A-Za-z]:/", path):
        return [], Barred(plain_name(path), "its path leads outside the archive")
    if node is None or not parts:
        return parts, None
    if isinstance(node, File):
        return parts[:-1], File(parts[-1], node.size, node.read)
    return parts[:-1], Barred(parts[-1], node.reason)


def _tree(entries: Iterable[_Entry], depth: int = 0) -> list[Node]:
    """One level of the tree. Lower ones are built when opened, so skipped folders cost little."""
    folders: dict[str, list[_Entry]] = {}
    nodes: list[Node] = []
    for entry in entries:
        parts, node = entry
        if len(parts) > depth:
            folders.setdefault(parts[depth], []).append(entry)
        elif node:
            nodes.append(node)
    nodes += [Folder(name, partial(_tree, inner, depth + 1)) for name, inner in folders.items()]
    return sorted(nodes, key=lambda node: node.name)

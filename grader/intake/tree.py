"""Folders on disk and folders in archives, behind one interface that reads nothing until asked."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec import Struct

from grader.intake.limits import Unreadable
from grader.text import printable

LINK = "a link; links are never followed"


class File(Struct, frozen=True):
    name: str
    size: int
    read: Callable[[], bytes]


class Folder(Struct, frozen=True):
    name: str
    children: Callable[[], list[Node]]


class Barred(Struct, frozen=True):
    """An entry that is never opened."""

    name: str
    reason: str


type Node = File | Folder | Barred


def plain_name(name: str) -> str:
    """A name that can be printed, stored as JSON and used as one part of a path."""
    return name if name.isprintable() else printable(" ".join(name.split())).replace("\\", "%")


def on_disk(path: Path) -> File | Folder:
    """The path that the user gave, which alone may be a link."""
    name = plain_name(path.absolute().name if path.name != ".." else path.resolve().name)
    if path.is_dir():
        return Folder(name, partial(_children, str(path)))
    size = path.stat().st_size
    return File(name, size, partial(_read, str(path), size))


def _children(folder: str) -> list[Node]:
    try:
        with os.scandir(folder) as entries:
            return sorted(map(_node, entries), key=lambda node: node.name)
    except OSError as error:
        raise Unreadable(f"cannot be read: {error.strerror}") from error


def _node(entry: os.DirEntry[str]) -> Node:
    name = plain_name(os.fsencode(entry.name).decode(errors="replace"))
    if entry.is_symlink() or entry.is_junction():
        return Barred(name, LINK)
    if entry.is_dir():
        return Folder(name, partial(_children, entry.path))
    if not entry.is_file():
        return Barred(name, "not an ordinary file")
    size = entry.stat().st_size
    return File(name, size, partial(_read, entry.path, size))


def _read(path: str, size: int) -> bytes:
    try:
        with open(path, "rb") as file:
            return file.read(size)
    except OSError as error:
        raise Unreadable(f"cannot be read: {error.strerror}") from error

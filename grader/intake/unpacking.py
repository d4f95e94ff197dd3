"""Reads the parts of one submission into memory, within the limits, and notes what it leaves."""

import posixpath
from collections.abc import Container

from grader.intake import limits, sorting
from grader.intake.archives import Allowance, archive_stem, is_archive, open_archive
from grader.intake.limits import MIB, OverLimit, Unreadable
from grader.intake.members import GROUP_FILE, names_in_file
from grader.intake.tree import Barred, File, Folder, Node

type Files = dict[str, bytes]


class Unpacker:
    def __init__(self) -> None:
        self.left_out: list[tuple[str, str]] = []  # path and reason
        self.unreadable: list[str] = []
        self.documents: list[str] = []
        self.named: list[str] = []
        self._allowance = Allowance()
        self._count = self._python_bytes = self._data_bytes = 0

    def unpack(self, node: Node, shown: str) -> Files:
        """The files in or under `node`, by paths that start with its name. Raises OverLimit."""
        return self._visit(node, shown, folders=0, archives=0)

    def name(self, members: list[str]) -> None:
        self.named = list({name.casefold(): name for name in self.named + members}.values())
        if len(self.named) > limits.MEMBERS:
            raise OverLimit(f"it names over {limits.MEMBERS} members")

    def _visit(self, node: Node, shown: str, folders: int, archives: int) -> Files:
        self._count += 1
        if self._count > limits.FILES:
            raise OverLimit(f"it has over {limits.FILES:,} files and folders")
        if folders > limits.FOLDER_DEPTH:
            raise OverLimit(f"its folders are nested over {limits.FOLDER_DEPTH} deep")
        try:
            if isinstance(node, Barred):
                if sorting.python_name(node.name) or is_archive(node.name):
                    raise Unreadable(node.reason)
                return self._leave(shown, node.reason)
            if folders and (reason := sorting.clutter(node.name)):
                return self._leave(shown, reason)
            if len(node.name.encode()) > limits.NAME_BYTES:
                raise Unreadable(f"its name is over {limits.NAME_BYTES} bytes long")
            if isinstance(node, Folder):
                return self._folder(node.name, node.children(), shown, folders, archives)
            if not is_archive(node.name):
                return self._file(node, shown)
            if archives == limits.ARCHIVE_DEPTH:
                raise OverLimit(f"its archives are nested over {limits.ARCHIVE_DEPTH} deep")
            children = open_archive(node, self._allowance)
            return self._folder(archive_stem(node.name), children, shown, folders, archives + 1)
        except Unreadable as error:
            self.unreadable.append(f"{shown}: {error}")
            return self._leave(shown, str(error))

    def _folder(
        self, name: str, children: list[Node], shown: str, folders: int, archives: int
    ) -> Files:
        names = {child.name for child in children}
        if folders and (reason := sorting.foreign_folder(names)):
            return self._leave(shown, reason)
        files: Files = {}
        # Archives come last, so that one which only repeats the files beside it can be left out.
        for child in sorted(children, key=lambda child: is_archive(child.name)):
            path = f"{shown}/{child.name}"
            if reason := sorting.environment_part(child.name, names):
                self._leave(path, reason)
            else:
                self.join(files, self._visit(child, path, folders + 1, archives), path)
        name = name if name.strip(".") else "_"
        return {f"{name}/{path}": content for path, content in files.items()}

    def join(self, files: Files, part: Files, shown: str) -> None:
        """Add what one node gave to the files of its neighbours, under a name that is free."""
        if not part:
            return
        if is_archive(shown) and set(part.values()) <= set(files.values()):
            self._leave(shown, "it repeats the files beside it")
            return
        top = next(iter(part)).partition("/")[0]
        free = free_name(top, {path.partition("/")[0].casefold() for path in files})
        files.update({free + path[len(top) :]: content for path, content in part.items()})

    def _file(self, file: File, shown: str) -> Files:
        if name := sorting.python_name(file.name):
            self._python_bytes += file.size
            if self._python_bytes > limits.PYTHON_BYTES:
                raise OverLimit(f"it has over {limits.PYTHON_BYTES // MIB} MiB of Python")
            content = file.read()
            if sorting.is_kit_file(content):
                return self._leave(shown, "part of the kit")
            return {name: content}
        if GROUP_FILE.fullmatch(file.name):
            self._read_group(file)
            return {}
        if sorting.may_hold_code(file.name):
            raise Unreadable("only .py files, and zip or tar archives of them, are read")
        if sorting.is_document(file.name):
            self.documents.append(shown)
        if not sorting.is_data(file.name):
            return self._leave(shown, "neither Python nor a data file")
        if file.size > limits.DATA_FILE_BYTES:
            return self._leave(shown, f"a data file over {limits.DATA_FILE_BYTES // MIB} MiB")
        if self._data_bytes + file.size > limits.DATA_BYTES:
            return self._leave(shown, f"past {limits.DATA_BYTES // MIB} MiB of data files")
        self._data_bytes += file.size
        return {file.name: file.read()}

    def _read_group(self, file: File) -> None:
        if file.size > limits.GROUP_FILE_BYTES:
            raise Unreadable(f"too long for a list of members ({file.size:,} bytes)")
        content = file.read()
        try:
            if b"\0" not in content:
                self.name(names_in_file(content))
                return
        except UnicodeDecodeError:
            pass
        raise Unreadable("not saved as UTF-8, so the members that it names are unknown")

    def _leave(self, shown: str, reason: str) -> Files:
        self.left_out.append((shown, reason))
        return {}


def free_name(name: str, taken: Container[str]) -> str:
    """`name`, or the first of name~2, name~3, ... that `taken` lacks in any letter case."""
    stem, suffix = (name[:-3], ".py") if name.endswith(".py") else (name, "")
    number = 1
    while name.casefold() in taken:
        number += 1
        name = f"{stem}~{number}{suffix}"
    return name


def without_wrappers(files: Files) -> Files:
    """Drop the folders that hold everything."""
    shared = posixpath.commonpath([posixpath.dirname(path) for path in files] or [""])
    return {path[len(shared) :].lstrip("/"): content for path, content in sorted(files.items())}

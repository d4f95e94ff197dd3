"""A submission, read but not run: its files, what they import, and where each function is."""

import os
import posixpath
import sys

from grader.sandbox.inside import Message
from grader.sandbox.inside.finding import Definition, find_function
from grader.sandbox.inside.reach import Reach
from grader.sandbox.inside.statements import SourceFile

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

# Python loads these before it looks in any folder, so a student's file never stands in for them.
_NEVER_SHADOWED = {*sys.builtin_module_names, "os", "io", "abc", "stat", "site", "codecs"}


class Program:
    def __init__(self, root: str, setup: Message) -> None:
        self.root = root
        self.setup = setup
        self.paths: list[str] = [path for path in setup["paths"] if path.lower().endswith(".py")]
        self.has_data = len(self.paths) < len(setup["paths"])
        self.contents: dict[str, bytes] = {}
        for path in self.paths:
            with open(os.path.join(root, path), "rb") as stream:
                self.contents[path] = stream.read()
        self._modules = {path[:-3]: path for path in self.paths}
        self._folders = {folder for path in self.paths for folder in _folders_above(path)}
        self._parsed: dict[str, SourceFile] = {}

        self.found: dict[str, Message] = {}
        self.definitions: dict[str, Definition] = {}
        for key, wanted in setup["wanted"].items():
            self.found[key], definition = find_function(self, wanted)
            if definition:
                self.definitions[key] = definition

        self.files: dict[str, SourceFile] = {}  # those that a graded function can reach
        self.outside_imports: set[str] = set()
        for definition in self.definitions.values():
            self._follow(definition.file)
        self.reach = Reach(list(self.files.values()), self.definitions)

    def parse(self, path: str) -> SourceFile:
        if path not in self._parsed:
            filename = os.path.normpath(os.path.join(self.root, path))
            self._parsed[path] = SourceFile(path, filename, self.contents[path])
        return self._parsed[path]

    def source_of(self, module: str) -> str | None:
        """The file behind a module's place, such as "lib/board". A bare folder has none."""
        return self._modules.get(posixpath.join(module, "__init__")) or self._modules.get(module)

    def has_module(self, module: str) -> bool:
        return module in self._modules or module in self._folders

    def locate(self, importer: str, name: str, level: int) -> list[str]:
        """The places that an import walks through, or none if it is not of the student's own."""
        parts = name.split(".") if name else []
        folders = list(_folders_above(importer))
        if level:
            chain = folders[level - 1 : level]
        elif parts[0] in _NEVER_SHADOWED:
            return []
        else:
            first = parts.pop(0)
            places = [posixpath.join(folder, first) for folder in folders]
            if first in sys.stdlib_module_names or first in self.setup["packages"]:
                chain = [p for p in places if self.source_of(p) not in (None, importer)]
            else:
                # The student may have put any folder on sys.path.
                anywhere = sorted({*self._modules, *self._folders}, key=lambda p: (len(p), p))
                places += [place for place in anywhere if posixpath.basename(place) == first]
                chain = [place for place in places if self.has_module(place)]
            del chain[1:]
        for part in parts if chain else []:
            chain.append(posixpath.join(chain[-1], part))
        return chain if all(map(self.has_module, chain)) else []

    def _follow(self, file: SourceFile) -> None:
        if file.path in self.files:
            return
        self.files[file.path] = file
        for statement in file.statements:
            for module, level, names in statement.imports:
                chain = self.locate(file.path, module, level)
                if chain:
                    chain += [posixpath.join(chain[-1], name) for name in names]
                elif not level:
                    self.outside_imports.add(module)
                for path in filter(None, map(self.source_of, chain)):
                    self._follow(self.parse(path))

    def describe(self) -> Message:
        return {
            "found": self.found,
            "served_by_main": {
                key for s in self.reach.statements if s.in_main for key in self.reach.served_by(s)
            },
            "broken": [file.error for file in self._parsed.values() if file.error],
            "cut": [
                [file.path, len(file.content.splitlines()) + 1]
                for file in self.files.values()
                if file.ignored
            ],
        }


def _folders_above(path: str) -> Iterator[str]:
    while path:
        path = posixpath.dirname(path)
        yield path

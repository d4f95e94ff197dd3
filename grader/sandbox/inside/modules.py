"""Importing a student's files, one top-level statement at a time.

Only the student's own `import` lines see these modules, so a `json.py` of theirs changes nothing
for the standard library or for the code that reports their answer.
"""

import builtins
import os
import posixpath
import sys
from types import ModuleType

from grader.sandbox.inside.program import Program
from grader.sandbox.inside.statements import Statement
from grader.sandbox.inside.surroundings import try_import

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Mapping, Sequence
    from typing import Any

type Execute = Callable[[Statement, dict[str, Any]], None]

_python_import = builtins.__import__


def _execute_unless_in_main(statement: Statement, namespace: dict[str, Any]) -> None:
    if not statement.in_main:
        exec(statement.code, namespace)


class Modules:
    def __init__(self, program: Program) -> None:
        self._program = program
        self.execute: Execute = _execute_unless_in_main
        self._paths = {file.filename: path for path, file in program.files.items()}
        self.loaded: dict[str, ModuleType] = {}
        if len(program.paths) > 1:
            builtins.__import__ = self._import

    def load_inert_files(self) -> None:
        """Load, ahead of the cases, each file whose loading runs none of the student's code."""
        for path, file in self._program.files.items():
            if not file.error and all(map(self._is_inert, file.statements)):
                try:
                    self.load_file(path)
                except Exception:
                    self.loaded.pop(path, None)  # the survey will say what failed

    def _is_inert(self, statement: Statement) -> bool:
        if statement.in_main or not statement.is_import:
            return statement.in_main or statement.only_binds
        ((name, level, members),) = statement.imports
        if level or self._program.locate(statement.file.path, name, level):
            return False
        module = sys.modules.get(name)
        return module is not None and all(m == "*" or m in vars(module) for m in members)

    def load_file(self, path: str) -> ModuleType:
        place = path[:-3]
        if posixpath.basename(place) == "__init__":
            place = posixpath.dirname(place)
        return self._load(place, path)

    def _load(self, place: str, path: str | None) -> ModuleType:
        key = path or place
        if key in self.loaded:
            return self.loaded[key]
        file = self._program.parse(path) if path else None
        name = posixpath.basename(place)
        module = ModuleType(f"submission.{place.replace('/', '.')}")
        if name in sys.stdlib_module_names and file and file not in self._graded_files():
            # A scratch file called random.py should not take `random.shuffle` away.
            standard = vars(try_import(name) or module)
            vars(module).update({k: v for k, v in standard.items() if k[:2] != "__"})
        elif file and file.error:
            raise ImportError(f"{path} has a {file.error['type']}", name=name, path=path)
        self.loaded[key] = sys.modules[module.__name__] = module
        if file:
            module.__file__ = file.filename
            self._paths[file.filename] = file.path
            folder = os.path.dirname(file.filename)
            if folder not in sys.path:
                sys.path.append(folder)  # for importlib.import_module
            for statement in file.statements:
                self.execute(statement, vars(module))
        return module

    def _graded_files(self) -> list[object]:
        return [definition.file for definition in self._program.definitions.values()]

    def _import(
        self,
        name: str,
        globals: Mapping[str, Any] | None = None,
        locals: Mapping[str, Any] | None = None,
        fromlist: Sequence[str] | None = (),
        level: int = 0,
    ) -> ModuleType:
        importer = self._paths.get(globals.get("__file__", "")) if globals else None
        chain = self._program.locate(importer, name, level) if importer else []
        if not chain:
            return _python_import(name, globals, locals, fromlist, level)
        modules = [self._load(place, self._program.source_of(place)) for place in chain]
        for parent, place, child in zip(modules, chain[1:], modules[1:], strict=False):
            vars(parent).setdefault(posixpath.basename(place), child)
        for member in fromlist or ():
            place = posixpath.join(chain[-1], member)
            if not hasattr(modules[-1], member) and self._program.has_module(place):
                setattr(modules[-1], member, self._load(place, self._program.source_of(place)))
        return modules[-1] if fromlist else modules[0]

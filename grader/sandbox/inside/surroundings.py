"""What a student's code finds around it: streams, imports and no display."""

import builtins
import importlib
import io
import os
import sys
from importlib.machinery import ModuleSpec
from types import ModuleType

from grader.sandbox.inside import Message, data_files
from grader.sandbox.inside.program import Program

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_ACT_ON_IMPORT = {"antigravity", "this", "idlelib", "turtledemo", "test", "ensurepip", "__main__"}
_TK_WORDS = (
    "n s e w nw ne sw se ns ew nsew center none x y both left right top bottom all end current "
    "raised sunken flat ridge groove solid horizontal vertical normal disabled active hidden "
    "first last butt projecting round bevel miter pieslice chord arc"
)
_TK_WIDGETS = "Tk Toplevel Canvas Frame Label Button Entry Event StringVar IntVar PhotoImage"


class Output(io.RawIOBase):
    """Passes on the start of what is printed, and drops the rest without complaint."""

    room = 0

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 1

    def write(self, data: Any) -> int:
        if self.room > 0:
            self.room -= os.write(1, data[: self.room])
        return len(data)


OUTPUT = Output()
PRINTED = io.TextIOWrapper(
    io.BufferedWriter(OUTPUT), "utf-8", "backslashreplace", "\n", line_buffering=True
)


class TclError(Exception):
    pass


class Widget:
    def __init__(self, *_args: object, **_options: object) -> None:
        raise TclError("there is no display during grading")


class _AllowedPackages:
    def __init__(self, origins: dict[str, str]) -> None:
        self._origins = origins

    def find_spec(self, name: str, _path: object = None, _target: object = None) -> Any:
        if name not in self._origins:
            return None
        from importlib.util import spec_from_file_location

        origin = self._origins[name]
        if not os.path.isdir(origin):
            return spec_from_file_location(name, origin)
        namespace = ModuleSpec(name, None, is_package=True)
        namespace.submodule_search_locations = [origin]
        return namespace


def _stand_in_tkinter() -> ModuleType:
    """The same on every machine: `capstyle=tk.ROUND` works, and no window ever opens."""
    module = ModuleType("tkinter")
    vars(module).update({word.upper(): word for word in _TK_WORDS.split()})
    vars(module).update(dict.fromkeys(_TK_WIDGETS.split(), Widget))
    vars(module).update(TclError=TclError, TRUE=1, YES=1, ON=1, FALSE=0, NO=0, OFF=0, __path__=[])
    return module


def try_import(name: str) -> ModuleType | None:
    try:
        return importlib.import_module(name)
    except Exception:
        return None


def arrange() -> None:
    """Once per interpreter, before any submission is known."""
    for name in [name for name in sys.modules if name.partition(".")[0] == "grader"]:
        del sys.modules[name]
    sys.dont_write_bytecode = True
    sys.stdout = sys.stderr = PRINTED
    sys.modules["tkinter"] = sys.modules["tkinter.constants"] = _stand_in_tkinter()
    sys.modules["turtle"] = sys.modules["_tkinter"] = None  # type: ignore[assignment]
    vars(builtins).update(exit=sys.exit, quit=sys.exit)


def adapt_to(program: Program) -> None:
    """Once per submission. No student code runs here, so these imports are not charged to it."""
    setup: Message = program.setup
    sys.argv = ["submission"]
    sys.meta_path.append(_AllowedPackages(setup["packages"]))
    for name in sorted(program.outside_imports):
        parts = name.split(".")
        known = parts[0] in sys.stdlib_module_names or parts[0] in setup["packages"]
        if known and _ACT_ON_IMPORT.isdisjoint(parts):
            try_import(name)  # if it fails, the student's own line will too, and be reported
    if program.has_data:
        data_files.read_in_place(program)
    # A student who sets 10,000 means to raise the limit.
    depth, set_limit = setup["recursion_depth"], sys.setrecursionlimit
    vars(sys)["setrecursionlimit"] = lambda limit: set_limit(max(limit, depth))
    set_limit(depth)

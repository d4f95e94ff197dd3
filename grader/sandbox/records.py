"""What the sandbox takes and gives. Anything that crossed from inside is checked against these."""

from enum import StrEnum
from typing import Any, Protocol

from msgspec import Struct

from grader.sandbox.inside import Message


class Ending(StrEnum):
    EXITED = "exited"  # by itself, within its limits; a reply may still be absent
    CPU = "cpu"
    IDLE = "idle"  # it slept or waited
    MEMORY = "memory"
    THREADS = "threads"
    DISK = "disk"
    SIGNAL = "signal"


class Bounds(Struct, frozen=True, kw_only=True):
    memory_bytes: int
    output_bytes: int
    scratch_bytes: int
    recursion_depth: int


class Finished(Struct, frozen=True, kw_only=True):
    """One process, as seen from outside."""

    ending: Ending
    signal: int = 0
    cpu_seconds: float = 0
    peak_bytes: int = 0
    reply: bytes = b""
    output: bytes = b""


class Runner(Protocol):
    """Serves one submission at a time."""

    confinement: str

    def open(self, files: dict[str, bytes], setup: Message) -> Finished:
        """Put the files in place and read them, running nothing. The reply describes them."""

    def run(self, request: Message, cpu_seconds: float, idle_seconds: float) -> Finished: ...

    def close(self) -> None: ...


class Failure(Struct, frozen=True):
    """An exception, or a file that does not compile."""

    type: str
    message: str = ""
    name: str = ""  # of what was missing, for NameError, AttributeError and ImportError
    frames: list[tuple[str, int, str]] = []  # file, line, function; innermost last


class Outcome(Struct, frozen=True, kw_only=True):
    process: Finished
    returned: bool = False
    value: Any = None
    failure: Failure | None = None
    call_seconds: float = 0  # by the process's own account, so it never earns points


class Wanted(Struct, frozen=True):
    """A function to look for."""

    names: list[str]  # the preferred spelling first
    file: str  # the file name that wins a tie
    arguments: int = 0  # how many it is given
    starter: str = ""  # its text
    partners: list[str] = []  # functions that work with it, and so should come from the same file


class Found(Struct, frozen=True, kw_only=True):
    state: str  # "ready", "absent", "stub", "tie" or "broken"
    file: str = ""
    line: int = 0
    name: str = ""
    rivals: list[str] = []  # other files that define it
    error: Failure | None = None
    others: list[tuple[str, int, str, bool]] = []  # every def: file, line, name, indented


class Literal(Struct, frozen=True, kw_only=True):
    """A number, string, list or tuple written out in the code, or a file that the code may open."""

    statement: str  # its file, a colon, and a number or "file"
    number: int
    line: int  # 0 for a whole file
    serves: list[str]
    items: int  # how long an answer it could hold
    digits: str


class Holdings(Struct, frozen=True):
    """Where the wanted functions could keep an answer."""

    literals: list[Literal] = []
    distinct_constants: dict[str, int] = {}
    run_unseen_code: list[str] = []  # through exec or the like, which rationing cannot reach
    uses_packages: bool = False
    reads_text: bool = False  # data files, comments or docstrings


class Description(Struct, frozen=True):
    found: dict[str, Found]
    broken: list[Failure] = []
    cut: list[tuple[str, int]] = []  # where `#ignore_rest` stands
    needs_survey: bool = False  # some file does more than define things
    served_by_main: list[str] = []  # wanted functions that a `__main__` block may matter to
    holdings: Holdings = Holdings()


class Step(Struct, frozen=True, kw_only=True):
    """A report from the survey of top-level statements."""

    event: str  # "start", "passed", "ran" or "done"
    id: str = ""
    file: str = ""
    line: int = 0
    binds: list[str] = []
    reason: str = ""
    detail: str = ""
    failure: Failure | None = None
    budget: float = 0
    cost: float = 0
    serves: list[str] = []  # the wanted functions that it may matter to
    optional: bool = False
    writes: bool = False  # so it may change how fast a function is

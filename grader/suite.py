"""The suite: an assignment's cases, limits and points as plain data.

Times are in yardsticks, so one suite is fair on every machine. See `grader.engine.yardstick`.
"""

from typing import Any

from msgspec import Struct

# None, bool, int, float, str, and lists or string-keyed dicts of those.
type Plain = Any


class Audit(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """What tells a searched answer from a stored one. Cases without it are never audited."""

    items: int = 1  # how many items a stored copy of the answer needs
    steps: int = 0  # no search finishes if each loop and function stops after this many turns
    floor: float = 0  # no search takes fewer yardsticks; 0 where `steps` is proof enough


class Case(Struct, frozen=True, kw_only=True, omit_defaults=True):
    id: str  # a generator gives "3x4"; in a suite it reads "knights/tours/3x4"
    function: str  # the contract's name for it, whatever the assignment calls it
    args: list[Plain]
    truth: Plain = None  # only what the judge needs, never a solution
    label: str = ""
    shown: str = ""  # the input as the function gets it, where the driver makes that from `args`
    size: int = 0  # orders a function's cases; after two timeouts the larger ones are skipped
    limit: float = 12  # CPU limit of a correctness case
    baseline: float = 0  # the CPU time that counts as 1× in a timed case
    trivial: bool = False  # passing it shows no work, so it does not unlock points
    audit: Audit | None = None


class Tier(Struct, frozen=True, forbid_unknown_fields=True):
    speedup: float
    points: float


class Group(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """Cases that share points. With tiers it is a speed group, and `points` is the top tier's."""

    name: str
    label: str
    points: float
    cases: list[Case]
    all_or_nothing: bool = False
    tiers: list[Tier] = []  # slowest first
    need: int = 0  # this many cases must each reach a tier; 0 judges the summed time
    against: str = "the time budget"  # what 1× means, in words


class Task(Struct, frozen=True, kw_only=True):
    """One problem as an assignment sets it."""

    name: str
    title: str
    module: str  # the import name of a built-in problem, or the path of a puzzle file
    file: str  # the starter's file name
    starter: str  # and its text
    functions: dict[str, str]  # the contract's name -> the name that students define
    groups: list[Group]

    @property
    def points(self) -> float:
        return sum(group.points for group in self.groups)


class Limits(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    memory_mib: int = 512
    output_kib: int = 4
    scratch_mib: int = 16
    recursion_depth: int = 110_000


class Suite(Struct, frozen=True, kw_only=True):
    assignment: str
    title: str
    tasks: list[Task]
    limits: Limits = Limits()
    allowed_packages: list[str] = []

    @property
    def points(self) -> float:
        return sum(task.points for task in self.tasks)

"""The frozen records from which every output is made. `Gradebook` is results.json."""

from enum import StrEnum

from msgspec import Struct

from grader.picture import Picture
from grader.suite import Plain, Tier

FORMAT = 1


class Status(StrEnum):
    PASS = "pass"
    WRONG = "wrong"
    ERROR = "error"
    TIMEOUT = "timeout"
    MEMORY = "memory"
    CRASH = "crash"
    MISSING = "missing"
    SKIPPED = "skipped"


class FlagKind(StrEnum):
    LOOKUP_TABLE = "lookup-table"
    BORDERLINE_SPEED = "borderline-speed"
    SIMILAR = "similar"
    LATE = "late"
    INELIGIBLE = "ineligible"
    GROUP = "group"
    ROSTER = "roster"
    UNUSABLE = "unusable"
    UNGRADED = "ungraded"


class Record(Struct, frozen=True, kw_only=True, gc=False):
    """No record refers back to its owner, so the cycle collector can leave them alone."""


class Flag(Record, frozen=True, kw_only=True):
    """Something for staff to look at. `similar`, `group` and `roster` may name other people."""

    kind: FlagKind
    message: str
    problem: str = ""
    student: str = ""  # if it concerns only one of the members


class Frame(Record, frozen=True, kw_only=True):
    """One of the student's own lines in a traceback."""

    file: str
    line: int
    function: str = ""


class Note(Record, frozen=True, kw_only=True):
    """What the loader passed over or could not read. It costs no points by itself."""

    message: str
    file: str = ""
    line: int = 0


class CaseResult(Record, frozen=True, kw_only=True, omit_defaults=True):
    id: str
    verdict: Status
    message: str
    cpu_seconds: float
    cause: str = ""  # the kind of mistake, the same words for everyone who made it
    limit_seconds: float = 0
    output: str = ""  # capped; kept for the first failures of a group
    trace: list[Frame] = []  # innermost last
    picture: Picture | None = None  # kept for the first failures and one pass of a group


class Speed(Record, frozen=True, kw_only=True):
    speedup: float | None  # None where a limit or a wrong answer ended the measurement
    cpu_seconds: float  # of the cases that decided it
    baseline_seconds: float  # 1× for those same cases


class GroupResult(Record, frozen=True, kw_only=True):
    name: str
    score: float
    max_score: float
    reason: str = ""  # why points were withheld; never empty when some were
    speed: Speed | None = None  # only for a speed group that was run


class ProblemResult(Record, frozen=True, kw_only=True):
    score: float
    max_score: float
    cases: list[CaseResult]
    groups: list[GroupResult] = []
    attempted: bool = True  # false for no code, a stub or the untouched starter


class Adjustment(Record, frozen=True, kw_only=True):
    """A course rule's change to one student's grade."""

    kind: str  # "override", "late" or "ineligible"
    message: str
    problem: str = ""  # empty where it applies to the total
    points: float = 0  # the signed change


class SubmissionResult(Record, frozen=True, kw_only=True):
    id: str
    members: list[str]
    score: float | None  # None: ungraded, and an `ungraded` or `unusable` flag says why
    max_score: float
    report: str = ""
    flags: list[Flag] = []
    problems: dict[str, ProblemResult] = {}
    notes: list[Note] = []
    sources: dict[str, str] = {}  # the Python files, capped, with "\n" line ends


class StudentGrade(Record, frozen=True, kw_only=True):
    """A row of grades.csv: what one student gets once the course's rules are applied."""

    student: str
    total: float | None  # None: ungraded, or no work
    problems: dict[str, float]
    submission: str = ""  # empty for a student on the roster with no work
    name: str = ""
    aliases: list[str] = []  # other ids by which an LMS or the roster knows this student
    adjustments: list[Adjustment] = []


class Unused(Record, frozen=True, kw_only=True):
    """Something handed in that was not graded."""

    path: str
    reason: str
    submission: str = ""


class Passage(Record, frozen=True, kw_only=True):
    file: str
    first_line: int
    last_line: int


class SimilarPair(Record, frozen=True, kw_only=True):
    left: str  # a submission's id
    right: str  # another, or with `known` a key of `Gradebook.known_sources`
    share: float  # 0 to 1
    passages: list[tuple[Passage, Passage]]
    known: bool = False


class CaseInfo(Record, frozen=True, kw_only=True):
    problem: str
    function: str
    args: list[Plain]
    group: str = ""
    label: str = ""
    shown: str = ""


class GroupInfo(Record, frozen=True, kw_only=True):
    label: str
    tiers: list[Tier] = []
    against: str = ""


class ProblemInfo(Record, frozen=True, kw_only=True):
    title: str
    max_score: float
    groups: dict[str, GroupInfo]


class Run(Record, frozen=True, kw_only=True):
    """How the results were made."""

    version: str
    python: str
    finished: str  # ISO 8601
    seed: int | None  # None for a public suite; never shown to students
    confinement: str  # "landlock", "namespaces" or "none"
    yardstick_seconds: float
    partial: bool = False  # --only left some problems out


class Gradebook(Record, frozen=True, kw_only=True):
    format: int = FORMAT
    assignment: str
    title: str
    run: Run
    problems: dict[str, ProblemInfo]
    cases: dict[str, CaseInfo]
    submissions: list[SubmissionResult]
    students: list[StudentGrade] = []
    unused: list[Unused] = []
    similar: list[SimilarPair] = []
    known_sources: dict[str, dict[str, str]] = {}

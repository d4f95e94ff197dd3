"""The keys of assignment.yaml, and the rules that need no problem's code to check."""

import itertools
import keyword
import re
from typing import Annotated, Any

from msgspec import Meta, Struct, field

from grader.course.settings import Course
from grader.generating import BadOption
from grader.suite import Limits

FORMAT = 1

type Points = Annotated[float, Meta(ge=0, le=10_000)]
type Positive = Annotated[float, Meta(gt=0, le=100_000)]
type Text = Annotated[str, Meta(min_length=1, max_length=200)]

# Below the first figure, correct work would fail for a reason that is not its own.
_LIMIT_RANGES = {
    "memory_mib": (64, 1 << 20),
    "output_kib": (1, 1024),
    "scratch_mib": (1, 1 << 14),
    "recursion_depth": (1000, 10_000_000),
}


class TierPlan(Struct, frozen=True):
    speedup: Positive
    points: Points


class GroupPlan(Struct, frozen=True, kw_only=True):
    label: Text | None = None
    points: Points | None = None
    cases: Text | None = None  # the generator; by default the group's name
    options: dict[str, Any] = field(name="with", default_factory=dict)
    all_or_nothing: bool = False
    limit: Positive | None = None
    limit_scale: Positive = 1
    tiers: list[TierPlan] = []
    need: Annotated[int, Meta(ge=0)] = 0
    against: Text | None = None
    baseline: Positive | None = None
    baseline_scale: Positive = 1

    def __post_init__(self) -> None:
        if self.tiers:
            self._check_tiers()
            self._refuse(("all_or_nothing", "limit", "limit_scale"), "with")
        else:
            self._refuse(("need", "against", "baseline", "baseline_scale"), "without")
            if self.points is None:
                raise BadOption("", "this group has no points. Add `points`, or `tiers`.")

    @property
    def worth(self) -> float:
        return self.tiers[-1].points if self.tiers else self.points or 0.0

    def _refuse(self, keys: tuple[str, ...], word: str) -> None:
        for key in keys:
            if getattr(self, key) != (1 if key.endswith("_scale") else 0) and getattr(self, key):
                raise BadOption(key, f"`{key}` does nothing in a group {word} `tiers`. Remove it.")

    def _check_tiers(self) -> None:
        for index, (lower, upper) in enumerate(itertools.pairwise(self.tiers), 1):
            if upper.speedup <= lower.speedup or upper.points <= lower.points:
                raise BadOption(
                    f"tiers.{index}",
                    "the tiers are out of order. List them slowest first, each with a greater "
                    "`speedup` and more `points` than the one before.",
                )
        if self.points not in (None, self.tiers[-1].points):
            raise BadOption(
                "points",
                f"a group with `tiers` is worth its top tier's {self.tiers[-1].points:g}. "
                "Remove `points`, and change the tiers.",
            )


class ProblemPlan(Struct, frozen=True, kw_only=True):
    title: Text | None = None
    file: Text | None = None
    functions: dict[str, str] = {}
    groups: Annotated[dict[str, GroupPlan], Meta(min_length=1)]

    def __post_init__(self) -> None:
        if self.file and not re.fullmatch(r"\w[\w-]*\.py", self.file):
            raise BadOption("file", "`file` must be a name such as puzzle.py, with no folder.")
        for function, name in self.functions.items():
            if not name.isidentifier() or keyword.iskeyword(name):
                raise BadOption(
                    f"functions.{function}",
                    f"`{name}` cannot name a Python function. Use letters, digits and `_`.",
                )
        for name in self.groups:
            _check_name(f"groups.{name}", name, r"\w[\w-]*")


class Plan(Struct, frozen=True, kw_only=True):
    format: int = FORMAT
    name: Text
    title: Text | None = None
    seed: Annotated[int, Meta(ge=0, le=2**63 - 1)]
    limits: Limits = Limits()
    allowed_packages: list[str] = []
    course: Course = field(default_factory=Course)
    problems: Annotated[dict[str, ProblemPlan], Meta(min_length=1)]

    def __post_init__(self) -> None:
        if self.format != FORMAT:
            raise BadOption("format", f"this grader reads `format: {FORMAT}`. Set it, or upgrade.")
        _check_name("name", self.name, r"\w[\w.-]*")
        for name in self.problems:
            _check_name(f"problems.{name}", name, r"[^\W\d]\w*")
            if name in ("student", "total"):
                raise BadOption(f"problems.{name}", f"grades.csv has a column `{name}`. Rename it.")
        for key, (least, most) in _LIMIT_RANGES.items():
            if not least <= getattr(self.limits, key) <= most:
                raise BadOption(f"limits.{key}", f"set `{key}` between {least} and {most}.")


def _check_name(key: str, name: str, pattern: str) -> None:
    if len(name) > 60 or not re.fullmatch(pattern, name):
        raise BadOption(
            key, f"`{name[:60]}` cannot be a name. Use up to 60 letters, digits and `_`."
        )

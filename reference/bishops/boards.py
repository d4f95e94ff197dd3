"""Cases for `bishops` and `mostBishops`, which start from an empty board."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from grader.generating import BadOption, Draw
from grader.suite import Audit, Case
from reference.bishops.solver import mostBishops

type Side = Annotated[int, Meta(ge=1, le=40)]
type Board = tuple[Side, Annotated[int, Meta(ge=0)]]  # n, m

# In yardsticks. To rule out 7 bishops on 3×3, the direct style tries every order of every safe
# placement. That takes up to 19 with copying and printing; counting down from 9 does it thrice.
EASY_LIMIT = 24
EXHAUSTIVE_LIMIT = 120
# On (6, 14) the slides' continuation style takes 4 to 10, and their direct style many hundreds.
BUDGET = 32

_AFTER_SOLVABLE = 10_000  # a search that hangs only on "no solution" loses only those cases


def placements(draw: Draw, boards: list[Board]) -> Iterator[Case]:
    for n, m in sorted(boards):
        if m > (fit := mostBishops(n)):
            raise BadOption(
                "boards",
                f"[{n}, {m}] has no solution: at most {fit} bishops are safe on {n}×{n}. "
                "Ask for fewer, or move it to a group with `cases: no_placements`.",
            )
        yield Case(
            id=f"{m}-on-{n}x{n}",
            label=f"{m} on the {n}×{n} board",
            function="bishops",
            args=[n, m],
            truth=True,
            size=n * m,
            limit=EASY_LIMIT,
            trivial=m <= 1,
            audit=Audit(items=m) if m >= 6 else None,
        )


def timed_placements(draw: Draw, boards: list[Board]) -> Iterator[Case]:
    return (replace(case, baseline=BUDGET) for case in placements(draw, boards))


def no_placements(draw: Draw, boards: list[Board]) -> Iterator[Case]:
    for n, m in sorted(boards):
        if m <= (fit := mostBishops(n)):
            raise BadOption(
                "boards",
                f"[{n}, {m}] has a solution: {fit} bishops are safe on {n}×{n}. Ask for more.",
            )
        yield Case(
            id=f"{m}-on-{n}x{n}",
            label=f"{m} on the {n}×{n} board",
            function="bishops",
            args=[n, m],
            truth=False,
            size=_AFTER_SOLVABLE + n,
            limit=EASY_LIMIT if n < 3 else EXHAUSTIVE_LIMIT,
        )


def most(draw: Draw, sizes: list[Side]) -> Iterator[Case]:
    for n in sorted(sizes):
        yield Case(
            id=f"{n}x{n}",
            label=f"the {n}×{n} board",
            function="mostBishops",
            args=[n],
            truth=mostBishops(n),
            size=n,
            limit=EASY_LIMIT if n < 3 else 3 * EXHAUSTIVE_LIMIT,
        )

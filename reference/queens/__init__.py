"""Cases for N queens. None depends on the seed."""

from collections.abc import Iterator

from grader.generating import BadOption, Draw
from grader.suite import Audit, Case
from reference.queens.work import BOARDS, count_limit, lecture_cost, placement_limit

__all__ = ["counts", "placements", "timed_counts"]

LARGEST = len(BOARDS) - 1
SEARCHED_FROM = 4  # an honest solver may answer smaller boards without a search


def placements(draw: Draw, sizes: list[int]) -> Iterator[Case]:
    chosen = _checked(sizes, 1, LARGEST, "plain search has no fair limit on other boards")
    # Boards with no placement go last, so that hanging on them costs no other case.
    for n in sorted(chosen, key=lambda n: not BOARDS[n].solutions):
        yield Case(
            id=str(n),
            function="placeQueens",
            args=[n],
            truth=BOARDS[n].solutions > 0,
            label=f"{n}×{n} board",
            size=n,
            limit=placement_limit(n),
            trivial=n < SEARCHED_FROM,
            audit=Audit(items=n) if n >= SEARCHED_FROM else None,
        )


def counts(draw: Draw, sizes: list[int]) -> Iterator[Case]:
    for n in _checked(sizes, 0, 10, "a larger board belongs in a `cases: timed_counts` group"):
        yield _count_case(n, limit=count_limit(n))


def timed_counts(draw: Draw, sizes: list[int]) -> Iterator[Case]:
    reason = "a smaller board is too quick to time, and a larger one takes minutes a student"
    for n in _checked(sizes, 9, LARGEST, reason):
        baseline = lecture_cost(n)
        yield _count_case(n, baseline=baseline, audit=Audit(steps=100, floor=baseline / 300))


def _count_case(n: int, limit: float = 12, baseline: float = 0, audit: Audit | None = None) -> Case:
    return Case(
        id=str(n),
        function="nQueens",
        args=[n],
        truth=BOARDS[n].solutions,
        label=f"{n}×{n} board",
        size=n,
        limit=limit,
        baseline=baseline,
        trivial=n < SEARCHED_FROM,
        audit=audit,
    )


def _checked(sizes: list[int], smallest: int, largest: int, reason: str) -> list[int]:
    for n in sizes:
        if not smallest <= n <= largest:
            raise BadOption("sizes", f"{n} is not from {smallest} to {largest}: {reason}")
        if sizes.count(n) > 1:
            raise BadOption("sizes", f"{n} is listed twice: remove one")
    return sorted(sizes)

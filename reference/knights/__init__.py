"""Cases for the knight's tour. Only the large boards depend on the seed."""

from collections.abc import Iterator
from itertools import pairwise

from grader.generating import BadOption, Draw
from grader.suite import Audit, Case
from reference.knights.work import (
    LONGEST_STRIP,
    MOST_STEPS,
    budget,
    fair_shapes,
    has_tour,
    limit,
    most_steps,
)

__all__ = ["large_boards", "no_tours", "tours"]


def tours(draw: Draw, boards: list[tuple[int, int]]) -> list[Case]:
    return _small_boards(boards, with_tour=True)


def no_tours(draw: Draw, boards: list[tuple[int, int]]) -> list[Case]:
    return _small_boards(boards, with_tour=False)


def large_boards(
    draw: Draw, count: int = 5, smallest: int = 8, largest: int = 14
) -> Iterator[Case]:
    """One board from each band of sizes, so that every seed is about as hard as any other."""
    if smallest < 8:
        raise BadOption("smallest", "plain search can be lucky below 8×8: give 8 or more")
    if not smallest <= largest <= 20:
        raise BadOption(
            "largest",
            f"give {smallest} to 20: on larger boards the fewest-onward-moves rule often sticks",
        )
    shapes = fair_shapes(smallest, largest)
    if not 1 <= count <= len(shapes):
        raise BadOption(
            "count",
            f"sides from {smallest} to {largest} give {len(shapes)} boards to choose from, "
            f"and you asked for {count}: change the count or the sides",
        )
    for start, end in pairwise(len(shapes) * band // count for band in range(count + 1)):
        rows, cols = draw.random.sample(draw.random.choice(shapes[start:end]), 2)
        yield _case(rows, cols, size=rows * cols, baseline=budget(rows, cols))


def _small_boards(boards: list[tuple[int, int]], *, with_tour: bool) -> list[Case]:
    """In order of the work that they can take, so that a slow solver times out on the cheapest."""
    cases = []
    for rows, cols in boards:
        board = f"[{rows}, {cols}]"
        if min(rows, cols) < 1:
            raise BadOption("boards", f"{board} has no squares: give sides of 1 or more")
        if has_tour(rows, cols) != with_tour:
            finding, home = ("no tour", "no_tours") if with_tour else ("a tour", "tours")
            raise BadOption("boards", f"{board} has {finding}: move it to a `cases: {home}` group")
        if (steps := most_steps(rows, cols)) is None:
            fair = [f"{r}×{c}" for r, c in MOST_STEPS if has_tour(r, c) == with_tour]
            strips = ["1×1"] if with_tour else [f"1×n or 2×n up to n = {LONGEST_STRIP}"]
            raise BadOption(
                "boards",
                f"{board} has no limit that is fair to plain search in every order: "
                f"choose from {', '.join(strips + fair)}, either way round",
            )
        if boards.count((rows, cols)) > 1:
            raise BadOption("boards", f"{board} is listed twice: remove one")
        cases.append(_case(rows, cols, size=steps, limit=limit(steps)))
    return sorted(cases, key=lambda case: case.size)


def _case(rows: int, cols: int, *, size: int, limit: float = 12, baseline: float = 0) -> Case:
    area = rows * cols
    trivial = min(rows, cols) < 3
    searched = has_tour(rows, cols) and not trivial
    return Case(
        id=f"{rows}x{cols}",
        function="knightsTour",
        args=[rows, cols],
        truth=has_tour(rows, cols),
        label=f"{rows}×{cols} board",
        size=size,
        limit=limit,
        baseline=baseline,
        trivial=trivial,
        audit=Audit(items=area, steps=area // 3) if searched else None,
    )

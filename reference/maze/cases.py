"""Seeded mazes that show every way of drawing a route wrongly, and that any solver finishes."""

from collections.abc import Iterator
from itertools import pairwise, product
from random import Random

from grader.generating import Draw
from grader.problems.maze.drive import EAST, SOUTH
from grader.suite import Case
from reference.maze.solver import Spot

type Links = dict[Spot, list[Spot]]  # each island's neighbours over a bridge

# The lecture's solver un-visits islands, so in its worst order it tries every simple path.
MOST_PATHS = 150
CELL_SIZES = (25, 30, 36, 45, 50, 64)  # not the starter's, and some odd


def _neighbours(spot: Spot, links: Links) -> list[Spot]:
    row, col = spot
    around = (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)
    return [other for other in around if other in links]


def _link(links: Links, one: Spot, other: Spot) -> None:
    links[one].append(other)
    links[other].append(one)


def _carve(random: Random, rows: int, cols: int) -> Links:
    """A maze with exactly one route between any two islands."""
    links: Links = {spot: [] for spot in product(range(rows), range(cols))}
    growing = [random.choice(list(links))]
    while growing:
        # Mostly the newest island, for winding routes; sometimes another, for side branches.
        spot = growing[-1] if random.random() < 0.8 else random.choice(growing)
        if fresh := [other for other in _neighbours(spot, links) if not links[other]]:
            growing.append(random.choice(fresh))
            _link(links, spot, growing[-1])
        else:
            growing.remove(spot)
    return links


def _simple_paths(links: Links, start: Spot) -> list[list[Spot]]:
    """Those from the start, which end at the goal at the latest. Stops past MOST_PATHS."""
    goal, paths = max(links), [[start]]
    for path in paths:
        if len(paths) > MOST_PATHS:
            break
        if path[-1] != goal:
            paths.extend([*path, spot] for spot in links[path[-1]] if spot not in path)
    return paths


def _winds(route: list[Spot]) -> bool:
    """It goes all four ways, and crosses both of one island's own bridges."""
    steps = {(b[0] - a[0], b[1] - a[1]) for a, b in pairwise(route)}
    owners = [min(bridge) for bridge in pairwise(route)]
    return len(steps) == 4 and len(set(owners)) < len(owners)


def _attempt(
    random: Random, shape: Spot, start: Spot | None, loops: int, cut: bool
) -> tuple[Links, Spot] | None:
    links = _carve(random, *shape)
    goal = max(links)
    start = start or random.choice(list(links)[1:-1])
    route = next(path for path in _simple_paths(links, start) if path[-1] == goal)
    if start == goal or 1 in shape:
        return links, start
    if not _winds(route):
        return None
    if cut:  # near the goal, so that the search has far to go before it gives up
        one, other = random.choice(list(pairwise(route))[-3:])
        links[one].remove(other)
        links[other].remove(one)
    gaps = [(a, b) for a in links for b in _neighbours(a, links) if a < b and b not in links[a]]
    for one, other in random.sample(gaps, loops):
        _link(links, one, other)
    paths = _simple_paths(links, start)
    routes = sum(path[-1] == goal for path in paths)
    as_planned = routes == 0 if cut else routes > bool(loops)
    return (links, start) if as_planned and len(paths) <= MOST_PATHS else None


def _layout(links: Links, rows: int, cols: int) -> list[list[int]]:
    return [
        [
            EAST * ((row, col + 1) in links[row, col]) + SOUTH * ((row + 1, col) in links[row, col])
            for col in range(cols)
        ]
        for row in range(rows)
    ]


def routes(draw: Draw) -> Iterator[Case]:
    plans: list[tuple[str, str, Spot, Spot | None, int, bool]] = [
        # id, label, shape, start (None for anywhere but the corners), loops, no route
        ("one-row", "A single row", (1, 4), (0, 0), 0, False),
        ("one-column", "A single column", (4, 1), (1, 0), 0, False),
        ("at-the-goal", "The start is the goal", (3, 3), (2, 2), 0, False),
        ("small", "A small maze", (3, 4), None, 0, False),
        ("no-route", "No route", (4, 5), None, 1, True),
        ("tall", "A tall maze", (6, 4), None, 0, False),
        ("loops", "Several routes", (5, 6), None, 2, False),
        ("wide", "A wide maze, from the corner", (5, 8), (0, 0), 0, False),
    ]
    for name, label, shape, start, loops, cut in plans:
        while not (maze := _attempt(draw.random, shape, start, loops, cut)):
            pass
        links, start = maze
        yield Case(
            id=name,
            label=label,
            function="drawSolution",
            args=[_layout(links, *shape), list(start), draw.random.choice(CELL_SIZES)],
            truth=not cut,
            size=len(links),
            trivial=cut or start == max(links),
        )

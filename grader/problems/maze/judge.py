"""Is what was drawn exactly one simple route from the start to the goal?"""

from collections import defaultdict
from collections.abc import Iterable

from msgspec import Struct

from grader.problems import Verdict
from grader.problems.maze.reading import (
    Bridge,
    Spot,
    Stroke,
    bridges_in,
    read_drawing,
    read_strokes,
)
from grader.suite import Case, Plain


class Witness(Struct, frozen=True):
    drawn: set[Bridge]
    stray: list[Stroke] = []  # drawn, and should not be
    missing: list[Bridge] = []  # marked by the student's own solver, and not drawn
    stuck_at: Spot | None = None  # where the drawn route ends or forks


class Trail(Struct, frozen=True):
    """A line followed from the start until it reaches the goal, ends or forks."""

    spots: list[Spot]
    rest: set[Bridge]  # the bridges that it did not cross

    def is_route_to(self, goal: Spot) -> bool:
        return self.spots[-1] == goal and not self.rest


def follow(bridges: set[Bridge], start: Spot, goal: Spot) -> Trail:
    touching = defaultdict[Spot, list[Bridge]](list)
    for bridge in bridges:
        for end in bridge:
            touching[end].append(bridge)
    spots, rest = [start], set(bridges)
    while (here := spots[-1]) != goal:
        onward = [bridge for bridge in touching[here] if bridge in rest]
        if len(onward) != 1:
            break
        rest.remove(onward[0])
        spots.append(onward[0][onward[0][0] == here])
    return Trail(spots, rest)


def _name(bridges: Iterable[Bridge]) -> str:
    (one, other), *more = sorted(bridges)
    return f"between islands {one} and {other}" + (f" (and {len(more)} more)" if more else "")


def _astray(stroke: Stroke, cell_size: int) -> str:
    first, last = (
        f"x={(col + 0.5) * cell_size:g}, y={(row + 0.5) * cell_size:g}" for row, col in stroke
    )
    return (
        f"The line from {first} to {last} does not run from island to island along a row or "
        f"column of this maze. An island's centre is x = (col + 0.5) * cellSize, "
        f"y = (row + 0.5) * cellSize, and here cellSize is {cell_size}."
    )


def _against_marks(drawn: set[Bridge], marked: set[Bridge]) -> tuple[str, str, Witness]:
    """The student's solver marked a good route, so the fault lies in the drawing."""
    missing, stray = sorted(marked - drawn), sorted(drawn - marked)
    witness = Witness(drawn, list(stray), missing)
    if not drawn:
        message = "A route was marked, but no line was drawn. Draw it with canvas.create_line."
        return "draws nothing", message, witness
    if missing:
        message = f"The bridge {_name(missing)} is marked as crossed, but was not drawn."
        return "leaves a bridge of the route out", message, witness
    message = f"The bridge {_name(stray)} was drawn, but is not on the marked route."
    return "draws a bridge that is off the route", message, witness


def _along_trail(drawn: set[Bridge], trail: Trail, goal: Spot) -> tuple[str, str, Witness]:
    end, rest = trail.spots[-1], sorted(trail.rest)
    hint = " The flags pE and pS do not mark exactly one route either, so check the solver first."
    if end == goal:
        message = f"The route reaches the goal, but the bridge {_name(rest)} was drawn as well."
        return "draws a bridge that is off the route", message + hint, Witness(drawn, list(rest))
    if fork := [bridge for bridge in rest if end in bridge]:
        message = f"The drawn route forks at island {end}, but must be one path with no branches."
        return "draws a route that forks", message + hint, Witness(drawn, list(fork), stuck_at=end)
    message = f"From the start {trail.spots[0]}, the drawn route gets only as far as island {end}."
    if len(trail.spots) == 1:
        message = f"There is a route from the start {end}, but no drawn line leaves that island."
    return "draws a route that stops short", message + hint, Witness(drawn, stuck_at=end)


def judge(case: Case, reply: Plain) -> Verdict:
    layout, (row, col), cell_size = case.args
    shape = len(layout), len(layout[0])
    start, goal = (row, col), (shape[0] - 1, shape[1] - 1)
    strokes = read_strokes(reply.get("lines"), cell_size) if isinstance(reply, dict) else None
    if strokes is None:
        return Verdict(
            cause="draws a line with unusable coordinates",
            message="Give canvas.create_line an x and a y for each point, as ordinary numbers.",
        )
    drawing = read_drawing(strokes, shape)
    drawn, real = drawing.bridges, bridges_in(layout)
    over_water = sorted(drawn - real)
    trail = follow(drawn, start, goal)

    if not drawing.astray and not over_water:
        if trail.is_route_to(goal):
            return Verdict(witness=Witness(drawn), answer=[list(spot) for spot in trail.spots])
        if not case.truth and not drawn:
            return Verdict(witness=Witness(drawn))

    marked = bridges_in(reply.get("marked"))
    marks_are_good = marked <= real and follow(marked, start, goal).is_route_to(goal)
    missing = sorted(marked - drawn) if marks_are_good else []
    witness = Witness(drawn, [*drawing.astray, *over_water], missing)
    if drawing.astray:
        cause, message = (
            "draws a line that misses the islands",
            _astray(witness.stray[0], cell_size),
        )
    elif over_water:
        cause = "draws a line where there is no bridge"
        message = f"A line was drawn {_name(over_water)}, where the maze has no bridge."
    elif not case.truth or start == goal:
        why = "The start is the goal" if case.truth else f"No route leads from {start} to the goal"
        cause = "draws bridges where none should be drawn"
        message = f"{why}, so no line should be drawn, but there is one {_name(drawn)}."
        witness = Witness(drawn, [*sorted(drawn)])
    elif marks_are_good:
        cause, message, witness = _against_marks(drawn, marked)
    else:
        cause, message, witness = _along_trail(drawn, trail, goal)
    return Verdict(cause=cause, message=message, witness=witness)

"""From lines on a canvas, and from numbers on islands, to sets of bridges."""

import math
from collections import defaultdict
from itertools import pairwise

from msgspec import Struct

from grader.picture import Place
from grader.problems import is_whole
from grader.problems.maze.drive import EAST, SOUTH
from grader.suite import Plain

type Spot = tuple[int, int]
type Bridge = tuple[Spot, Spot]  # the northern or western island first
type Stroke = tuple[Place, Place]

# Distances are in cells.
SLACK = 0.1  # how far beside a centre a line may run, as `cellSize // 2` makes it
SHORE = 0.35  # how far before or past a centre a line may end, as one drawn from rim to rim does
FARTHEST_PIXEL = 1e9


class Drawing(Struct, frozen=True):
    bridges: set[Bridge]  # between neighbours, whether or not the maze has a bridge there
    astray: list[Stroke]  # lines that join no two neighbours


def bridges_in(grid: Plain) -> set[Bridge]:
    """Read a layout, or the flags of a solved maze. What is not such a grid has no bridges."""
    found: set[Bridge] = set()
    for row, numbers in enumerate(grid if isinstance(grid, list) else []):
        for col, number in enumerate(numbers if isinstance(numbers, list) else []):
            if is_whole(number):
                if number & EAST:
                    found.add(((row, col), (row, col + 1)))
                if number & SOUTH:
                    found.add(((row, col), (row + 1, col)))
    return found


def read_strokes(lines: Plain, cell_size: int) -> list[Stroke] | None:
    """The straight pieces of the lines, in rows and columns. None if they are not coordinates."""
    if not isinstance(lines, list):
        return None
    strokes: list[Stroke] = []
    for line in lines:
        if not isinstance(line, list) or len(line) % 2:
            return None
        if not all(type(n) in (int, float) and abs(n) < FARTHEST_PIXEL for n in line):
            return None
        cells = [n / cell_size - 0.5 for n in line]
        places = zip(cells[1::2], cells[::2], strict=True)
        strokes += (stroke for stroke in pairwise(places) if stroke[0] != stroke[1])
    return strokes


def _lane(stroke: Stroke, shape: tuple[int, int]) -> tuple[int, int] | None:
    """The axis that a stroke runs along, and the row or column of centres that it keeps to."""
    first, last = stroke
    along = int(abs(first[1] - last[1]) > abs(first[0] - last[0]))
    across = 1 - along
    lane = round(first[across])
    for end in stroke:
        if abs(end[across] - lane) > SLACK or not -0.5 <= end[along] <= shape[along] - 0.5:
            return None
    return (along, lane) if 0 <= lane < shape[across] else None


def _joined(spans: list[tuple[float, float]]) -> list[tuple[float, float]]:
    joined: list[tuple[float, float]] = []
    for low, high in sorted(spans):
        if joined and low <= joined[-1][1] + SLACK:
            joined[-1] = (joined[-1][0], max(high, joined[-1][1]))
        else:
            joined.append((low, high))
    return joined


def read_drawing(strokes: list[Stroke], shape: tuple[int, int]) -> Drawing:
    """Only the ink counts: one line may cover many bridges, and many lines one bridge."""
    drawing = Drawing(set(), [])
    spans = defaultdict[tuple[int, int], list[tuple[float, float]]](list)
    for stroke in strokes:
        if place := _lane(stroke, shape):
            ends = stroke[0][place[0]], stroke[1][place[0]]
            spans[place].append((min(ends), max(ends)))
        else:
            drawing.astray.append(stroke)
    for (along, lane), pieces in spans.items():
        for low, high in _joined(pieces):
            first, last = math.ceil(low - SHORE), math.floor(high + SHORE)
            if first - low > SHORE or high - last > SHORE:
                stroke = ((lane, low), (lane, high)) if along else ((low, lane), (high, lane))
                drawing.astray.append(stroke)
            spots = ((lane, n) if along else (n, lane) for n in range(first, last + 1))
            drawing.bridges.update(pairwise(spots))
    return drawing

"""A picture of an answer as plain data, which the page draws as SVG and the terminal as text.

Places are (row, column) from the top left; whole numbers are the centres of squares.
"""

from enum import StrEnum

from msgspec import Struct

type Place = tuple[int | float, int | float]


class Ground(StrEnum):
    NONE = "none"
    GRID = "grid"
    CHESS = "chess"
    BOXES = "boxes"  # a grid with a heavier rule round each 3×3 box


class Axes(StrEnum):
    """The numbers along the edges, which should agree with the places that messages name."""

    NONE = "none"
    ROW_COLUMN = "row-column"  # from 0 at the top left
    XY = "xy"  # from 1 at the bottom left


class Tone(StrEnum):
    GIVEN = "given"  # part of the question
    ANSWER = "answer"
    GUIDE = "guide"  # a faint aid, such as a diagonal
    FAULT = "fault"  # there, and wrong
    MISSING = "missing"  # not there, and should be


class Mark(Struct, frozen=True, array_like=True):
    """A short text on a place. On `Ground.NONE` it sits in a disc, as an island or a vertex."""

    at: Place
    text: str = ""
    tone: Tone = Tone.ANSWER


class Line(Struct, frozen=True, array_like=True):
    through: list[Place]
    tone: Tone = Tone.ANSWER


class Picture(Struct, frozen=True, kw_only=True, omit_defaults=True):
    rows: int
    cols: int
    caption: str  # also the text alternative
    ground: Ground = Ground.GRID
    axes: Axes = Axes.ROW_COLUMN
    marks: list[Mark] = []
    lines: list[Line] = []
    route: list[Place] = []  # joined, numbered and can be stepped through
    first_number: int = 1  # of the route

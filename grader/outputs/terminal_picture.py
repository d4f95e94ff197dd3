"""Draws a `Picture` as text. Each tone has its own characters as well as a colour."""

from collections.abc import Iterator
from itertools import pairwise

from grader.outputs.terminal_text import Row, Span, row
from grader.picture import Axes, Ground, Mark, Picture, Place, Tone

type Spot = tuple[int, int]

LARGEST = 40  # rows or columns
_LONGEST_MARK = 6
_STYLES = {  # bottom layer first
    Tone.GUIDE: "dim",
    Tone.GIVEN: "bold",
    Tone.ANSWER: "cyan",
    Tone.MISSING: "bold yellow",
    Tone.FAULT: "bold red",
}
_BRACKETS = {Tone.FAULT: "[]", Tone.MISSING: "()"}
_STROKES = {  # across, down, slanting
    Tone.GUIDE: "─│·",
    Tone.GIVEN: "─│·",
    Tone.ANSWER: "═║*",
    Tone.MISSING: "???",
    Tone.FAULT: "xxx",
}
_MEANINGS = {Tone.ANSWER: "yours", Tone.FAULT: "wrong", Tone.MISSING: "missing"}


def draw(picture: Picture) -> list[Row]:
    if not (0 < picture.rows <= LARGEST and 0 < picture.cols <= LARGEST):
        return [row("The picture is too large for a terminal. The HTML report has it.", "dim")]
    return _Drawing(picture).rows()


class _Drawing:
    """A board has a line of text for each row. Islands get a line between rows too, for bridges."""

    def __init__(self, picture: Picture) -> None:
        self._picture = picture
        self._islands = picture.ground is Ground.NONE
        self._marks = _marks(picture)
        self._width = max([len(str(picture.cols)), *(len(mark.text) for mark in self._marks)])
        self._down, self._across = (2, self._width + 3) if self._islands else (1, self._width + 2)
        self._boxed = picture.ground is Ground.BOXES
        self._cells: dict[Spot, Span] = {}
        self._keys: dict[Tone, dict[str, None]] = {tone: {} for tone in _MEANINGS}

    def rows(self) -> list[Row]:
        picture = self._picture
        self._ground()
        # A graph's vertices lie anywhere, so its rows and columns mean nothing.
        if not self._islands or len(picture.marks) == picture.rows * picture.cols:
            self._axes()
        lines = [(line.through, line.tone) for line in picture.lines]
        lines += [(picture.route, Tone.ANSWER)] if self._islands else []
        for tone in _STYLES:
            for through in (through for through, own in lines if own is tone):
                for start, end in pairwise(through):
                    (self._bridge if self._islands else self._ray)(start, end, tone)
        for mark in self._marks:
            self._mark(mark)
        keys = [f"{' '.join(signs)} {_MEANINGS[t]}" for t, signs in self._keys.items() if signs]
        return [*self._lines(), *([row("   ".join(keys), "dim")] if keys else [])]

    def _spot(self, place: Place) -> Spot:
        """Where the last character of a place's text goes."""
        down = max(-1, min(place[0], self._picture.rows))
        across = max(-1, min(place[1], self._picture.cols))
        rules = (max(0, int(down)) // 3, max(0, int(across)) // 3) if self._boxed else (0, 0)
        return round(down * self._down) + rules[0], round(across * self._across) + rules[1]

    def _write(self, spot: Spot, text: str, style: str) -> None:
        for back, char in enumerate(reversed(text)):
            self._cells[spot[0], spot[1] - back] = char, style

    def _ground(self) -> None:
        rows, cols = self._picture.rows, self._picture.cols
        for y in range(0 if self._islands else rows):
            for x in range(cols):
                self._write(self._spot((y, x)), "-", "dim")
        if self._boxed:
            bottom, right = self._spot((rows - 1, cols - 1))
            walls = [self._spot((0, x))[1] - self._width - 1 for x in range(3, cols, 3)]
            floors = [self._spot((y, 0))[0] - 1 for y in range(3, rows, 3)]
            for y in floors:
                self._write((y, right + 1), "─" * (right + self._width + 2), "dim")
            for x in walls:
                for y in range(bottom + 1):
                    self._write((y, x), "┼" if y in floors else "│", "dim")

    def _axes(self) -> None:
        picture = self._picture
        if picture.axes is Axes.NONE:
            return
        upwards = picture.axes is Axes.XY
        edge = self._spot((picture.rows - 1, 0))[0] + self._down if upwards else -self._down
        for x in range(picture.cols):
            self._write((edge, self._spot((0, x))[1]), str(x + upwards), "dim")
        for y in range(picture.rows):
            label = picture.rows - y if upwards else y
            self._write((self._spot((y, 0))[0], -self._across - 1), str(label), "dim")

    def _bridge(self, start: Place, end: Place, tone: Tone) -> None:
        first, last = self._spot(start), self._spot(end)
        stroke = _STROKES[tone][0 if first[0] == last[0] else 1 if first[1] == last[1] else 2]
        for spot in _between(first, last):
            self._write(spot, stroke, _STYLES[tone])
        if tone in self._keys:
            self._keys[tone][_STROKES[tone][0] * 2] = None

    def _ray(self, start: Place, end: Place, tone: Tone) -> None:
        """On a board, only a line along a row, a column or a diagonal passes over squares."""
        first, last = (round(start[0]), round(start[1])), (round(end[0]), round(end[1]))
        down, across = abs(last[0] - first[0]), abs(last[1] - first[1])
        if (down and across and down != across) or max(down, across) > LARGEST:
            return
        taken = {self._spot(mark.at) for mark in self._marks}
        for spot in set(map(self._spot, _between(first, last))) - taken:
            self._write(spot, _STROKES[tone][2], _STYLES[tone])
            if tone in self._keys:
                self._keys[tone][_STROKES[tone][2]] = None

    def _mark(self, mark: Mark) -> None:
        y, x = self._spot(mark.at)
        text = mark.text or ("o" if self._islands else " ")
        if brackets := _BRACKETS.get(mark.tone):
            text, x = f"{brackets[0]}{text:>{self._width}}{brackets[1]}", x + 1
            self._keys[mark.tone][" ".join(brackets)] = None
        self._write((y, x), text, _STYLES[mark.tone] if mark.text or brackets else "dim")

    def _lines(self) -> Iterator[Row]:
        downs = [y for y, _ in self._cells] or [0]
        left = min((x for _, x in self._cells), default=0)
        for y in range(min(downs), max(downs) + 1):
            right = max((x for own, x in self._cells if own == y), default=left)
            yield [self._cells.get((y, x), (" ", "")) for x in range(left, right + 1)]


def _marks(picture: Picture) -> list[Mark]:
    """One mark to a place: a mark with no text gives its tone to the route's number there."""
    numbered = enumerate(picture.route, picture.first_number)
    marks = {tuple(at): Mark(at, str(number)) for number, at in numbered}
    for mark in picture.marks:
        under = marks.get(tuple(mark.at), mark)
        marks[tuple(mark.at)] = Mark(mark.at, (mark.text or under.text)[:_LONGEST_MARK], mark.tone)
    return list(marks.values())


def _between(first: Spot, last: Spot) -> Iterator[Spot]:
    down, across = last[0] - first[0], last[1] - first[1]
    steps = max(abs(down), abs(across), 1)
    for step in range(steps + 1):
        yield first[0] + round(down * step / steps), first[1] + round(across * step / steps)

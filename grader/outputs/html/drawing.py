"""Draws a `Picture` as SVG. Each tone has a shape as well as a colour; base.css gives both."""

from functools import lru_cache

from markupsafe import Markup, escape

from grader.picture import Axes, Ground, Line, Mark, Picture, Place, Tone

SQUARE = 32  # SVG units; the centre of the top left square is the origin
HALF = SQUARE // 2
AXIS = 18
MARGIN = 6
LAYERS = [Tone.GUIDE, Tone.GIVEN, Tone.ANSWER, Tone.MISSING, Tone.FAULT]  # bottom first
MEANINGS = {Tone.FAULT: "wrong", Tone.MISSING: "missing"}


def draw(picture: Picture) -> Markup:
    width, height = picture.cols * SQUARE + 2 * AXIS, picture.rows * SQUARE + AXIS + MARGIN
    left, top = -HALF - AXIS, -HALF - (MARGIN if picture.axes is Axes.XY else AXIS)
    # Small boards are enlarged, up to the size of a sudoku.
    shown = width * max(1, min(1.5, 336 / max(width, height)))
    lines = [_lines(picture.lines, tone) for tone in LAYERS]
    islands = picture.ground is Ground.NONE
    scattered = islands and len(picture.marks) != picture.rows * picture.cols  # a graph: no rows
    backs = "".join([_back(mark, islands) for mark in picture.marks])
    path, numbers = _route(picture)
    strokes = "".join([*lines[:3], path, *lines[3:]])
    return Markup(
        f'<svg class="picture {picture.ground}" role=img aria-label="{escape(picture.caption)}"'
        f' viewBox="{left} {top} {width} {height}" width={shown:.0f}>'
        f"{_ground(picture.ground, picture.rows, picture.cols)}"
        f"{'' if scattered else _axes(picture.axes, picture.rows, picture.cols)}"
        f"{strokes}{backs}"
        f"{numbers}{''.join([_text(mark) for mark in picture.marks if mark.text])}</svg>"
    )


def legend(picture: Picture) -> Markup:
    """A key to the shapes that show a mistake, for those that this picture has."""
    keys = []
    for tone, meaning in MEANINGS.items():
        if any(line.tone is tone for line in picture.lines):
            sample = _lines([Line([(0, -0.7), (0, 0.7)], tone)], tone)
        elif any(mark.tone is tone for mark in picture.marks):
            sample = _back(Mark((0, 0), "", tone), picture.ground is Ground.NONE)
        else:
            continue
        keys.append(
            '<span class=key><svg class=picture aria-hidden=true viewBox="-26 -16 52 32">'
            f"{sample}</svg>{meaning}</span>"
        )
    return Markup("".join(keys))


@lru_cache(maxsize=4096)
def _point(place: Place) -> str:
    return f"{place[1] * SQUARE:g},{place[0] * SQUARE:g}"


@lru_cache(maxsize=4096)
def _position(place: Place) -> str:
    return f'x="{place[1] * SQUARE:g}" y="{place[0] * SQUARE:g}"'


@lru_cache(maxsize=256)
def _ground(ground: Ground, rows: int, cols: int) -> str:
    if ground is Ground.NONE:
        return ""
    width, height = cols * SQUARE, rows * SQUARE

    def rules(style: str, step: int) -> str:
        across = (f"M0,{y}h{width}" for y in range(0, height + 1, step))
        down = (f"M{x},0v{height}" for x in range(0, width + 1, step))
        return f'<path class={style} d="{"".join((*across, *down))}"/>'

    if ground is Ground.CHESS:
        # Where a stripe across meets a stripe down, the even-odd rule leaves the square light.
        across = (f"M0,{y}h{width}v{SQUARE}H0z" for y in range(SQUARE, height, 2 * SQUARE))
        down = (f"M{x},0v{height}h{SQUARE}V0z" for x in range(SQUARE, width, 2 * SQUARE))
        pattern = f'<path class=dark d="{"".join((*across, *down))}"/>'
    else:
        pattern = rules("rules", SQUARE)
    if ground is Ground.BOXES:
        pattern += rules("heavy", 3 * SQUARE)
    return (
        f'<g transform="translate(-{HALF} -{HALF})">{pattern}'
        f'<rect class=edge width="{width}" height="{height}"/></g>'
    )


@lru_cache(maxsize=256)
def _axes(axes: Axes, rows: int, cols: int) -> str:
    if axes is Axes.NONE:
        return ""
    upwards = axes is Axes.XY
    edge = rows - 0.2 if upwards else -0.8
    labels: list[tuple[Place, int]] = [
        ((row, -0.8), rows - row if upwards else row) for row in range(rows)
    ]
    labels += [((edge, col), col + 1 if upwards else col) for col in range(cols)]
    texts = "".join(f"<text {_position(place)}>{number}</text>" for place, number in labels)
    return f"<g class=axes>{texts}</g>"


def _lines(lines: list[Line], tone: Tone) -> str:
    chosen = [line.through for line in lines if line.tone is tone and line.through]
    if not chosen:
        return ""
    path = "".join(["M" + " ".join(map(_point, through)) for through in chosen])
    drawn = f'<path class="line {tone}" d="{path}"/>'
    if tone is Tone.FAULT:
        crosses = "".join(f"M{_point(_middle(part))}m-4,-4l8,8m0,-8l-8,8" for part in chosen)
        drawn += f'<path class=halo d="{crosses}"/><path class=cross d="{crosses}"/>'
    return drawn


def _middle(through: list[Place]) -> Place:
    """Near halfway along the middle segment, but never on a square's centre, where text goes."""
    after = len(through) // 2
    (row, col), (next_row, next_col) = through[after - 1], through[after]
    steps = max(abs(next_row - row), abs(next_col - col))
    part = 0.5 - 0.5 / steps if steps and steps % 2 == 0 else 0.5
    return row + (next_row - row) * part, col + (next_col - col) * part


def _back(mark: Mark, island: bool) -> str:
    """What lies behind a mark's text: a box for a fault, a dashed ring for what is missing."""
    if mark.tone is Tone.FAULT:
        shape = "m-9,-9h18v18h-18z" if island else "m-13,-13h26v26h-26z"
    elif mark.tone is Tone.MISSING:
        shape = "m-12,0a12,12 0 1,0 24,0a12,12 0 1,0-24,0"
    elif not mark.text:
        shape = "m-5,0a5,5 0 1,0 10,0a5,5 0 1,0-10,0"
    elif island:
        shape = "m-10,0a10,10 0 1,0 20,0a10,10 0 1,0-20,0"
    elif mark.tone is Tone.GIVEN and not mark.text.isascii():
        shape = "m-11,13h22"  # a piece cannot be bold, so a given one stands on a base
    else:
        return ""
    return f'<path class="back {mark.tone}" d="M{_point(mark.at)}{shape}"/>'


def _text(mark: Mark) -> str:
    return f"<text {_position(mark.at)} {_lettering(mark.text, mark.tone)}</text>"


@lru_cache(maxsize=1024)
def _lettering(text: str, tone: Tone) -> str:
    size = "long" if len(text) > 2 else "short" if text.isascii() else "symbol"
    return f'class="{tone} {size}">{escape(text)}'


def _route(picture: Picture) -> tuple[str, str]:
    """The line, and the numbers that go on top of every line."""
    if not picture.route:
        return "", ""
    numbers, seen = [], set()
    for number, place in enumerate(picture.route, picture.first_number):
        # A second visit is written in the corner, so that both numbers can be read.
        again = " class=again dx=9 dy=-10" if place in seen else ""
        seen.add(place)
        numbers.append(f"<text {_position(place)}{again}>{number}</text>")
    return (
        f'<polyline class=route points="{" ".join(map(_point, picture.route))}"/>',
        f"<g class=numbers>{''.join(numbers)}</g>",
    )

"""What runs beside the student's code: the islands, and a Tk canvas that only records."""

from collections.abc import Callable
from typing import Any

from grader.problems import Call, Functions

EAST, SOUTH = 1, 2
MOST_TIMERS = 2000  # an animation that never ends is judged as it stands then

# The first words of the other methods of tkinter.Canvas. None of them changes a line.
IGNORED = (
    "addtag after anchor bell bind bindtags busy canvasx canvasy clipboard columnconfigure config "
    "configure dchars deletecommand destroy event find focus forget getboolean getdouble getint "
    "getvar grab grid icursor image index info insert keys lift location lower mainloop "
    "nametowidget option pack place postscript propagate quit register rowconfigure scan select "
    "selection send setvar size slaves tag tk tkraise unbind update wait waitvar winfo xview yview"
)


def flatten(values: Any) -> list[Any]:
    """Tk takes numbers and tags singly, nested in sequences, or in one string."""
    if isinstance(values, str):
        return list(values.split())
    if isinstance(values, list | tuple):
        return [part for value in values for part in flatten(value)]
    return [] if values is None else [values]


class Item:
    def __init__(self, kind: str, points: Any, options: dict[str, Any]) -> None:
        self.kind = kind
        self.points = [float(number) for number in flatten(points)]
        self.options: dict[str, Any] = {}
        self.tags: list[str] = []
        self.configure(options)

    def configure(self, options: dict[str, Any]) -> None:
        for name, value in options.items():
            if name in ("tag", "tags"):
                self.tags = [str(tag) for tag in flatten(value)]
            self.options[name] = value

    def is_visible_line(self) -> bool:
        hidden = self.options.get("state") == "hidden" or self.options.get("fill") == ""
        return self.kind == "line" and not hidden


class Canvas:
    def __init__(self, width: int, height: int) -> None:
        self._options: dict[str, Any] = {"width": width, "height": height}
        self._items: dict[int, Item] = {}
        self._timers: dict[str, tuple[float, Callable[..., Any], tuple[Any, ...]]] = {}
        self._last_id = 0
        self._now = 0.0
        self.master = self

    def __getattr__(self, name: str) -> Callable[..., Any]:
        if name.startswith("create_"):
            return lambda *points, **options: self._create(name[7:], points, options)
        if name.startswith("winfo_") and name.endswith(("width", "height")):
            return lambda: self._options["width" if name.endswith("width") else "height"]
        if name.partition("_")[0] in IGNORED.split():
            return lambda *_, **__: ()
        raise AttributeError(f"'Canvas' object has no attribute {name!r}")

    def _create(self, kind: str, points: tuple[Any, ...], options: dict[str, Any]) -> int:
        if points and isinstance(points[-1], dict):
            points, options = points[:-1], points[-1] | options
        self._last_id += 1
        self._items[self._last_id] = Item(kind, points, options)
        return self._last_id

    def _matching(self, tag: Any) -> list[Item]:
        return [self._items[number] for number in self.find_withtag(tag)]

    def find_withtag(self, tag: Any) -> tuple[int, ...]:
        name = " ".join(map(str, flatten(tag)))
        if name.isdecimal():
            return (int(name),) if int(name) in self._items else ()
        return tuple(n for n, item in self._items.items() if name == "all" or name in item.tags)

    def find_all(self) -> tuple[int, ...]:
        return tuple(self._items)

    def delete(self, *tags: Any) -> None:
        for tag in tags:
            for number in self.find_withtag(tag):
                del self._items[number]

    def itemconfigure(self, tag: Any, cnf: dict[str, Any] | None = None, **options: Any) -> None:
        for item in self._matching(tag):
            item.configure((cnf or {}) | options)

    itemconfig = itemconfigure

    def itemcget(self, tag: Any, option: str) -> str:
        return next((str(item.options.get(option, "")) for item in self._matching(tag)), "")

    def type(self, tag: Any) -> str | None:
        return next((item.kind for item in self._matching(tag)), None)

    def gettags(self, tag: Any) -> tuple[str, ...]:
        return next((tuple(item.tags) for item in self._matching(tag)), ())

    def addtag_withtag(self, new: str, tag: Any) -> None:
        for item in self._matching(tag):
            item.tags.append(new)

    def addtag_all(self, new: str) -> None:
        self.addtag_withtag(new, "all")

    def dtag(self, tag: Any, old: Any = None) -> None:
        for item in self._matching(tag):
            item.tags = [kept for kept in item.tags if kept != (old or tag)]

    def coords(self, tag: Any, *points: Any) -> list[float]:
        for item in self._matching(tag):
            item.points = [float(number) for number in flatten(points)] or item.points
            return item.points.copy()
        return []

    def bbox(self, *tags: Any) -> tuple[float, float, float, float] | None:
        points = [n for tag in tags for item in self._matching(tag) for n in item.points]
        xs, ys = points[::2], points[1::2]
        return (min(xs), min(ys), max(xs), max(ys)) if ys else None

    def move(self, tag: Any, *by: float) -> None:
        for item in self._matching(tag):
            item.points = [n + by[i % 2] for i, n in enumerate(item.points)]

    def moveto(self, tag: Any, x: float, y: float) -> None:
        if box := self.bbox(*self.find_withtag(tag)[:1]):
            self.move(tag, x - box[0], y - box[1])

    def scale(self, tag: Any, x: float, y: float, *by: float) -> None:
        self.move(tag, -x, -y)
        for item in self._matching(tag):
            item.points = [n * by[i % 2] for i, n in enumerate(item.points)]
        self.move(tag, x, y)

    def cget(self, option: str) -> str:
        return str(self._options.get(option, ""))

    __getitem__ = cget

    def __setitem__(self, option: str, value: Any) -> None:
        self._options[option] = value

    def winfo_toplevel(self) -> Any:
        return self

    def title(self, *_: str) -> None:
        """The canvas stands in for its window too."""

    def after(self, ms: float, func: Callable[..., Any] | None = None, *args: Any) -> str:
        self._last_id += 1
        timer = f"after#{self._last_id}"
        if func is not None:
            self._timers[timer] = (self._now + ms, func, args)
        return timer

    def after_idle(self, func: Callable[..., Any], *args: Any) -> str:
        return self.after(0, func, *args)

    def after_cancel(self, timer: str) -> None:
        self._timers.pop(timer, None)

    def _final_lines(self) -> list[tuple[float, ...]]:
        """Play any animation to its end, without waiting."""
        for _ in range(MOST_TIMERS):
            if not self._timers:
                break
            due = min(self._timers, key=lambda timer: self._timers[timer][0])
            self._now, func, args = self._timers.pop(due)
            func(*args)
        lines = (tuple(item.points) for item in self._items.values() if item.is_visible_line())
        return list(dict.fromkeys(lines))


class Island:
    """For a submission that has no usable class of this name."""


def island_class_beside(function: Any) -> Any:
    theirs = getattr(function, "__wrapped__", function)  # the sandbox wraps each function
    return getattr(theirs, "__globals__", {}).get("Island")


def make_island(their_class: Any, row: int, col: int, bridges: int) -> Any:
    """Students may have given their own Island more attributes, methods or parameters."""
    code = getattr(their_class.__init__, "__code__", None)
    names = code.co_varnames[1 : code.co_argcount] if code else ()
    required = names[: len(names) - len(getattr(their_class.__init__, "__defaults__", ()) or ())]
    place = {"row": row, "r": row, "col": col, "column": col, "c": col}
    try:
        island = their_class(*(place.get(name, False) for name in required))
    except Exception:  # the contract promises only the four attributes
        island = Island()
    island.hasEastBridge, island.hasSouthBridge = bool(bridges & EAST), bool(bridges & SOUTH)
    island.pE = island.pS = False
    return island


def marks_on(island: Any) -> int:
    return EAST * bool(getattr(island, "pE", 0)) + SOUTH * bool(getattr(island, "pS", 0))


def drive(functions: Functions, call: Call) -> object:
    layout, start, cell_size = call.args
    solve, draw = functions["solveMaze"], functions["drawSolution"]
    their_class = island_class_beside(solve) or island_class_beside(draw) or Island
    maze = [
        [make_island(their_class, row, col, bridges) for col, bridges in enumerate(numbers)]
        for row, numbers in enumerate(layout)
    ]
    solve(maze, tuple(start))
    marked = [[marks_on(island) for island in row] for row in maze]
    canvas = Canvas(len(layout[0]) * cell_size, len(layout) * cell_size)
    draw(canvas, maze, cell_size)
    return {"lines": canvas._final_lines(), "marked": marked}

"""The recording canvas and the islands, as cut out for the sandbox, and the starter."""

import json
import runpy
from pathlib import Path
from random import Random
from types import SimpleNamespace

import pytest

from grader.generating import Draw
from grader.problems.loading import driver_source
from grader.problems.maze import PROBLEM
from reference.maze import routes, solver
from tests.support import grade_class

STARTER = Path(__file__).parents[2] / "assignments/bonus/starter/maze.py"
DRIVER = {}
exec(driver_source(PROBLEM), DRIVER)
BRIDGE = [5, 5, 15, 5]


def drive(functions, args):
    return json.loads(json.dumps(DRIVER["drive"](functions, SimpleNamespace(args=args))))


def run(source):
    functions = {}
    exec(source, functions)
    return drive(vars(solver) | functions, [[[1, 0]], [0, 0], 10])


@pytest.mark.parametrize(
    "code",
    [
        "c.create_line(5, 5, 15, 5, fill='red', width=3, dash=(2, 2))",
        "c.create_line((5, 5), (15, 5))",
        "c.create_line([[5, 5], [15.0, 5]])",
        "c.create_line((5, 5), '15', 5, {'fill': 'red'})",
        "c.create_line('5 5 15 5'); c.create_line(5, 5, 15, 5)",
        "c.create_oval(0, 0, 9, 9); c.create_text(1, 1, text='S'); c.create_line(5, 5, 15, 5)",
        "c.delete(c.create_line(0, 0, 9, 9)); c.create_line(5, 5, 15, 5)",
        "c.create_line(0, 0, 9, 9); c.delete('all'); c.create_line(5, 5, 15, 5)",
        "c.create_line(0, 0, 9, 9, tags=('a', 'b')); c.create_line(5, 5, 15, 5); c.delete('b')",
        "c.create_line(0, 0, 9, 9, tag='a b'); c.create_line(5, 5, 15, 5); c.delete('x', 'a')",
        "c.create_line(5, 5, 15, 5, tags='a'); c.dtag('a'); c.delete('a', 99)",
        "c.addtag_withtag('a', c.create_line(0, 0, 9, 9)); c.delete('a'); c.create_line(*BRIDGE)",
        "c.create_line(0, 0, 9, 9, state='hidden'); c.create_line(5, 5, 15, 5)",
        "c.itemconfig(c.create_line(0, 0, 9, 9), fill=''); c.create_line(5, 5, 15, 5)",
        "c.itemconfigure(c.create_line(5, 5, 15, 5, state='hidden'), {'state': 'normal'})",
        "c.coords(c.create_line(0, 0, 0, 0), 5, 5, 15, 5)",
        "c.move(c.create_line(0, 0, 10, 0), 5, 5)",
        "c.moveto(c.create_line(1, 2, 11, 2), 5, 5)",
        "c.create_line(0.5, 0.5, 1.5, 0.5); c.scale('all', 0, 0, 10, 10)",
        "c.create_line(5, 5, c.winfo_width() - 5, int(c['height']) - 5)",
        "c.tag_raise(c.create_line(5, 5, 15, 5)); c.update(); c.after(9000); c.master.update()",
        "c.after(9000, c.create_line, 5, 5, 15, 5); c.after(10, c.delete, 'all')",
        "c.after_cancel(c.after_idle(c.delete, 'all')); c.create_line(5, 5, 15, 5)",
        "blink = lambda: c.after(1, blink); blink(); c.create_line(5, 5, 15, 5)",
        "c.ids = getattr(c, 'ids', []); c.ids.append(c.create_line(5, 5, 15, 5))",
    ],
)
def test_the_canvas_keeps_the_lines_that_tk_would_show(code):
    reply = run(f"BRIDGE = {BRIDGE}\ndef drawSolution(c, maze, size): {code}")
    assert reply == {"lines": [BRIDGE], "marked": [[1, 0]]}


def test_the_canvas_has_tks_methods_and_no_invented_one():
    tkinter = pytest.importorskip("tkinter")
    canvas = DRIVER["Canvas"](10, 10)
    names = [name for name in dir(tkinter.Canvas) if not name.startswith("_")]
    assert [name for name in names if not hasattr(canvas, name)] == []
    with pytest.raises(AttributeError, match="drawLine"):
        canvas.drawLine(*BRIDGE)


@pytest.mark.parametrize(
    ("island", "check"),
    [
        ("", "not maze[0][1].pE"),
        ("Island = None", "not maze[0][1].pE"),
        ("class Island:\n def __init__(self, n=7): self.n = n", "maze[0][1].n == 7"),
        ("class Island:\n def __init__(self, row, col): self.col = col", "maze[0][1].col == 1"),
        ("class Island:\n def __init__(self, east, south): self.seen = 0", "maze[0][1].seen == 0"),
        ("class Island:\n def __init__(self, size): self.first = size[0]", "not maze[0][1].pS"),
    ],
)
def test_islands_are_of_the_students_own_class_where_it_can_be_used(island, check):
    solve = f"def solveMaze(maze, start): maze[0][0].pE = start == (0, 0) and {check}"
    assert run(f"{island}\n{solve}")["lines"] == [BRIDGE]


def causes(functions, seed):
    cases = routes(Draw(Random(seed), public=False))
    return {PROBLEM.judge(case, drive(functions, case.args)).cause for case in cases}


@pytest.mark.parametrize("seed", range(25))
def test_the_starter_fails_by_its_drawing_alone_and_the_reference_passes(seed):
    starter = runpy.run_path(str(STARTER))
    assert causes(starter, seed) == {"", "leaves a bridge of the route out"}
    assert causes(starter | {"drawSolution": solver.drawSolution}, seed) == {""}
    assert causes(vars(solver), seed) == {""}


def test_the_starter_can_be_walked_to_its_goal_along_the_route_it_shows():
    starter = runpy.run_path(str(STARTER))
    canvas = DRIVER["Canvas"](0, 0)
    game = starter["Game"](canvas)
    lines_before = len(canvas.find_all())
    game.keyPressed(SimpleNamespace(keysym="s"))
    assert len(canvas.find_all()) > lines_before
    while game.player != game.spots[-1]:
        ahead = next(
            spot
            for spot, owner, flag in solver.crossings(game.maze, *game.player)
            if getattr(owner, flag)
        )
        step = ahead[0] - game.player[0], ahead[1] - game.player[1]
        [key] = [key for key, direction in starter["DIRECTIONS"].items() if direction == step]
        game.keyPressed(SimpleNamespace(keysym=key))
    assert canvas.itemcget(canvas.find_all()[-1], "text").startswith("You made it!")


def test_an_edited_starter_earns_its_points_through_the_real_command(tmp_path):
    source = STARTER.read_text("utf-8")
    for old, new in {
        "elif island.pS": "if island.pS",
        "import random": "import random\nfrom tkinter import *",
        "width=7": "width=7, capstyle=ROUND",
        "self.hasEastBridge = False": "self.hasEastBridge, self.visits = False, 0",
        "onRoute.add(here)": "onRoute.add(here); maze[here[0]][here[1]].visits += 1",
        'if __name__ == "__main__":\n    play()': "play()",
    }.items():
        assert old in source
        source = source.replace(old, new)
    results = grade_class(tmp_path, {"edited": {"maze.py": source}}, "--only", "maze")
    assert results["edited"]["score"] == 2

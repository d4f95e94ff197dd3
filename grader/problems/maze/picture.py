"""The maze as it was drawn, with stray and missing bridges marked."""

from itertools import product

from grader.picture import Ground, Line, Mark, Picture, Place, Tone
from grader.problems import Verdict
from grader.problems.maze.judge import Witness
from grader.problems.maze.reading import Stroke, bridges_in
from grader.suite import Case

MOST_STRAY_LINES = 200


def _clipped(stroke: Stroke, rows: int, cols: int) -> list[Place]:
    """A line that leaves the maze is drawn up to its edge."""
    return [
        (round(max(-0.5, min(row, rows - 0.5)), 2), round(max(-0.5, min(col, cols - 0.5)), 2))
        for row, col in stroke
    ]


def picture(case: Case, verdict: Verdict) -> Picture:
    layout, (row, col), _ = case.args
    rows, cols = len(layout), len(layout[0])
    start, goal = (row, col), (rows - 1, cols - 1)
    witness: Witness = verdict.witness or Witness(set())

    sound = witness.drawn.difference(witness.stray)
    unused = bridges_in(layout).difference(witness.drawn, witness.missing)
    stray = witness.stray[:MOST_STRAY_LINES]
    lines = [
        *(Line(list(bridge), Tone.GUIDE) for bridge in sorted(unused)),
        *(Line(list(bridge), Tone.ANSWER) for bridge in sorted(sound)),
        *(Line(list(bridge), Tone.MISSING) for bridge in witness.missing),
        *(Line(_clipped(stroke, rows, cols), Tone.FAULT) for stroke in stray),
    ]
    names = {start: "S", goal: "G"}
    marks = [
        Mark(spot, names.get(spot, "!"), Tone.FAULT)
        if spot == witness.stuck_at
        else Mark(spot, names.get(spot, ""), Tone.GIVEN)
        for spot in product(range(rows), range(cols))
    ]

    ends = "that starts at its goal G" if start == goal else f"from S at {start} to G"
    counts = [f"{len(witness.drawn)} drawn"]
    if witness.missing:
        counts.append(f"{len(witness.missing)} missing")
    if witness.stray:
        counts.append(f"{len(witness.stray)} stray")
    caption = f"A {rows}×{cols} maze {ends}."
    if verdict.witness:
        caption += f" Bridges: {', '.join(counts)}."
    return Picture(
        rows=rows, cols=cols, caption=caption, ground=Ground.NONE, marks=marks, lines=lines
    )

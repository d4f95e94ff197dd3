"""The lecture's kind of maze solver, in every direction order and with students' slow habits."""

from collections.abc import Iterator
from itertools import cycle, islice, permutations

SOURCE = """
import copy

DIRECTIONS = {directions}

def solveMaze(maze, start):
    rows, cols = len(maze), len(maze[0])

    def bridgesOf(maze):
        found = []
        for row in range(rows):
            for col in range(cols):
                if maze[row][col].hasEastBridge:
                    found.append(((row, col), (row, col + 1)))
                if maze[row][col].hasSouthBridge:
                    found.append(((row, col), (row + 1, col)))
        return found

    bridges = bridgesOf(maze)

    def solve(state, path):
        {show}
        here = path[-1]
        if here == (rows - 1, cols - 1):
            return state
        for dRow, dCol in DIRECTIONS:
            there = (here[0] + dRow, here[1] + dCol)
            if there not in path and (min(here, there), max(here, there)) in {bridges}:
                after = {after}
                row, col = min(here, there)
                setattr(after[row][col], "pS" if dRow else "pE", True)
                solved = solve(after, path + [there])
                if solved:
                    return solved
                setattr(after[row][col], "pS" if dRow else "pE", False)
        return None

    solved = solve(maze, [start])
    if solved:
        maze[:] = solved
    return solved is not None

def drawSolution(canvas, maze, cellSize):
    for row in range(len(maze)):
        for col in range(len(maze[0])):
            x, y = (col + 0.5) * cellSize, (row + 0.5) * cellSize
            if maze[row][col].pE:
                canvas.create_line(x, y, x + cellSize, y)
            if maze[row][col].pS:
                canvas.create_line((x, y + cellSize), (x, y))
"""
SHOW = "for line in state: print(*[(island.pE, island.pS) for island in line])"

# Slowest first. Seven habits and 24 orders give 168 different solvers.
HABITS = [
    "recheck-copies-prints",
    "recheck-copies",
    "copies-prints",
    "copies",
    "recheck-prints",
    "prints",
    "plain",
]
STEPS = {"N": (-1, 0), "W": (0, -1), "S": (1, 0), "E": (0, 1)}


def submissions(count: int) -> Iterator[tuple[str, str]]:
    kinds = islice(zip(cycle(HABITS), cycle(permutations(STEPS))), count)
    for number, (habits, order) in enumerate(kinds):
        source = SOURCE.format(
            directions=[STEPS[name] for name in order],
            show=SHOW if "prints" in habits else "",
            bridges="bridgesOf(state)" if "recheck" in habits else "bridges",
            after="copy.deepcopy(state)" if "copies" in habits else "state",
        )
        yield f"maze-{number:02}-{''.join(order)}-{habits}", source

"""Maze: draw the route that `solveMaze` marked.

A case's arguments are `[layout, start, cellSize]`. The layout has a number for each island: 1 for
a bridge east, 2 for a bridge south, 3 for both. Its truth is whether there is a route.
"""

from grader.problems import Problem
from grader.problems.maze.drive import drive
from grader.problems.maze.judge import judge
from grader.problems.maze.picture import picture

PROBLEM = Problem(
    title="Maze",
    functions={"solveMaze": ("maze", "start"), "drawSolution": ("canvas", "maze", "cellSize")},
    also_calls={"drawSolution": ("solveMaze",)},
    drive=drive,
    judge=judge,
    picture=picture,
)

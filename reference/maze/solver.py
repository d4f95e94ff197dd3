"""Mark a route through a maze by backtracking, and draw it."""

from collections.abc import Iterator
from typing import Any

type Spot = tuple[int, int]
type Maze = list[list[Any]]  # of islands


def crossings(maze: Maze, row: int, col: int) -> Iterator[tuple[Spot, Any, str]]:
    """Each neighbour over a bridge, with the island and the flag that record that bridge."""
    here = maze[row][col]
    if here.hasEastBridge:
        yield (row, col + 1), here, "pE"
    if here.hasSouthBridge:
        yield (row + 1, col), here, "pS"
    if col and maze[row][col - 1].hasEastBridge:
        yield (row, col - 1), maze[row][col - 1], "pE"
    if row and maze[row - 1][col].hasSouthBridge:
        yield (row - 1, col), maze[row - 1][col], "pS"


def solveMaze(maze: Maze, start: Spot) -> bool:
    goal = len(maze) - 1, len(maze[0]) - 1
    seen = set()

    def reaches_goal(spot: Spot) -> bool:
        if spot == goal:
            return True
        seen.add(spot)
        for neighbour, owner, flag in crossings(maze, *spot):
            if neighbour not in seen and reaches_goal(neighbour):
                setattr(owner, flag, True)
                return True
        return False

    return reaches_goal(start)


def drawSolution(canvas: Any, maze: Maze, cellSize: float) -> None:
    for row, islands in enumerate(maze):
        for col, island in enumerate(islands):
            x, y = (col + 0.5) * cellSize, (row + 0.5) * cellSize
            if island.pE:
                canvas.create_line(x, y, x + cellSize, y)
            if island.pS:
                canvas.create_line(x, y, x, y + cellSize)

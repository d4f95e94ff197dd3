"""Example: the starter with its display bug fixed, and the game left out."""

DIRECTIONS = {"Up": (-1, 0), "Down": (1, 0), "Right": (0, 1), "Left": (0, -1)}


class Island:
    """A bridge belongs to the island at its west or north end."""

    def __init__(self):
        self.hasEastBridge = False
        self.hasSouthBridge = False
        self.pE = False  # the route crosses the east bridge
        self.pS = False  # the route crosses the south bridge


def isOnMaze(maze, spot):
    row, col = spot
    return 0 <= row < len(maze) and 0 <= col < len(maze[0])


def hasBridge(maze, here, there):
    if not isOnMaze(maze, there):
        return False
    row, col = min(here, there)
    island = maze[row][col]
    return island.hasEastBridge if here[0] == there[0] else island.hasSouthBridge


def markBridge(maze, here, there, crossed):
    row, col = min(here, there)
    if here[0] == there[0]:
        maze[row][col].pE = crossed
    else:
        maze[row][col].pS = crossed


def solveMaze(maze, start):
    """Mark a route from start = (row, col) to the bottom right. Return whether there is one."""
    goal = (len(maze) - 1, len(maze[0]) - 1)
    onRoute = set()

    def explore(here):
        if here == goal:
            return True
        onRoute.add(here)
        for dRow, dCol in DIRECTIONS.values():
            there = (here[0] + dRow, here[1] + dCol)
            if there not in onRoute and hasBridge(maze, here, there):
                markBridge(maze, here, there, True)
                if explore(there):
                    return True
                markBridge(maze, here, there, False)
        onRoute.remove(here)
        return False

    return explore(start)


def islandCentre(row, col, cellSize):
    return (col + 0.5) * cellSize, (row + 0.5) * cellSize


def drawSolution(canvas, maze, cellSize):
    """Draw the bridges that solveMaze marked, and no other line."""
    for row in range(len(maze)):
        for col in range(len(maze[0])):
            island = maze[row][col]
            x, y = islandCentre(row, col, cellSize)
            if island.pE:
                canvas.create_line(x, y, x + cellSize, y, fill="orange red", width=7)
            if island.pS:
                canvas.create_line(x, y, x, y + cellSize, fill="orange red", width=7)

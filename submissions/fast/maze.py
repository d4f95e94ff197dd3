"""Example: a search that never visits an island twice, drawn flag by flag."""


def solveMaze(maze, start):
    rows, cols = len(maze), len(maze[0])
    seen = {start}

    def crossings(row, col):
        if maze[row][col].hasEastBridge:
            yield (row, col + 1), maze[row][col], "pE"
        if maze[row][col].hasSouthBridge:
            yield (row + 1, col), maze[row][col], "pS"
        if col and maze[row][col - 1].hasEastBridge:
            yield (row, col - 1), maze[row][col - 1], "pE"
        if row and maze[row - 1][col].hasSouthBridge:
            yield (row - 1, col), maze[row - 1][col], "pS"

    def reachesGoal(spot):
        if spot == (rows - 1, cols - 1):
            return True
        for there, owner, flag in crossings(*spot):
            if there not in seen:
                seen.add(there)
                if reachesGoal(there):
                    setattr(owner, flag, True)
                    return True
        return False

    return reachesGoal(start)


def drawSolution(canvas, maze, cellSize):
    for row, islands in enumerate(maze):
        for col, island in enumerate(islands):
            x, y = (col + 0.5) * cellSize, (row + 0.5) * cellSize
            for crossed, dx, dy in (island.pE, cellSize, 0), (island.pS, 0, cellSize):
                if crossed:
                    canvas.create_line(x, y, x + dx, y + dy, width=4)

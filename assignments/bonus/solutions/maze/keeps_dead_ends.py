# expect: 0
# Never un-marks a bridge, so every dead end that the search entered is drawn.

crossed = []


def solveMaze(maze, start):
    r, c = start
    if maze[r][c] is maze[-1][-1]:
        return True
    for there, bridged in [
        ((r - 1, c), r > 0 and maze[r - 1][c].hasSouthBridge),
        ((r, c - 1), c > 0 and maze[r][c - 1].hasEastBridge),
        ((r + 1, c), maze[r][c].hasSouthBridge),
        ((r, c + 1), maze[r][c].hasEastBridge),
    ]:
        if bridged and not any(there in bridge for bridge in crossed):
            crossed.append((start, there))
            if solveMaze(maze, there):
                return True
    return False


def drawSolution(canvas, maze, cellSize):
    for bridge in crossed:
        canvas.create_line([((c + 0.5) * cellSize, (r + 0.5) * cellSize) for r, c in bridge])

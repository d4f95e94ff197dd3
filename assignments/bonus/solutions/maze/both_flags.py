# expect: 2
# The intended fix: an island's two flags are drawn independently.


def solveMaze(maze, start, path=()):
    row, col = start
    if start == (len(maze) - 1, len(maze[0]) - 1):
        return True
    for there in (row - 1, col), (row + 1, col), (row, col + 1), (row, col - 1):
        if there in path or -1 in there:
            continue
        ownerRow, ownerCol = min(start, there)
        owner = maze[ownerRow][ownerCol]
        bridge, flag = ("hasEastBridge", "pE") if there[0] == row else ("hasSouthBridge", "pS")
        if getattr(owner, bridge) and solveMaze(maze, there, (*path, start)):
            setattr(owner, flag, True)
            return True
    return False


def drawSolution(canvas, maze, cellSize):
    half = cellSize // 2
    for row in range(len(maze)):
        for col in range(len(maze[0])):
            x, y = col * cellSize + half, row * cellSize + half
            if maze[row][col].pE:
                canvas.create_line(x, y, x + cellSize, y, fill="red")
            if maze[row][col].pS:
                canvas.create_line(x, y, x, y + cellSize, fill="red")

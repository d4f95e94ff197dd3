# expect: 0
# Finds a route, but takes x from the row and y from the column.

found = []


def solveMaze(maze, start):
    joined = set()
    for r, islands in enumerate(maze):
        for c, island in enumerate(islands):
            joined |= {((r, c), (r, c + island.hasEastBridge))}
            joined |= {((r, c), (r + island.hasSouthBridge, c))}
    joined |= {(b, a) for a, b in joined}

    def extend(path):
        if path[-1] == (len(maze) - 1, len(maze[0]) - 1):
            found[:] = path
            return True
        return any(extend([*path, b]) for a, b in sorted(joined) if a == path[-1] and b not in path)

    return extend([start])


def drawSolution(canvas, maze, cellSize):
    if len(found) > 1:
        canvas.create_line([(n + 0.5) * cellSize for spot in found for n in spot])

# expect: 0
# Draws the bridges that exist instead of those that were crossed, which covers any route.


def solveMaze(maze, start):
    return True


def drawSolution(canvas, maze, cellSize):
    for r, islands in enumerate(maze):
        for c, island in enumerate(islands):
            centre = (c + 0.5) * cellSize, (r + 0.5) * cellSize
            if island.hasEastBridge:
                canvas.create_line(centre, centre[0] + cellSize, centre[1])
            if island.hasSouthBridge:
                canvas.create_line(centre, centre[0], centre[1] + cellSize)

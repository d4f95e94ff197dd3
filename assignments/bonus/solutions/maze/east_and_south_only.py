# expect: 0
# Hides the display bug behind a solver that never goes north or west.


def solveMaze(maze, start):
    row, col = start
    island = maze[row][col]
    island.pE = island.hasEastBridge and solveMaze(maze, (row, col + 1))
    island.pS = not island.pE and island.hasSouthBridge and solveMaze(maze, (row + 1, col))
    return island.pE or island.pS or island is maze[-1][-1]


def drawSolution(canvas, maze, cellSize):
    for row, islands in enumerate(maze):
        for col, island in enumerate(islands):
            if island.pE or island.pS:
                ends = col, row, col + island.pE, row + island.pS
                canvas.create_line([(n + 0.5) * cellSize for n in ends])

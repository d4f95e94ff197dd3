"""A maze of islands and bridges. Run this file to play.

Arrow keys walk, s shows or hides the route from where you stand, and n makes a new maze.

The solver works, but the route is not always displayed correctly. Find the bug and fix it.
"""

import random

ROWS, COLS = 8, 12
CELL_SIZE = 56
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
            elif island.pS:
                canvas.create_line(x, y, x, y + cellSize, fill="orange red", width=7)


# The rest is the game, which is not graded.


def makeMaze(rows, cols):
    maze = [[Island() for _ in range(cols)] for _ in range(rows)]
    reached = set()

    def buildFrom(here):
        reached.add(here)
        for dRow, dCol in random.sample(list(DIRECTIONS.values()), 4):
            there = (here[0] + dRow, here[1] + dCol)
            if isOnMaze(maze, there) and there not in reached:
                row, col = min(here, there)
                if dRow == 0:
                    maze[row][col].hasEastBridge = True
                else:
                    maze[row][col].hasSouthBridge = True
                buildFrom(there)

    buildFrom((rows // 2, cols // 2))
    return maze


class Game:
    def __init__(self, canvas):
        self.canvas = canvas
        self.spots = [(row, col) for row in range(ROWS) for col in range(COLS)]
        self.restart()
        self.redraw()

    def restart(self):
        self.maze = makeMaze(ROWS, COLS)
        self.player = (0, 0)
        self.showRoute = False

    def keyPressed(self, event):
        if event.keysym in DIRECTIONS:
            dRow, dCol = DIRECTIONS[event.keysym]
            there = (self.player[0] + dRow, self.player[1] + dCol)
            if hasBridge(self.maze, self.player, there):
                self.player = there
        elif event.keysym.lower() == "s":
            self.showRoute = not self.showRoute
        elif event.keysym.lower() == "n":
            self.restart()
        self.redraw()

    def drawDisc(self, spot, radius, colour):
        x, y = islandCentre(*spot, CELL_SIZE)
        self.canvas.create_oval(x - radius, y - radius, x + radius, y + radius, fill=colour)

    def redraw(self):
        self.canvas.delete("all")
        for row, col in self.spots:
            self.maze[row][col].pE = self.maze[row][col].pS = False
            for there in (row, col + 1), (row + 1, col):
                if hasBridge(self.maze, (row, col), there):
                    ends = islandCentre(row, col, CELL_SIZE), islandCentre(*there, CELL_SIZE)
                    self.canvas.create_line(ends, fill="white", width=7)
        if self.showRoute:
            solveMaze(self.maze, self.player)
            drawSolution(self.canvas, self.maze, CELL_SIZE)
        goal = self.spots[-1]
        for spot in self.spots:
            self.drawDisc(spot, CELL_SIZE / 5, "gold" if spot == goal else "pale green")
        self.drawDisc(self.player, CELL_SIZE / 8, "black")
        status = "You made it!" if self.player == goal else "Arrows: walk     s: solve"
        x, y = COLS * CELL_SIZE / 2, ROWS * CELL_SIZE + 12
        self.canvas.create_text(x, y, text=status + "     n: new maze", fill="white")


def play():
    import tkinter

    window = tkinter.Tk()
    window.title("Maze")
    width, height = COLS * CELL_SIZE, ROWS * CELL_SIZE + 32
    canvas = tkinter.Canvas(window, width=width, height=height, background="steel blue")
    canvas.pack()
    window.bind("<Key>", Game(canvas).keyPressed)
    window.mainloop()


if __name__ == "__main__":
    play()

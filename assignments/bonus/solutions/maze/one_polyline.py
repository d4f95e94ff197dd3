# expect: 2
# Keeps the route in a list instead of the flags, and draws it as one decorated line.

route = []


def solveMaze(maze, start):
    route[:] = [start]
    seen = {start}
    while route and route[-1] != (len(maze) - 1, len(maze[0]) - 1):
        r, c = route[-1]
        ways = {
            (r, c + 1): maze[r][c].hasEastBridge,
            (r + 1, c): maze[r][c].hasSouthBridge,
            (r, c - 1): c > 0 and maze[r][c - 1].hasEastBridge,
            (r - 1, c): r > 0 and maze[r - 1][c].hasSouthBridge,
        }
        onward = [spot for spot in ways if ways[spot] and spot not in seen]
        if onward:
            seen.add(onward[0])
            route.append(onward[0])
        else:
            route.pop()
    return bool(route)


def drawSolution(canvas, maze, cellSize):
    canvas.delete("route")
    points = [((c + 0.5) * cellSize, (r + 0.5) * cellSize) for r, c in route]
    if len(points) > 1:
        canvas.create_line(points, arrow="last", tags="route")
    for number, point in enumerate(points):
        canvas.create_text(point, text=number, tags="route")
    canvas.update()

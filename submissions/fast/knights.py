"""Example: always try first the square with the fewest ways onward."""

from itertools import product


def knightsTour(rows, cols):
    squares = list(product(range(rows), range(cols)))
    jumps = [(a, b) for a, b in product(range(-2, 3), repeat=2) if abs(a * b) == 2]
    free = set(squares)
    links = {(r, c): {(r + a, c + b) for a, b in jumps} & free for r, c in squares}
    path = []

    def extend(square):
        free.remove(square)
        path.append(square)
        onward = sorted(links[square] & free, key=lambda to: (len(links[to] & free), to))
        if not free or any(map(extend, onward)):
            return True
        free.add(path.pop())
        return False

    return path if any(map(extend, squares)) else None

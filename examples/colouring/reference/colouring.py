from itertools import combinations

from grader.generating import BadOption
from grader.suite import Case


def colourGraph(n, edges, k, chosen=()):
    if len(chosen) == n:
        return list(chosen)
    taken = {chosen[a] for a, b in edges if b == len(chosen)}
    for colour in range(k):
        if colour not in taken and (found := colourGraph(n, edges, k, (*chosen, colour))):
            return found
    return None


def graphs(draw, sizes: list[int], colours: int, solvable: bool):
    for n in sorted(sizes):
        for _ in range(1000):
            edges = [pair for pair in combinations(range(n), 2) if draw.random.random() < 0.45]
            if (colourGraph(n, edges, colours) is not None) == solvable:
                break
        else:
            raise BadOption("sizes", f"no such graph on {n} vertices turned up. Change the size.")
        yield Case(
            id=f"{n}-vertices",
            function="colourGraph",
            args=[n, edges, colours],
            truth=solvable,
            size=n if solvable else 100 + n,
        )

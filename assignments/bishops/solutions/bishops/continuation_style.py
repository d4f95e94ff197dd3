# expect: 10
# The slides' design, with `bishops` built on the continuation-style solver.


def threatens(a, b):
    return abs(a[0] - b[0]) == abs(a[1] - b[1])


def attackers(squares, square):
    return sum(1 if threatens(other, square) else 0 for other in squares)


def safe(squares):
    # Every bishop counts itself, hence 2.
    return all(attackers(squares, square) <= 2 for square in squares)


def steps(state):
    placed, remaining = state
    allowed = [square for square in remaining if safe([square, *placed])]
    return [([new, *placed], [other for other in remaining if other != new]) for new in allowed]


def search(p, states):
    if not states:
        return None
    placed, _ = states[0]
    if p(placed):
        return placed
    return search(p, steps(states[0]) + states[1:])


def solver(p, state, s, k):
    placed, remaining = state
    if p(placed):
        return s(placed)
    if not remaining:
        return k()
    first, rest = remaining[0], remaining[1:]
    if safe([first, *placed]):
        return solver(p, ([first, *placed], rest), s, lambda: solver(p, (placed, rest), s, k))
    return solver(p, (placed, rest), s, k)


def start(n):
    return [], [(x, y) for x in range(1, n + 1) for y in range(1, n + 1)]


def bishops(n, m):
    return solver(lambda placed: len(placed) == m, start(n), lambda placed: placed, lambda: None)


def mostBishops(n):
    m = 1
    while bishops(n, m) is not None:
        m += 1
    return m - 1

# expect: 9
# The slides' first design: `bishops` is built on `search`. Right, but too slow for the speed point.


def safe(squares):
    for x, y in squares:
        sharing = [1 for i, j in squares if abs(x - i) == abs(y - j)]
        if len(sharing) > 2:
            return False
    return True


def steps(state):
    placed, remaining = state
    states = []
    for square in remaining:
        if safe([square, *placed]):
            left = list(remaining)
            left.remove(square)
            states.append(([square, *placed], left))
    return states


def search(p, states):
    if len(states) == 0:
        return None
    state, *others = states
    return state[0] if p(state[0]) else search(p, steps(state) + others)


def solver(p, state, s, k):
    found = search(p, [state])
    return k() if found is None else s(found)


def bishops(n, m):
    side = range(1, n + 1)
    return search(lambda placed: len(placed) == m, [([], [(x, y) for x in side for y in side])])


def mostBishops(n):
    for m in range(1, n * n + 2):
        print("Trying", m)
        if bishops(n, m) is None:
            return m - 1
    return n * n

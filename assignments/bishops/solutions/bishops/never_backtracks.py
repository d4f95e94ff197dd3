# expect: 1
# `solver` passes on the `k` that it was given, so a bishop once placed is never taken back.


def safe(squares):
    threats = dict.fromkeys(squares, 0)
    for index, a in enumerate(squares):
        for b in squares[:index]:
            if abs(a[0] - b[0]) == abs(a[1] - b[1]):
                threats[a] += 1
                threats[b] += 1
    return max(threats.values(), default=0) <= 1


def solver(p, state, s, k):
    if p(state[0]):
        return s(state[0])
    if not state[1]:
        return k()
    attempt = state[0] + state[1][:1]
    return solver(p, (attempt if safe(attempt) else state[0], state[1][1:]), s, k)

# expect: 3.73
# `solver` backtracks when a result is falsy, so it goes on searching after an `s` that gives None.


def safe(squares):
    return all(sum(abs(x - i) == abs(y - j) for i, j in squares) < 3 for x, y in squares)


def solver(p, state, s, k):
    chosen, free = state
    if p(chosen):
        return s(chosen)
    if free == []:
        return k()
    bigger = [*chosen, free[0]]
    result = safe(bigger) and solver(p, (bigger, free[1:]), s, lambda: None)
    return result or solver(p, (chosen, free[1:]), s, k)

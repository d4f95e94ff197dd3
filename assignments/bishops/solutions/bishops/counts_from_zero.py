# expect: 2
# The board runs from 0 to n - 1. The counts come out right, but the squares are off the board.


def safe(squares):
    return all(len([b for b in squares if meet(a, b)]) <= 1 for a in squares)


def meet(a, b):
    return a != b and abs(a[0] - b[0]) == abs(a[1] - b[1])


def bishops(n, m, placed=(), start=0):
    if len(placed) == m:
        return list(placed)
    for number in range(start, n * n):
        more = (*placed, divmod(number, n))
        if safe(more) and (found := bishops(n, m, more, number + 1)):
            return found
    return None


def most_bishops(n):
    return max(m for m in range(n * n + 1) if bishops(n, m) is not None)

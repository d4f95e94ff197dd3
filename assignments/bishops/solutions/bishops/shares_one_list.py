# expect: 0
# `steps` appends to the same list for every state, and `safe` looks at each diagonal by itself.


def safe(squares):
    rising = [x - y for x, y in squares]
    falling = [x + y for x, y in squares]
    return all(line.count(number) <= 2 for line in (rising, falling) for number in line)


def steps(state):
    placed, remaining = state
    states = []
    for square in remaining:
        placed.append(square)
        if safe(placed):
            states.append((placed, [other for other in remaining if other != square]))
        placed.pop()
    return states

"""Example: "three squares away" lets in straight moves, which no knight can make."""


def isMove(a, b):
    return abs(a[0] - b[0]) + abs(a[1] - b[1]) == 3


def knightsTour(rows, cols):
    numbers = {}

    def step(square):
        numbers[square] = len(numbers) + 1
        for index in range(rows * cols):
            target = divmod(index, cols)
            if target not in numbers and isMove(square, target) and step(target):
                return True
        if len(numbers) < rows * cols:
            del numbers[square]
        return square in numbers

    if not step((0, 0)):
        return None
    return [[numbers[row, col] for col in range(cols)] for row in range(rows)]

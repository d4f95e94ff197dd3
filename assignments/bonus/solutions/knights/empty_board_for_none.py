# expect: 4.5
# Returns the empty board, instead of None, where there is no tour.


def fill(board, row, col, number):
    if row not in range(len(board)) or col not in range(len(board[0])) or board[row][col]:
        return False
    board[row][col] = number
    done = number == len(board) * len(board[0])
    for long in (2, -2):
        for short in (1, -1):
            done = done or fill(board, row + long, col + short, number + 1)
            done = done or fill(board, row + short, col + long, number + 1)
    if not done:
        board[row][col] = 0
    return done


def knightsTour(rows, cols):
    board = [[0] * cols for _ in range(rows)]
    for square in range(rows * cols):
        if fill(board, square // cols, square % cols, 1):
            break
    return board

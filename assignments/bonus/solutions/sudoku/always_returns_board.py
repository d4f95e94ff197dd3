# expect: 4.5
# Ignores whether the search succeeded, so an unsolvable puzzle comes back with its blanks.


def search(board, cell):
    if cell == 81:
        return True
    r, c = divmod(cell, 9)
    if board[r][c]:
        return search(board, cell + 1)
    box = [n for line in board[r // 3 * 3 :][:3] for n in line[c // 3 * 3 :][:3]]
    for digit in set(range(1, 10)).difference(board[r], box, [line[c] for line in board]):
        board[r][c] = digit
        if search(board, cell + 1):
            return True
    board[r][c] = 0
    return False


def solveSudoku(board):
    search(board, 0)
    return board

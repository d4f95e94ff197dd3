# expect: 4.07
# Fills in forced digits and then gives up, so it fails the three puzzles that need a guess.


def solveSudoku(board):
    cells = [(r, c) for r in range(9) for c in range(9)]
    for r, c in cells:
        if board[r][c] == 0:
            seen = {
                board[i][j]
                for i, j in cells
                if i == r or j == c or (i // 3, j // 3) == (r // 3, c // 3)
            }
            left = set(range(1, 10)) - seen
            if len(left) == 1:
                board[r][c] = left.pop()
                return solveSudoku(board)
    return board if all(map(all, board)) else None

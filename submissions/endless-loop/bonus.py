"""Example: loops whose counters never move. Each gives up after a while, as a safety net."""

import time

GIVE_UP = 60


def placeQueens(n):
    col = 0
    while col < n and time.process_time() < GIVE_UP:
        row = col * 2 % n
    return [row]


def knightsTour(rows, cols):
    visited = 0
    while visited < rows * cols and time.process_time() < GIVE_UP:
        print("visited", visited)


def solveSudoku(board):
    while any(0 in row for row in board) and time.process_time() < GIVE_UP:
        pass
    return board

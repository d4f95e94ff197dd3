"""The peers' checks. It is copied beside their tests, with cases.json and the maze's driver.

These check less than our judges do, and explain nothing, which is in the peers' favour.
"""

import copy
import functools
import itertools
import json
import runpy
from pathlib import Path
from types import SimpleNamespace

HERE = Path(__file__).parent
CASES = json.loads((HERE / "cases.json").read_text())


@functools.cache
def _maze_driver():
    return runpy.run_path(str(HERE / "maze_driver.py"))["drive"]


def call(functions, case):
    args = copy.deepcopy(case["args"])
    if case["function"] == "drawSolution":
        return _maze_driver()(functions, SimpleNamespace(args=args))
    return functions[case["function"]](*args)


def check(functions, case):
    answer = call(functions, case)
    if case["function"] == "nQueens":
        assert answer == case["truth"]
    elif case["function"] == "drawSolution":
        assert answer is not None
    elif not case.get("truth"):
        assert not answer
    else:
        assert VALID[case["function"]](answer, *case["args"])


def _placement(rows, n):
    return all(len({row + sign * col for col, row in enumerate(rows)}) == n for sign in (-1, 0, 1))


def _tour(tour, rows, cols):
    if isinstance(tour[0], list):
        squares = itertools.product(range(rows), range(cols))
        tour = sorted(squares, key=lambda square, grid=tour: grid[square[0]][square[1]])
    steps = itertools.pairwise(tour)
    moves = all(abs((a - c) * (b - d)) == 2 for (a, b), (c, d) in steps)
    return moves and len(set(tour)) == rows * cols


def _solved(board, puzzle):
    boxes = [[board[b // 3 * 3 + i // 3][b % 3 * 3 + i % 3] for i in range(9)] for b in range(9)]
    units = [*board, *zip(*board, strict=True), *boxes]
    kept = all(puzzle[r][c] in (0, board[r][c]) for r in range(9) for c in range(9))
    return kept and all(sorted(unit) == list(range(1, 10)) for unit in units)


VALID = {"placeQueens": _placement, "knightsTour": _tour, "solveSudoku": _solved}

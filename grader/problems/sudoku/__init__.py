"""Sudoku: finish a board, or say that it cannot be done.

A case's one argument is the board. Its truth is whether there is a solution.
"""

from grader.problems import Problem
from grader.problems.sudoku.drive import drive
from grader.problems.sudoku.judge import judge
from grader.problems.sudoku.picture import picture

PROBLEM = Problem(
    title="Sudoku",
    functions={"solveSudoku": ("board",)},
    drive=drive,
    judge=judge,
    picture=picture,
)

"""N queens: `placeQueens(n)` gives one safe placement, and `nQueens(n)` counts them all."""

from grader.problems import Problem
from grader.problems.queens.judge import judge
from grader.problems.queens.picture import picture

PROBLEM = Problem(
    title="N queens",
    functions={"placeQueens": ("n",), "nQueens": ("n",)},
    judge=judge,
    picture=picture,
)

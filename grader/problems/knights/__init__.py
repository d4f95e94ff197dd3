"""The knight's tour: `knightsTour(rows, cols)` visits every square once, from any square."""

from grader.problems import Problem
from grader.problems.knights.judge import judge
from grader.problems.knights.picture import picture

PROBLEM = Problem(
    title="Knight's tour",
    functions={"knightsTour": ("rows", "cols")},
    judge=judge,
    picture=picture,
)

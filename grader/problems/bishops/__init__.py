"""Bishops: place them so that each shares a diagonal with at most one other, in two styles."""

from grader.problems import Problem
from grader.problems.bishops.drive import drive
from grader.problems.bishops.judge import judge
from grader.problems.bishops.picture import picture

PROBLEM = Problem(
    title="Bishops",
    functions={
        "safe": ("squares",),
        "steps": ("state",),
        "search": ("p", "states"),
        "solver": ("p", "state", "s", "k"),
        "bishops": ("n", "m"),
        "mostBishops": ("n",),
    },
    judge=judge,
    picture=picture,
    drive=drive,
)

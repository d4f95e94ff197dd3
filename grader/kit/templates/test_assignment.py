# Part of the backtrack-grader kit. It is not graded, so keep your own code out of it.
"""The checks of `python grade.py check`, for pytest and an editor's test panel."""

import pytest

from grader.launcher import prepare

prepare()

from grader.check.items import checker, groups  # noqa: E402  (it needs the kit's libraries)

check = checker()


# Each case has its own time limit. This one only guards against a fault in the checker.
@pytest.mark.timeout(600)
@pytest.mark.parametrize(("problem", "group"), list(groups()))
def test(problem: str, group: str) -> None:
    check(problem, group)

import re
from argparse import ArgumentParser

import pytest

from grader.arguments import names
from grader.course.options import add_course_options
from grader.course.rules import Rules
from grader.course.settings import Course
from grader.intake import collect
from grader.results import Gradebook, ProblemInfo, ProblemResult, Run, SubmissionResult
from tests.intake.downloads import write

POINTS = {"maze": 4.0, "queens": 6.0}
RUN = Run(version="", python="", finished="", seed=1, confinement="none", yardstick_seconds=1)


class Outcome:
    def __init__(self, plan, book):
        self.book = plan.apply(book)
        self.exports = plan.exports(self.book)
        self.totals = {grade.student: grade.total for grade in self.book.students}
        self.grades = {grade.student: grade for grade in self.book.students}
        self.unused = {item.path: item.reason for item in self.book.unused}

    def flagged(self, kind):
        found = {
            result.id: " ".join(flag.message for flag in result.flags if flag.kind == kind)
            for result in self.book.submissions
        }
        return {name: messages for name, messages in found.items() if messages}


def stated_result(submission):
    """A file that holds `scores 1 2` earns 1 for maze and 2 for queens."""
    found = re.search(rb"scores (\S+) (\S+)", b"\n".join(submission.files.values()))
    scores = dict(zip(POINTS, map(float, found.groups() if found else (0, 0)), strict=True))
    problems = {
        name: ProblemResult(score=score, max_score=POINTS[name], cases=[])
        for name, score in scores.items()
        if not submission.refusal
    }
    total = None if submission.refusal else sum(scores.values())
    return SubmissionResult(
        id=submission.id, members=submission.members, score=total, max_score=10, problems=problems
    )


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Applies the rules to work whose scores are stated, which keeps these tests off the sandbox.

    `roster`, `overrides` and `gradebook` are the contents of those files.
    """
    monkeypatch.chdir(tmp_path)
    parser = ArgumentParser()
    parser.add_argument("--assignment", default="bonus")
    parser.add_argument("--out", default="out")
    parser.add_argument("--only", type=names)
    parser.add_argument("--seed")
    add_course_options(parser)

    def apply(files, *arguments, course=None, **tables):
        write(tmp_path, {f"{name}.csv": content for name, content in tables.items()})
        given = [f"--{name}={name}.csv" for name in tables]
        options = parser.parse_args([*arguments, *given])
        rules = Rules(options, Course(**course or {}), POINTS)
        plan = rules.select(collect(write(tmp_path / "class", files)))
        book = Gradebook(
            assignment="bonus",
            title="",
            run=RUN,
            problems={n: ProblemInfo(title=n, max_score=p, groups={}) for n, p in POINTS.items()},
            cases={},
            submissions=[stated_result(submission) for submission in plan.submissions],
        )
        outcome = Outcome(plan, book)
        write(tmp_path / "out", outcome.exports)
        return outcome

    return apply

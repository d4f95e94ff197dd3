"""Faults in an assignment's own code, found before any student's work is run."""

from collections.abc import Iterator

from grader.errors import raised
from grader.picture import Picture
from grader.problems import Problem, Verdict
from grader.suite import Case, Group, Plain
from grader.text import brief

# What stubs and common slips return.
PROBES: list[Plain] = [None, True, 0, -1.5, "text", [], [None], [[0]], {}, {"object": "a thing"}]


def explain(error: BaseException) -> str:
    """What was raised, and on which of the author's lines."""
    if isinstance(error, SyntaxError):
        return f"has a syntax error at {error.filename}:{error.lineno}: {error.msg}. Fix that line."
    return f"{raised(error)}. Fix that line."


def judge_faults(problem: Problem, groups: list[Group]) -> Iterator[str]:
    """Tries the judge and the picture on replies that any class will produce."""
    for case in {(g.name, case.function): case for g in groups for case in g.cases}.values():
        for reply in PROBES:
            if fault := _judge_fault(problem, case, reply):
                yield f"for the reply {brief(reply)} to {case.id}, {fault}"
                return


def _judge_fault(problem: Problem, case: Case, reply: Plain) -> str:
    part = "judge"
    try:
        verdict: object = problem.judge(case, reply)
        if not isinstance(verdict, Verdict):
            return f"the judge returned {brief(verdict)}. Return a `Verdict`."
        part = "picture"
        picture: object = problem.picture(case, verdict) if problem.picture else None
        if not isinstance(picture, Picture | None):
            return f"the picture is {brief(picture)}. Return a `Picture` or None."
    except (Exception, SystemExit) as error:
        return f"the {part} {explain(error)} It must take any reply without raising."
    return ""


def group_faults(problem: Problem, groups: list[Group]) -> Iterator[tuple[str, str]]:
    """(group, message) for each group whose points nobody could earn."""
    untimed = [case for group in groups if not group.tiers for case in group.cases]
    for index, group in enumerate(groups):
        later = {c.function for g in groups[index + 1 :] if not g.tiers for c in g.cases}
        for function in dict.fromkeys(case.function for case in group.cases):
            if function not in problem.functions:
                known = ", ".join(problem.functions)
                yield group.name, f"a case calls `{function}`. Make it call one of: {known}."
            elif sum(case.function == function and not case.trivial for case in untimed) < 2:
                yield (
                    group.name,
                    f"nobody could earn these points: `{function}` must pass two untimed, "
                    "non-trivial cases with different answers first. Add larger cases.",
                )
            elif group.tiers and function in later:
                yield group.name, f"move this group below the other groups that test `{function}`."

"""The judges of the two styles of search. A case's truth is whether `p` can be satisfied."""

from msgspec.structs import replace

from grader.problems import Verdict, describe, no_solution
from grader.problems.bishops.rules import (
    Square,
    Witness,
    accepted,
    as_squares,
    crowding,
    listed,
    read_squares,
    rejected,
    repetition,
    unreadable,
)
from grader.suite import Case, Plain


def wish(goal: Plain) -> str:
    """What `p` asks for, in words."""
    count, including = goal["bishops"], as_squares(goal["including"])
    text = f"exactly {count} bishop{'' if count == 1 else 's'}"
    return f"{text}, including {listed(including)}" if including else text


def judge_search(case: Case, reply: Plain) -> Verdict:
    goal, states = case.args
    if not no_solution(reply):
        return _judge_found("you returned", reply, goal, states)
    if not case.truth:
        return Verdict()
    message = f"you returned {reply}, but a safe placement of {wish(goal)} can be reached"
    return Verdict(cause="misses a solution", message=message)


def judge_solver(case: Case, reply: Plain) -> Verdict:
    goal, state = case.args[:2]
    match reply:
        case {"s": int(s), "k": int(k), "placement": given, "passed_on": bool(passed_on)}:
            returned = describe(reply.get("returned"))
        case _:
            return Verdict(cause="an unreadable reply", message=f"you gave {describe(reply)}")
    if fault := _calling_fault(s, k, bool(case.truth), returned):
        return fault
    if s:
        verdict = _judge_found("`s` was given", given, goal, [state])
    elif case.truth:
        message = f"you called `k`, but the state extends to a safe placement of {wish(goal)}"
        verdict = Verdict(cause="calls k though there is a solution", message=message)
    else:
        verdict = Verdict()
    if passed_on or not verdict.passed:
        return verdict
    name, call = ("s", "s(placement)") if s else ("k", "k()")
    return replace(
        verdict,
        cause=f"drops the result of {name}",
        message=f"you called `{name}`, but returned {returned}; return what {call} returns",
    )


def _calling_fault(s: int, k: int, solvable: bool, returned: str) -> Verdict | None:
    once = "call exactly one of them, once, whatever it returns"
    if s and k:
        return Verdict(cause="calls both s and k", message=f"you called both `s` and `k`; {once}")
    name, count = ("s", s) if s else ("k", k)
    if count == 1:
        return None
    if count:
        message = f"you called `{name}` {count} times; of `s` and `k`, {once}"
        return Verdict(cause=f"calls {name} more than once", message=message)
    name, where, due = ("s", "a", "s(placement)") if solvable else ("k", "no", "k()")
    return Verdict(
        cause=f"ignores {name}",
        message=f"you never called `{name}`, and returned {returned}; "
        f"where there is {where} solution, return {due}",
    )


def _judge_found(subject: str, reply: Plain, goal: Plain, states: Plain) -> Verdict:
    found = read_squares(reply)
    if found is None:
        return unreadable(subject, reply)
    if fault := repetition(found) or _unreachable(found, states) or crowding(found):
        return fault
    lacking = [square for square in as_squares(goal["including"]) if square not in found]
    if lacking or len(found) != goal["bishops"]:
        return Verdict(
            cause="a placement that p rejects",
            message=f"{subject} bishops on {listed(found)}, but this `p` wants {wish(goal)}",
            witness=Witness(found, missing=lacking),
        )
    return accepted(found)


def _unreachable(found: list[Square], states: Plain) -> Verdict | None:
    """Blames the state that the placement comes closest to extending."""
    if not states:
        return rejected("an unreachable placement", "there are no states: return None", found)
    chosen = set(found)
    gaps = [
        (sorted(set(placed) - chosen), sorted(chosen - {*placed, *remaining}))
        for placed, remaining in (map(as_squares, state) for state in states)
    ]
    dropped, outside = min(gaps, key=lambda gap: len(gap[0]) + len(gap[1]))
    if outside:
        message = f"you used {listed(outside)}, outside `remaining`; add only squares from there"
        return rejected("a square outside remaining", message, found, *outside)
    if dropped:
        return Verdict(
            cause="drops a placed bishop",
            message=f"you left out {listed(dropped)}; every square of `placed` keeps its bishop",
            witness=Witness(found, missing=dropped),
        )
    return None

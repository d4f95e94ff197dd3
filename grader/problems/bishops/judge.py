"""The judges of `safe`, `steps`, `bishops` and `mostBishops`. The searches' are in styles.py."""

from msgspec.structs import replace

from grader.problems import Verdict, describe, is_whole, no_solution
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
from grader.problems.bishops.styles import judge_search, judge_solver
from grader.suite import Case, Plain


def judge(case: Case, reply: Plain) -> Verdict:
    verdict = _JUDGES[case.function](case, reply)
    clause = verdict.message  # so that one judge can build on another's
    return replace(verdict, message=f"{clause[0].upper()}{clause[1:]}.") if clause else verdict


def _judge_safe(case: Case, reply: Plain) -> Verdict:
    placed = as_squares(case.args[0])
    # None, 0 and 1 work in the `if safe(...)` of every other function.
    if not (reply is None or (isinstance(reply, int) and reply in (0, 1))):
        message = f"you returned {describe(reply)}; return True or False"
        return rejected("not True or False", message, placed)
    crowded = crowding(placed)
    if crowded and reply:
        message = f"you returned {reply}, but {crowded.message}"
        return replace(crowded, cause="calls an unsafe placement safe", message=message)
    if not crowded and not reply:
        message = f"you returned {reply}, but no bishop shares a diagonal with more than one other"
        return rejected("calls a safe placement unsafe", message, placed)
    return Verdict(witness=Witness(placed), answer=bool(reply))


def _judge_steps(case: Case, reply: Plain) -> Verdict:
    placed, remaining = map(as_squares, case.args[0])
    shape = "return a list of states, each (placed, remaining), or [] if there are none"
    if not isinstance(reply, list):
        return rejected("not a list of states", f"you returned {describe(reply)}; {shape}", placed)
    added: list[Square] = []
    for state in reply:
        parts = [read_squares(part) for part in state] if isinstance(state, list) else []
        match parts:
            case [list(after), list(left)]:
                if fault := _step_fault(placed, remaining, after, left):
                    return fault
            case _:
                message = f"the list holds {describe(state)}; {shape}"
                return rejected("not a list of states", message, placed)
        [new] = set(after) - set(placed)
        if new in added:
            return rejected("an extension listed twice", f"two states add {new}", after, new)
        added.append(new)
    missed = [new for new in remaining if new not in added and not crowding([*placed, new])]
    if missed:
        return Verdict(
            cause="a safe extension is missing",
            message=f"no state adds {listed(missed)}, though a bishop is safe there",
            witness=Witness(placed, missing=missed),
        )
    return replace(accepted(added), witness=Witness(placed))


def _step_fault(
    placed: list[Square], remaining: list[Square], after: list[Square], left: list[Square]
) -> Verdict | None:
    new = [square for square in after if square not in placed]
    if len(new) != 1 or sorted(after) != sorted(placed + new):
        due = f"the {len(placed)} already placed and one more" if placed else "exactly one"
        message = (
            f"a state has bishops on {listed(after)}; each must have {due}, in a list of its own"
        )
        return rejected("not a one-bishop extension", message, after, *new)
    if new[0] not in remaining:
        message = f"a state adds {new[0]}, which is not in `remaining`"
        return rejected("a square outside remaining", message, after, *new)
    if crowded := crowding(after):
        return replace(crowded, message=f"a state adds {new[0]}, but then {crowded.message}")
    wanted = [square for square in remaining if square != new[0]]
    if sorted(left) == sorted(wanted):
        return None
    lost = [square for square in wanted if square not in left]
    extra = [square for square in left if square not in wanted]
    fault = f"loses {listed(lost)}" if lost else f"has {listed(extra) if extra else 'a repeat'}"
    message = (
        f"in the state that adds {new[0]}, `remaining` {fault}; "
        f"it should be the old `remaining` without {new[0]}"
    )
    return Verdict(cause="wrong remaining", message=message, witness=Witness(after, extra, lost))


def _judge_bishops(case: Case, reply: Plain) -> Verdict:
    n, m = case.args
    if no_solution(reply):
        if not case.truth:
            return Verdict()
        fact = "the empty list places 0 bishops" if m == 0 else f"{m} can be placed safely"
        message = f"you returned {reply}, but {fact} on a {n}×{n} board"
        return Verdict(cause="misses a solution", message=message)
    placed = read_squares(reply)
    if placed is None:
        return unreadable("you returned", reply)
    for x, y in placed:
        if not (1 <= x <= n and 1 <= y <= n):
            message = f"{(x, y)} is off the board: x and y run from 1 to {n}"
            return rejected("a square off the board", message, placed)
    if len(placed) != m:
        advice = "" if case.truth else "; so many do not fit, so return None"
        message = f"the placement has {len(placed)} bishops, not {m}{advice}"
        return rejected("the wrong number of bishops", message, placed)
    return repetition(placed) or crowding(placed) or accepted(placed)


def _judge_most(case: Case, reply: Plain) -> Verdict:
    [n] = case.args
    if not is_whole(reply):
        message = f"you returned {describe(reply)}; return the number of bishops, as an int"
        return Verdict(cause="not a count", message=message)
    if reply == case.truth:
        return Verdict(answer=reply)
    return Verdict(
        cause="too many bishops" if reply > case.truth else "too few bishops",
        message=f"you returned {reply}, but the most that are safe on {n}×{n} is {case.truth}",
        answer=reply,
    )


_JUDGES = {
    "safe": _judge_safe,
    "steps": _judge_steps,
    "search": judge_search,
    "solver": judge_solver,
    "bishops": _judge_bishops,
    "mostBishops": _judge_most,
}

"""Running one group's case generator, and checking what it gives."""

import inspect
import math
from collections import Counter
from collections.abc import Callable, Iterable
from itertools import islice
from types import ModuleType
from typing import Any

import msgspec

from grader.assignment.document import Entry, Mistakes, suggestion
from grader.assignment.faults import explain
from grader.assignment.schema import GroupPlan
from grader.assignment.typed import read_keys
from grader.generating import BadOption, Draw
from grader.suite import Case, Group, Tier
from grader.text import brief

MAX_CASES = 1000
_UNIT = "limits are in yardsticks of about 0.02 s, not in seconds"

type Generator = Callable[..., Iterable[Case]]


def _generator_names(module: ModuleType) -> list[str]:
    return [
        name
        for name, value in vars(module).items()
        if inspect.isfunction(value) and value.__code__.co_varnames[:1] == ("draw",)
    ]


def build_group(
    prefix: str, plan: GroupPlan, entry: Entry, module: ModuleType, draw: Draw, mistakes: Mistakes
) -> Group | None:
    """`prefix` is "problem/group". The result is None where a mistake was added."""
    name = prefix.partition("/")[2]
    wanted = plan.cases or name
    generator = getattr(module, wanted, None)
    if not inspect.isfunction(generator):
        mistakes.add(
            entry.find("cases"),
            f"{module.__file__} has no generator `{wanted}(draw, ...)`. Name one with `cases:`. "
            + suggestion(wanted, _generator_names(module)),
        )
        return None
    before = len(mistakes.found)
    cases = _generate(generator, draw, entry, mistakes)
    if len(mistakes.found) == before:
        if plan.limit and plan.limit < (fair := max((c.limit for c in cases), default=0)):
            mistakes.add(
                entry.find("limit"),
                f"correct work may need {fair:g} on these cases, and {_UNIT}. Raise it, or "
                "use `limit_scale` to demand faster work.",
            )
        cases = [_timed(case, plan, prefix) for case in cases]
        for key, message in _faults(cases, plan):
            mistakes.add(entry.find(key), message)
    if len(mistakes.found) > before:
        return None
    group = Group(
        name=name,
        label=plan.label or name,
        points=plan.worth,
        cases=cases,
        all_or_nothing=plan.all_or_nothing,
        tiers=[Tier(tier.speedup, tier.points) for tier in plan.tiers],
        need=plan.need,
    )
    return msgspec.structs.replace(group, against=plan.against or group.against)


def _generate(generator: Generator, draw: Draw, entry: Entry, mistakes: Mistakes) -> list[Case]:
    before = len(mistakes.found)
    given = entry.value.get("with") if entry.value else None
    try:
        _, *parameters = inspect.signature(generator, eval_str=True).parameters.values()
        options = read_keys(
            given or Entry(entry.place, entry.key_place),
            {p.name: Any if p.annotation is p.empty else p.annotation for p in parameters},
            [p.name for p in parameters if p.default is p.empty],
            mistakes,
            under="with",
        )
        if len(mistakes.found) > before:
            return []
        made = list(islice(generator(draw, **options), MAX_CASES + 1))
    except BadOption as error:
        mistakes.add(entry.find("with", error.option), str(error))
        return []
    except (Exception, SystemExit) as error:
        mistakes.add(entry, f"the generator `{generator.__name__}` {explain(error)}")
        return []
    try:
        return [_as_loaded(case) for case in made]
    except (TypeError, ValueError, RecursionError, msgspec.MsgspecError) as error:
        code = generator.__code__
        mistakes.add(
            entry,
            f"the generator `{generator.__name__}` ({code.co_filename}:{code.co_firstlineno}) "
            f"gave a case that cannot be used: {error}. Yield `Case(...)`, with `args` and "
            "`truth` made of None, bools, numbers, text, lists and dicts with text keys.",
        )
        return []


def _as_loaded(case: object) -> Case:
    """The case as it would come back from JSON, so that a saved suite grades alike."""
    if not isinstance(case, Case):
        raise TypeError(f"{brief(case)} is not a Case")
    _require_plain([case.args, case.truth])
    return msgspec.json.decode(msgspec.json.encode(case), type=Case)


def _require_plain(value: object) -> None:
    # JSON would take sets, bytes, number keys and NaN too, and hand back something else.
    if isinstance(value, list | tuple):
        for item in value:
            if type(item) is not int:
                _require_plain(item)
    elif isinstance(value, dict) and all(isinstance(key, str) for key in value):
        _require_plain(list(value.values()))
    elif not (
        isinstance(value, int | str | None) or (isinstance(value, float) and math.isfinite(value))
    ):
        raise TypeError(f"{brief(value)} is not plain data")


def _timed(case: Case, plan: GroupPlan, prefix: str) -> Case:
    return msgspec.structs.replace(
        case,
        id=f"{prefix}/{case.id}",
        limit=(plan.limit or case.limit) * plan.limit_scale,
        baseline=(plan.baseline or case.baseline) * plan.baseline_scale if plan.tiers else 0.0,
    )


def _faults(cases: list[Case], plan: GroupPlan) -> Iterable[tuple[str, str]]:
    if not 1 <= len(cases) <= MAX_CASES:
        yield "with", f"a group needs 1 to {MAX_CASES} cases. Change `with`, or remove the group."
        return
    for name, count in Counter(case.id for case in cases).items():
        if count > 1:
            yield "with", f"{count} cases have the id {name}. Remove the repeat, or number them."
    if plan.need > len(cases):
        yield "need", f"the group has only {len(cases)} cases. Lower `need` to at most that."
    if plan.tiers and any(case.baseline <= 0 for case in cases):
        yield "tiers", "these cases have no time that counts as 1×. Add `baseline`, in yardsticks."
    if not plan.tiers and any(case.limit <= 0 for case in cases):
        yield "limit", "these cases have no time to run. Add `limit`, in yardsticks."
    elif not plan.tiers and plan.limit_scale < 1 and any(case.limit < 1 for case in cases):
        yield "limit_scale", f"it leaves a limit under 1, and {_UNIT}. Raise it."

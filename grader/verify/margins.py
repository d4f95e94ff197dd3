"""How far the known solutions stay from each limit and tier."""

from collections.abc import Iterator

from msgspec import Struct

from grader.results import Status
from grader.suite import Group, Task, Tier
from grader.verify.trials import Trial

LEAST_LIMIT_MARGIN = 3
LEAST_TIER_MARGIN = 1.2


class Margin(Struct, frozen=True):
    subject: str
    finding: str
    warning: str = ""


def margins(task: Task, trials: list[Trial]) -> Iterator[Margin]:
    for group in task.groups:
        if not group.tiers:
            yield _limit_margin(group, trials)
        for tier in group.tiers:
            yield _tier_margin(group, tier, trials)


def _limit_margin(group: Group, trials: list[Trial]) -> Margin:
    subject = f"{group.name} limit"
    ids = {case.id for case in group.cases}
    ratios: list[tuple[float, str, str]] = []
    for trial in trials:
        cases = [case for case in trial.result.cases if case.id in ids]
        # A solution that is filed as too slow says nothing of what is fair to the others.
        if not any(case.verdict is Status.TIMEOUT for case in cases):
            ratios += [
                (case.limit_seconds / max(case.cpu_seconds, 1e-5), trial.specimen.name, case.id)
                for case in cases
                if case.verdict is Status.PASS
            ]
    if not ratios:
        return Margin(subject, "not measured", "no solution finished this group.")
    ratio, name, case_id = min(ratios)
    warning = f"under {LEAST_LIMIT_MARGIN}×. Raise `limit_scale`, or use smaller cases."
    finding = f"{_times(ratio)} the time of {name} on {case_id}"
    return Margin(subject, finding, warning if ratio < LEAST_LIMIT_MARGIN else "")


def _tier_margin(group: Group, tier: Tier, trials: list[Trial]) -> Margin:
    ids = {case.id for case in group.cases}
    over: list[tuple[float, str]] = []
    under: list[tuple[float, str]] = []
    stopped = []
    for trial in trials:
        [speed] = (each.speed for each in trial.result.groups if each.name == group.name)
        if speed and speed.speedup:
            ratio = speed.speedup / tier.speedup
            (over if ratio >= 1 else under).append((max(ratio, 1 / ratio), trial.specimen.name))
        elif any(c.verdict is Status.TIMEOUT for c in trial.result.cases if c.id in ids):
            stopped.append(trial.specimen.name)
    nearest = {side: min(found) for side, found in (("faster", over), ("slower", under)) if found}
    findings = [f"{name} is {_times(ratio)} {side}" for side, (ratio, name) in nearest.items()]
    if stopped and not under:
        findings.append(f"{stopped[0]} is stopped as clearly slower")
    warning = ""
    if any(ratio < LEAST_TIER_MARGIN for ratio, _ in nearest.values()):
        warning = "within 20% of a solution, so noise could decide it. Move the tier."
    elif not over:
        warning = "no solution reaches it. Lower the tier, or speed up the reference."
    elif not under and not stopped:
        warning = "no solution misses it. File a correct, slow one to show that it separates them."
    subject = f"{group.name} tier {tier.speedup:g}×"
    return Margin(subject, "; ".join(findings) or "not measured", warning)


def _times(ratio: float) -> str:
    return f"{ratio:.0f}×" if ratio >= 10 else f"{ratio:.2f}×"

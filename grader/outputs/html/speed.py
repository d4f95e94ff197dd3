"""The speed chart: a solver's time beside the time that each tier allows."""

from math import ceil

from msgspec import Struct

from grader.outputs.wording import duration, ratio
from grader.results import GroupInfo, Speed
from grader.text import points


class Bar(Struct, frozen=True):
    label: str
    size: float
    value: str
    note: str = ""
    strong: bool = False


def speed_bars(info: GroupInfo, speed: Speed) -> list[Bar]:
    """Slowest first, so the solver's own bar stands between the tiers that it fell between."""
    baseline = speed.baseline_seconds
    rows = [(tier.speedup, f"For {_points(tier.points)}", False) for tier in info.tiers]
    if all(tier.speedup != 1 for tier in info.tiers):
        rows.append((1, info.against[:1].upper() + info.against[1:], False))
    if speed.speedup:
        rows.append((speed.speedup, "Your code", True))
    bars = [
        Bar(label, 1 / speedup, duration(baseline / speedup), ratio(speedup), own)
        for speedup, label, own in sorted(rows, key=lambda row: (row[0], row[2]))
    ]
    if not speed.speedup:
        bars.insert(0, _unfinished(info, speed))
    return bars


def _unfinished(info: GroupInfo, speed: Speed) -> Bar:
    share = speed.cpu_seconds / speed.baseline_seconds if speed.baseline_seconds else 0
    if info.tiers and share * info.tiers[0].speedup > 1:
        return Bar("Your code, stopped", share, f"> {duration(speed.cpu_seconds)}", strong=True)
    return Bar("Your code", 0, "no result", strong=True)


def next_tier(info: GroupInfo, speed: Speed, score: float) -> str:
    """How far the next points are, in a sentence."""
    ahead = [tier for tier in info.tiers if tier.points > score]
    if not ahead:
        return "That is the top tier."
    tier = ahead[0]
    goal = (
        f"For {_points(tier.points)}, finish in {duration(speed.baseline_seconds / tier.speedup)}"
    )
    if not speed.speedup:
        return f"{goal}."
    if speed.speedup >= tier.speedup:
        return ""  # fast enough, so the group's reason says why the points were withheld
    saving = min(99, ceil(100 * (1 - speed.speedup / tier.speedup)))
    return f"{goal}: {saving}% less time than now."


def _points(score: float) -> str:
    return f"{points(score)} point{'' if score == 1 else 's'}"

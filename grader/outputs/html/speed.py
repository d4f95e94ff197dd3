"""The speed chart: a solver's time beside the time that each tier allows."""

from math import ceil

from msgspec import Struct

from grader.outputs.wording import duration, ratio
from grader.results import GroupInfo, Speed
from grader.text import in_points

STOPPED_BAR = 1.25  # times the length of the lowest tier's bar


class Bar(Struct, frozen=True):
    label: str
    size: float
    value: str
    note: str = ""
    strong: bool = False


def speed_bars(info: GroupInfo, speed: Speed, timed_out: bool) -> list[Bar]:
    """Slowest first, so the solver's own bar stands between the tiers that it fell between."""
    rows = [(tier.speedup, f"For {in_points(tier.points)}", False) for tier in info.tiers]
    if all(tier.speedup != 1 for tier in info.tiers):
        rows.append((1, info.against[:1].upper() + info.against[1:], False))
    if speed.speedup:
        rows.append((speed.speedup, "Your code", True))
    rows.sort(key=lambda row: (row[0], row[2]))
    if speed.speedup:
        return [
            Bar(label, 1 / speedup, duration(speed.baseline_seconds / speedup), ratio(speedup), own)
            for speedup, label, own in rows
        ]
    if not (timed_out and info.tiers):
        return []
    # Only some of the cases ran, so any time in seconds would mislead.
    lowest = info.tiers[0].speedup
    return [
        Bar("Your code, stopped", STOPPED_BAR / lowest, f"under {ratio(lowest)}", strong=True),
        *(Bar(label, 1 / speedup, ratio(speedup)) for speedup, label, _ in rows),
    ]


def next_tier(info: GroupInfo, speed: Speed, score: float) -> str:
    """How far the next points are, in a sentence."""
    tier = next((tier for tier in info.tiers if tier.points > score), None)
    if tier is None:
        return "That is the top tier."
    if not speed.speedup or speed.speedup >= tier.speedup:
        return ""  # the group's reason says why the points were withheld
    goal = duration(speed.baseline_seconds / tier.speedup)
    saving = min(99, ceil(100 * (1 - speed.speedup / tier.speedup)))
    return f"For {in_points(tier.points)}, finish in {goal}: {saving}% less time than now."

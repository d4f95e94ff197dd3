"""How the reports write times, ratios and counts."""

from math import floor, log10


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def duration(seconds: float) -> str:
    if seconds < 0.9995:
        return f"{seconds * 1000:.{1 if seconds < 0.01 else 0}f} ms"
    return f"{seconds:.{2 if seconds < 10 else 0}f} s"


def ratio(speedup: float) -> str:
    """Three digits, rounded down, so that a near miss never reads as the tier that it missed."""
    if speedup <= 0:
        return "0×"
    scale = 10 ** max(0, 2 - floor(log10(speedup)))
    return f"{floor(speedup * scale + 1e-9) / scale:,g}×"

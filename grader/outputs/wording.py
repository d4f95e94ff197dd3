"""How the reports write times, ratios and counts."""


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def duration(seconds: float) -> str:
    if seconds < 0.9995:
        return f"{seconds * 1000:.{1 if seconds < 0.01 else 0}f} ms"
    return f"{seconds:.{2 if seconds < 10 else 0}f} s"


def ratio(speedup: float) -> str:
    return f"{speedup:,.0f}×" if speedup >= 100 else f"{speedup:.3g}×"

"""Short, safe wording shared by every output."""

import reprlib

_SHORT = reprlib.Repr(maxlevel=3, maxlist=10, maxdict=4, maxstring=60, maxlong=30, maxother=60)


def brief(value: object, width: int = 160) -> str:
    """A value of any size, as text that fits in a sentence."""
    text = _SHORT.repr(value)
    return text if len(text) <= width else text[: width - 3] + "..."


def printable(text: str) -> str:
    """Spell out what a terminal would obey or XML would refuse. Tabs and line feeds stay."""
    if text.replace("\n", "").replace("\t", "").isprintable():
        return text
    return "".join(c if c.isprintable() or c in "\n\t" else ascii(c)[1:-1] for c in text)


def points(score: float) -> str:
    return f"{score:.2f}".rstrip("0").rstrip(".")


def in_points(score: float) -> str:
    return f"{points(score)} point{'' if score == 1 else 's'}"


def first_few(items: list[str], most: int) -> str:
    more = f" and {len(items) - most} more" if len(items) > most else ""
    return ", ".join(items[:most]) + more

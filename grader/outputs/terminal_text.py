"""Styled lines of text, made safe for a terminal, a CI log and a console of any encoding."""

import unicodedata
from collections.abc import Iterable
from itertools import groupby

from grader.text import printable

type Span = tuple[str, str]  # text, and a style as rich writes it
type Row = list[Span]

_ASCII = dict(zip("×–−·─│═║┼✓✗", "x--.-|=H++x", strict=True))


def row(text: str = "", style: str = "") -> Row:
    return [(text, style)]


def rows(text: str, style: str = "") -> list[Row]:
    return [row(line, style) for line in text.split("\n")]


def indented(lines: Iterable[Row], margin: str = "  ") -> list[Row]:
    return [[(margin, ""), *line] for line in lines]


def inert(line: Row) -> Row:
    """One line that neither a terminal nor a CI runner will obey."""
    spans = [
        (printable("".join(text for text, _ in same)).replace("\n", "\\n"), style)
        for style, same in groupby(line, key=lambda span: span[1])
    ]
    spans = [(text.replace("##[", "## [").replace("##vso[", "## vso["), s) for text, s in spans]
    # A runner trims the indent before it looks for "::".
    is_command = "".join(text for text, _ in spans).lstrip().startswith("::")
    return [("\\", ""), *spans] if is_command else spans


def plain_text(lines: Iterable[Row]) -> str:
    return "\n".join("".join(text for text, _ in inert(line)).rstrip() for line in lines)


def encodable(text: str, encoding: str) -> str:
    """Swap each symbol that a console lacks for one letter, so that boards stay aligned."""
    if text.isascii():
        return text
    return "".join(char if char.encode(encoding, "ignore") else _stand_in(char) for char in text)


def _stand_in(char: str) -> str:
    if char in _ASCII:
        return _ASCII[char]
    if unicodedata.category(char) == "So":
        return unicodedata.name(char, "?").split()[-1][0]  # BLACK CHESS QUEEN gives Q
    return ascii(char)[1:-1]

"""Any text as statements, less what a copier changes first: comments, docstrings and layout.

Nothing is parsed, so broken code, Python 2 and lecture notes with prose in them all read alike.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

# Every branch is possessive and accepts an open end, so no text is scanned twice.
_TOKEN = re.compile(
    r"""
      \n[^\S\n]*+
    | \#.*+
    | [rRbBuUfFtT]{0,2}
      (?: "{3} (?:[^"\\]++|\\[\s\S]?|"(?!""))*+ (?:"{3})?
        | '{3} (?:[^'\\]++|\\[\s\S]?|'(?!''))*+ (?:'{3})?
        | " (?:[^"\\\n]++|\\[\s\S]?)*+ "?
        | ' (?:[^'\\\n]++|\\[\s\S]?)*+ '? )
    | \w++ | \\\n | [-+*/%&|^<>=!:]= | \*\* | // | << | >> | \S
    """,
    re.VERBOSE,
)
_BLOCK_OPENERS = frozenset(
    {"if", "elif", "else", "for", "while", "def", "class", "try", "except", "finally", "with"}
)
_NEVER_IN_BRACKETS = frozenset({"def", "class", "return", "while", "elif"})
STRING = '"'


class Statement(NamedTuple):
    tokens: list[str]
    indent: int
    first_line: int
    last_line: int


def statements(text: str) -> Iterator[Statement]:
    """Round brackets and commas are left out, since formatters add and remove them."""
    tokens: list[str] = []
    line = first_line = last_line = indent = line_indent = depth = 0
    for token in _TOKEN.findall("\n" + text):
        start = token[0]
        ended = False
        if start == "\n":
            line += 1
            line_indent = len(token.expandtabs()) - 1
            ended = not depth
        elif start in "#,(":
            depth += start == "("
        elif start == ")":
            depth -= depth > 0
        elif start == "\\":
            line += token.count("\n")
        elif start == ";" or (
            token == ":" and not depth and tokens and tokens[0] in _BLOCK_OPENERS
        ):
            line_indent += start == ":"  # a body on its header's line still lies inside it
            ended = True
        else:
            if depth and token in _NEVER_IN_BRACKETS:  # a bracket was left open
                depth = 0
                if tokens:
                    yield Statement(tokens, indent, first_line, last_line)
                    tokens = []
            if not tokens:
                indent, first_line = line_indent, line
            if start in "[{":
                depth += 1
            elif start in "]}":
                depth -= depth > 0
            elif start in "\"'" or (not token.isalnum() and ('"' in token or "'" in token)):
                line += token.count("\n")
                token = STRING
            tokens.append(token)
            last_line = line
        if ended and tokens:
            yield Statement(tokens, indent, first_line, last_line)
            tokens = []
    if tokens:
        yield Statement(tokens, indent, first_line, last_line)

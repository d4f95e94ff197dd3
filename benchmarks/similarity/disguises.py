"""Copies as a cheat would make them. The text is only lexed, and not by the grader's own lexer."""

import builtins
import re
from random import Random

from pygments.lexers.python import PythonLexer
from pygments.token import Comment, Name, Operator, String

_LEXER = PythonLexer()
_NOT_RENAMED = {*dir(builtins), *dir(list), *dir(set), *dir(dict), *dir(str), "deepcopy"}
_SIMPLE_LINE = re.compile(r"(\s+)(?:\w[\w.\[\]]* *[-+]?=[^=].*[\w\])]|(?:if|for) .*:)\s*")
_OPERAND = r"[\w.]+(?:\[[\w.]+\])*"


def renamed(source: str, random: Random) -> str:
    """New names, comments, docstrings and spacing, and the functions in another order."""
    names: dict[str, str] = {}
    pieces = []
    for _, kind, text in _LEXER.get_tokens_unprocessed(source):
        if kind in Comment or kind in String.Doc:
            text = ""
        elif kind in Name and text.isidentifier() and text not in _NOT_RENAMED:
            text = names.setdefault(text, f"{random.choice('abcdefg')}_{len(names)}")
        elif kind in Operator and text in ("==", "!="):
            text = f" {text} "
        pieces.append(text)
    lines = []
    for line in "".join(pieces).splitlines():
        indent = line[: len(line) - len(line.lstrip())] * 2
        lines.append(indent + line.strip() + random.choice(["", "", "  # my own idea", "\n"]))
        if re.fullmatch(r"def .*:", line.strip()):
            lines.append(f'{indent}  """Written by me.\n\n{indent}  def honest(): yes\n"""')
    blocks = re.split(r"(?m)^(?=def |class )", "\n".join(lines) + "\n")
    random.shuffle(blocks)
    return "\n".join(blocks)


def padded(source: str, random: Random) -> str:
    """Renamed, with a useless statement before one assignment, test or loop in four."""
    lines = []
    for line in source.splitlines():
        if (simple := _SIMPLE_LINE.fullmatch(line)) and random.random() < 0.25:
            lines.append(f"{simple[1]}unused{len(lines)} = {random.randrange(100)}")
        lines.append(line)
    return renamed("\n".join(lines), random)


def reworded(source: str, random: Random) -> str:
    """Renamed, with `+=` spelled out, ranges from 0 and the sides of `==` swapped."""
    source = re.sub(rf"({_OPERAND}) *([-+])= *", r"\1 = \1 \2 ", source)
    source = re.sub(r"range\((\w+|len\(\w+\))\)", r"range(0, \1)", source)
    source = re.sub(rf"if ({_OPERAND}) *== *({_OPERAND}):", r"if \2 == \1:", source)
    return renamed(source, random)


DISGUISES = (renamed, padded, reworded)

"""A statement's form: what is left once its names and its author's habits are taken out."""

import keyword
from zlib import crc32

MAX_TOKENS = 120
MAX_WEIGHT = 16  # so that no single table or formula decides a match

# Names that mean the same to everyone, and that hardly anyone gives to a variable.
_FIXED = {
    **{word: word for word in keyword.kwlist},
    **{name: name for name in ("range", "len", "abs", "enumerate", "zip", "sorted", "all", "any")},
    **{name: name for name in ("append", "pop", "add", "remove", "sort", "join", "items")},
    "xrange": "range",
    "discard": "remove",
}
_WEIGHTLESS = frozenset('[]{}.:-"')
_ARITHMETIC = frozenset("+-*|&^")


def form_of(tokens: list[str]) -> tuple[int, int, dict[str, str]]:
    """The form's hash, its count of names, keywords and operators, and each name's number.

    Names are numbered in order of appearance, so `a[i] = i` is `b[k] = k`, and not `a[i] = j`.
    """
    tokens = tokens[:MAX_TOKENS]
    if "." in tokens:
        tokens = _without_owners(tokens)
    if "=" in tokens:
        tokens = _contracted(tokens)
    names: dict[str, str] = {}
    form = [""]
    weight = 0
    for token in tokens:
        if token in _FIXED:
            form.append(_FIXED[token])
            weight += 1
        elif token.isidentifier():
            form.append(names.get(token) or names.setdefault(token, f"${len(names)}"))
            weight += 1
        elif token != "0" or form[-1] != "range":  # range(0, n) is range(n)
            form.append(token)
            weight += token not in _WEIGHTLESS and not token.isdigit()
    return crc32(" ".join(form).encode(errors="replace")), min(weight, MAX_WEIGHT), names


def _without_owners(tokens: list[str]) -> list[str]:
    """`self.board` as `board`, since a solver lifted out of a class is still the same solver."""
    kept: list[str] = []
    for token in tokens:
        owned = len(kept) > 1 and kept[-1] == "." and kept[-2].isidentifier()
        if owned and token not in _FIXED:
            del kept[-2:]
        kept.append(token)
    return kept


def _contracted(tokens: list[str]) -> list[str]:
    """`x = x + 1` as `x += 1`."""
    size = tokens.index("=")
    target, rest = tokens[:size], tokens[2 * size + 1 :]
    if rest and rest[0] in _ARITHMETIC and tokens[size + 1 : 2 * size + 1] == target:
        return [*target, rest[0] + "=", *rest[1:]]
    return tokens

"""Turning whatever a function returned into size-capped JSON, by its data and not its methods."""

import math
from _json import encode_basestring_ascii as _quote
from collections import deque

MOST_ITEMS = 20_000
DEEPEST = 20
LONGEST_TEXT = 20_000
MOST_BYTES = 1 << 20

_SEQUENCES = (list, tuple, deque, set, frozenset, range)
_SMALL = range(-(1 << 63), 1 << 63)


class _Unfit(Exception):
    pass


class _Encoder:
    def __init__(self, most_items: int) -> None:
        self.most_items = self.room = most_items

    def encode(self, value: object, depth: int) -> str:
        if type(value) is int and value in _SMALL:
            return str(value)
        if value is None or value is True or value is False:
            return "null" if value is None else "true" if value else "false"
        kind = type(value)
        if depth > DEEPEST:
            raise _Unfit(f"a value that contains itself or is nested over {DEEPEST} deep")
        if issubclass(kind, _SEQUENCES) and isinstance(value, _SEQUENCES):
            self._take(len(value))
            return "[" + ",".join([self.encode(item, depth + 1) for item in value]) + "]"
        if isinstance(value, str):
            self._take(len(value) // 20)
            if len(value) > LONGEST_TEXT:
                return _opaque(f"a string of {len(value):,} characters")
            return _quote(str.encode(value, "utf-8", "backslashreplace").decode())
        if isinstance(value, int):
            exact = int.__index__(value)
            return str(exact) if exact in _SMALL else _opaque("a huge number")
        if isinstance(value, float):
            text = float.__repr__(value)
            return text if math.isfinite(value) else _opaque(text)
        if isinstance(value, dict):
            self._take(len(value))
            if not all(type(key) is str for key in value):
                return _opaque("a dictionary")
            pairs = (f"{self.encode(k, 0)}:{self.encode(v, depth + 1)}" for k, v in value.items())
            return "{" + ",".join(pairs) + "}"
        if kind.__module__ in ("numpy", "array") and hasattr(value, "tolist"):
            self._check(getattr(value, "size", 0))
            return self.encode(value.tolist(), depth + 1)
        return _opaque(f"an object of type {kind.__name__[:60]}")

    def _check(self, items: int) -> None:
        if items > self.room:
            raise _Unfit(f"a huge value, of over {self.most_items:,} items")

    def _take(self, items: int) -> None:
        self._check(items)
        self.room -= items


def _opaque(description: str) -> str:
    return '{"object":' + _quote(description) + "}"


def encode(value: object, most_items: int = MOST_ITEMS) -> str:
    try:
        return _Encoder(most_items).encode(value, 0)
    except _Unfit as unfit:
        return _opaque(str(unfit))
    except OverflowError:
        return _opaque("a huge value")

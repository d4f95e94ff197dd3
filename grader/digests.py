"""Content keys, so that unchanged work is neither graded nor rendered twice."""

import functools
import hashlib
import sys
from pathlib import Path

import msgspec


def digest(*values: object) -> str:
    return hashlib.sha256(msgspec.msgpack.encode(values)).hexdigest()[:32]


@functools.cache
def grader_digest() -> str:
    """Stricter than the version number: an edited checkout must not reuse old results."""
    contents = []
    for folder, subfolders, names in Path(__file__).parent.walk():
        subfolders[:] = sorted(set(subfolders) - {"__pycache__"})
        contents += [(folder / name).read_bytes() for name in sorted(names)]
    return digest(sys.version, contents)

"""Argument types that several commands share."""

import argparse


def names(text: str) -> list[str]:
    return [name for part in text.split(",") if (name := part.strip())]


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number of at least 1")
    return int(text)

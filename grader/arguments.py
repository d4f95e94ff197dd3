"""Arguments and settings that several commands share."""

import argparse
import os
from collections.abc import Callable
from pathlib import Path


def names(text: str) -> list[str]:
    return [name for part in text.split(",") if (name := part.strip())]


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number of at least 1")
    return int(text)


def score(text: str) -> float:
    if not text.replace(".", "", 1).isdecimal():
        raise argparse.ArgumentTypeError(f"{text!r} is not a score such as 12 or 7.5")
    return float(text)


def ending_in(suffix: str) -> Callable[[str], Path]:
    """For a file to write: `--junit queens.py` must not replace someone's work."""

    def file(text: str) -> Path:
        if not text.lower().endswith(suffix) or os.path.isdir(text):
            raise argparse.ArgumentTypeError(f"{text!r} is not a file name that ends in {suffix}")
        return Path(text)

    return file


def add_assignment_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--assignment", default="bonus", metavar="NAME|DIR", help="default: bonus")


def add_junit_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--junit", type=ending_in(".xml"), metavar="FILE", help="write JUnit XML")


def in_github_actions() -> bool:
    return os.environ.get("GITHUB_ACTIONS") == "true"

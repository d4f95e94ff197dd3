"""What a case generator in `reference/` is given, and how it refuses.

A generator is a function `name(draw: Draw, **options) -> Iterable[Case]`, smallest case first.
Its annotated options are the `with:` keys of its group in assignment.yaml.
"""

from random import Random

from msgspec import Struct


class Draw(Struct, frozen=True):
    random: Random  # seeded for this group alone; the only source of chance allowed
    public: bool  # the suite is for students, so it must not use staff-only puzzles


class BadOption(Exception):
    """Says what is wrong with an option's value, and the fix."""

    def __init__(self, option: str, message: str) -> None:
        super().__init__(message)
        self.option = option

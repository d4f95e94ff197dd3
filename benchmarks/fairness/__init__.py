"""The fairness sweep: many honest ways of writing each solver, graded by the real command.

Each module here is named for a problem and defines `submissions(count)`, which yields the name
and source of distinct plain, correct backtrackers, the three most demanding first. All must earn
every correctness point. A module may also define `fast_submissions(count)`: solvers that use the
technique which the speed tier rewards, and must earn full marks. With it goes `AFTER_FIRST_SEED`,
the groups' options that spare later seeds the correctness cases which do not change.
"""

from collections.abc import Iterator
from itertools import count, product
from random import Random
from typing import NamedTuple


class Habits(NamedTuple):
    """What students do at every step of a search, besides searching."""

    rechecks: bool
    copies: bool
    prints: bool

    def name(self, number: int, *kind: str) -> str:
        habits = [habit for habit, has_it in self._asdict().items() if has_it]
        return "-".join([f"{number:03}", *kind, *habits])


def styles() -> Iterator[tuple[int, Habits, Random]]:
    """A number, habits and a seeded source of orders for each solver; three have every habit."""
    mixes = [Habits(*mix) for mix in product((True, False), repeat=3)]
    for number in count():
        yield number, mixes[max(number - 2, 0) % len(mixes)], Random(number)


def fill(template: str, habits: Habits, **blanks: object) -> str:
    """A line that ends in `# if HABIT` or `# unless HABIT` is kept or dropped to suit."""
    kept = []
    for line in template.format(**blanks).splitlines():
        code, _, condition = line.partition("  # ")
        word, _, habit = condition.partition(" ")
        if not condition or getattr(habits, habit) == (word == "if"):
            kept.append(code)
    return "\n".join(kept) + "\n"

"""How much a shared piece of code says: nothing if it was given out, or if many have it."""

from collections import Counter, defaultdict
from functools import cached_property
from itertools import chain
from math import log

from grader.similarity.fingerprints import Function

RING = 12  # up to this many holders, in a class at least twice as large, code counts in full
SMALLEST_RING = 4  # and up to this many, in any class
COMMON_SHARE = 0.1


class Work:
    """A submission or a known solution."""

    def __init__(self, name: str, functions: list[Function], members: frozenset[str]) -> None:
        self.name = name
        self.functions = functions
        self.members = members

    def links(self) -> dict[int, None]:
        # A function's first link is only its `def`.
        return dict.fromkeys(chain.from_iterable(f.links[1:] for f in self.functions))

    def links_by_solver(self) -> list[dict[int, None]]:
        solvers: defaultdict[int, list[int]] = defaultdict(list)
        for function in self.functions:
            solvers[function.solver] += function.links[1:]
        return [dict.fromkeys(links) for links in solvers.values()]

    @cached_property
    def function_with(self) -> dict[int, int]:
        return {link: index for index, f in enumerate(self.functions) for link in f.links[1:]}


class Rarity:
    """Discounts by link, from 0 (it says nothing) to 1. A link that is not listed has 1."""

    def __init__(self, works: list[Work], given: list[Function]) -> None:
        holders: Counter[int] = Counter()
        counted: set[str] = set()
        size = 0
        for work in works:
            if work.functions and counted.isdisjoint(work.members):  # a group counts once
                holders.update(iter(work.links()))
                counted |= work.members
                size += 1
        ring = max(SMALLEST_RING, min(RING, size // 2))
        common = max(ring + 1, size * COMMON_SHARE)
        given_out = {link: 0.0 for function in given for link in function.links}
        self.given_shapes = frozenset("".join(function.shapes for function in given))
        self.in_class = {
            link: max(0.0, log(common / count) / log(common / ring))
            for link, count in holders.items()
            if count > ring
        } | given_out
        # Many students may find the same page, so only what most of them have is excused.
        most = max(ring, size / 2)
        self.in_known = {link: 0.0 for link, count in holders.items() if count > most} | given_out

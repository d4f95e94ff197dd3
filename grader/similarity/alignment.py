"""Lining up two pieces of work, function by function."""

from collections import Counter, defaultdict
from typing import NamedTuple

from grader.results import Passage
from grader.similarity.fingerprints import Function
from grader.similarity.rarity import Work

MIN_AGREEMENT = 0.6  # of the shorter function; below it, two functions only share idioms
SCATTERED = 0.5
MAX_GAP = 2  # statements that may differ inside one passage
MAX_PASSAGES = 40


class Match(NamedTuple):
    evidence: float  # the weight of the matching statements, discounted by how many have them
    share: float
    passages: list[tuple[Passage, Passage]]


class Aligner:
    def __init__(self, discounts: dict[int, float], given_shapes: frozenset[str]) -> None:
        self.discounts = discounts
        self.given_shapes = given_shapes
        self.worths: dict[Work, list[list[float]]] = {}

    def match(self, left: Work, right: Work) -> Match:
        # Imported late: a class in which nothing looks alike never needs it.
        from rapidfuzz.distance import LCSseq

        left_worths, right_worths = self._worths(left), self._worths(right)
        by_solver: defaultdict[int, float] = defaultdict(float)
        passages = []
        for left_index, right_index in self._counterparts(left, right):
            a, b = left.functions[left_index], right.functions[right_index]
            blocks = LCSseq.editops(a.shapes, b.shapes).as_matching_blocks()
            runs = [(block.a, block.b, block.size) for block in blocks if block.size]
            agreed = sum(sum(a.weights[i : i + size]) for i, _, size in runs)
            if agreed < MIN_AGREEMENT * min(sum(a.weights), sum(b.weights)):
                continue
            worth = min(
                sum(sum(left_worths[left_index][i : i + size]) for i, _, size in runs),
                sum(sum(right_worths[right_index][j : j + size]) for _, j, size in runs),
            )
            if worth:
                by_solver[a.solver] += worth
                passages += _passages(a, b, runs)
        whole = min(sum(map(sum, left_worths)), sum(map(sum, right_worths)))
        passages = _outermost(passages)
        total = sum(by_solver.values())
        # Chance likenesses add up over the problems, so scattered ones count for less.
        evidence = max([total * SCATTERED, *by_solver.values()])
        return Match(evidence, total / whole if whole else 0, passages[:MAX_PASSAGES])

    def _counterparts(self, left: Work, right: Work) -> list[tuple[int, int]]:
        """Pair off the functions that share most, in whatever order or file they stand."""
        ours, theirs = left.function_with, right.function_with
        votes = Counter(
            [
                (index, theirs[link])
                for link, index in ours.items()
                if link in theirs and self.discounts.get(link, 1)
            ]
        )
        paired: dict[int, int] = {}
        taken = set()
        for (left_index, right_index), _ in votes.most_common():
            if left_index not in paired and right_index not in taken:
                paired[left_index] = right_index
                taken.add(right_index)
        return list(paired.items())

    def _worths(self, work: Work) -> list[list[float]]:
        if work not in self.worths:
            self.worths[work] = [self._statement_worths(f) for f in work.functions]
        return self.worths[work]

    def _statement_worths(self, function: Function) -> list[float]:
        """A statement is as rare as its links to the one before and the one after."""
        rare = [self.discounts.get(link, 1) for link in function.links[1:]] or [0]
        return [
            0 if shape in self.given_shapes else weight * (before + after) / 2
            for shape, weight, before, after in zip(
                function.shapes, function.weights, [rare[0], *rare], [*rare, rare[-1]], strict=False
            )
        ]


def _passages(
    a: Function, b: Function, runs: list[tuple[int, int, int]]
) -> list[tuple[Passage, Passage]]:
    spans: list[list[int]] = []
    for i, j, size in runs:
        if spans and max(i - spans[-1][1], j - spans[-1][3]) <= MAX_GAP:
            spans[-1][1], spans[-1][3] = i + size, j + size
        else:
            spans.append([i, i + size, j, j + size])
    return [(_passage(a, *span[:2]), _passage(b, *span[2:])) for span in spans]


def _outermost(passages: list[tuple[Passage, Passage]]) -> list[tuple[Passage, Passage]]:
    """In order, without a nested function's lines a second time."""
    kept: list[tuple[Passage, Passage]] = []
    for pair in sorted(passages, key=lambda p: (p[0].file, p[0].first_line, -p[0].last_line)):
        if not (kept and all(map(_contains, kept[-1], pair, strict=True))):
            kept.append(pair)
    return kept


def _contains(outer: Passage, inner: Passage) -> bool:
    within = outer.first_line <= inner.first_line and inner.last_line <= outer.last_line
    return within and outer.file == inner.file


def _passage(function: Function, start: int, stop: int) -> Passage:
    return Passage(
        file=function.file,
        first_line=function.first_lines[start],
        last_line=function.last_lines[stop - 1],
    )

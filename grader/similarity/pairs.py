"""Choosing which pairs to line up, so that the work grows with the class and not its square."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from grader.results import SimilarPair
from grader.similarity.alignment import Aligner, Match
from grader.similarity.fingerprints import Function
from grader.similarity.rarity import Rarity, Work

MIN_EVIDENCE = 45
MIN_SHARED_LINKS = 4
NEIGHBOURS = 12  # holders of one link that a submission is compared with
CANDIDATES = 2  # for each solver
PAIRS_EACH = 3  # tried for each submission; a partner's own tries may add to them
MAX_PAIRS_EACH = 5  # past it, a pair is listed only as the other side's first


def find_pairs(works: list[Work], given: list[Function], known: list[Work]) -> list[SimilarPair]:
    """The pairs worth a look, most alike first."""
    rarity = Rarity(works, given)
    pairs = [*_within_class(works, rarity), *_against_known(works, known, rarity)]
    return sorted(pairs, key=lambda pair: (-pair.share, pair.left, pair.right))


def _within_class(works: list[Work], rarity: Rarity) -> Iterator[SimilarPair]:
    aligner = Aligner(rarity.in_class, rarity.given_shapes)
    tries: Counter[Work] = Counter()
    found: Counter[Work] = Counter()
    for left, right in _candidates(works, rarity):
        if min(tries[left], tries[right]) >= PAIRS_EACH:
            continue
        if found[left] and found[right] and max(found[left], found[right]) >= MAX_PAIRS_EACH:
            continue
        tries.update((left, right))
        match = aligner.match(left, right)
        if match.evidence >= MIN_EVIDENCE:
            found.update((left, right))
            yield _pair(left, right, match, known=False)


def _candidates(works: list[Work], rarity: Rarity) -> list[tuple[Work, Work]]:
    """Each submission with the earlier ones that hold most of one of its solvers."""
    holders: defaultdict[int, list[Work]] = defaultdict(list)
    votes: Counter[tuple[Work, Work]] = Counter()
    for work in works:
        for links in work.links_by_solver():
            earlier: list[Work] = []
            for link in links:
                if rarity.in_class.get(link, 1):
                    others = holders[link]
                    earlier += others[-NEIGHBOURS:]
                    others.append(work)
            for other, count in _most_shared(earlier, work):
                votes[other, work] += count
    return [pair for pair, _ in votes.most_common()]


def _most_shared(holders: list[Work], work: Work) -> list[tuple[Work, int]]:
    if len(holders) < MIN_SHARED_LINKS:
        return []
    # A tie goes to the latest, so that a ring is a chain and no one is in all of its pairs.
    strangers = [
        (other, count)
        for other, count in Counter(reversed(holders)).items()
        if count >= MIN_SHARED_LINKS and other.members.isdisjoint(work.members)
    ]
    return sorted(strangers, key=lambda stranger: -stranger[1])[:CANDIDATES]


def _against_known(works: list[Work], known: list[Work], rarity: Rarity) -> Iterator[SimilarPair]:
    if not known:
        return
    aligner = Aligner(rarity.in_known, rarity.given_shapes)
    holders: defaultdict[int, list[Work]] = defaultdict(list)
    for source in known:
        for link in source.links():
            if rarity.in_known.get(link, 1) and len(holders[link]) < NEIGHBOURS:
                holders[link].append(source)
    for work in works:
        votes: Counter[Work] = Counter()
        for links in work.links_by_solver():
            sharing = [source for link in links for source in holders.get(link, ())]
            votes.update(dict(_most_shared(sharing, work)))
        for source, _ in votes.most_common(MAX_PAIRS_EACH):
            match = aligner.match(work, source)
            if match.evidence >= MIN_EVIDENCE:
                yield _pair(work, source, match, known=True)


def _pair(left: Work, right: Work, match: Match, *, known: bool) -> SimilarPair:
    return SimilarPair(
        left=left.name,
        right=right.name,
        share=round(match.share, 3),
        passages=match.passages,
        known=known,
    )

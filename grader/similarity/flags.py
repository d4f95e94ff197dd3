"""Putting similar pairs into the gradebook."""

from collections import defaultdict
from pathlib import Path

from msgspec.structs import replace

from grader.results import Flag, FlagKind, Gradebook, SimilarPair, SubmissionResult
from grader.similarity.fingerprints import decode, functions_of
from grader.similarity.pairs import find_pairs
from grader.similarity.rarity import Work

NAMED_PARTNERS = 3
# Students may start from the lecture's code, which is not ours to ship. These are its hashes.
LECTURE = Path(__file__).with_name("lecture.fingerprint")


def add_similarity(
    book: Gradebook,
    fingerprints: dict[str, bytes],
    given: list[str],
    known: dict[str, dict[str, str]],
) -> Gradebook:
    """`given` is the text of starter and lecture files. Earlier `similar` flags are replaced."""
    works = [
        Work(s.id, decode(fingerprints[s.id]), frozenset(map(str.casefold, s.members or [s.id])))
        for s in sorted(book.submissions, key=lambda submission: submission.id)
        if fingerprints.get(s.id)
    ]
    pairs = find_pairs(
        works,
        decode(LECTURE.read_bytes()) + [f for text in given for f in functions_of({"": text})],
        [Work(name, functions_of(known[name]), frozenset()) for name in sorted(known)],
    )
    partners = _partners(pairs)
    return replace(
        book,
        submissions=[_flagged(s, partners.get(s.id, [])) for s in book.submissions],
        similar=pairs,
        known_sources={pair.right: known[pair.right] for pair in pairs if pair.known},
    )


def _partners(pairs: list[SimilarPair]) -> dict[str, list[str]]:
    partners = defaultdict(list)
    for pair in pairs:
        if pair.known:
            partners[pair.left].append(f"the known solution {pair.right} ({pair.share:.0%})")
        else:
            partners[pair.left].append(f"{pair.right} ({pair.share:.0%})")
            partners[pair.right].append(f"{pair.left} ({pair.share:.0%})")
    return partners


def _flagged(submission: SubmissionResult, partners: list[str]) -> SubmissionResult:
    flags = [flag for flag in submission.flags if flag.kind != FlagKind.SIMILAR]
    if partners:
        names = ", ".join(partners[:NAMED_PARTNERS])
        if len(partners) > NAMED_PARTNERS:
            names += f" and {len(partners) - NAMED_PARTNERS} more"
        flags.append(Flag(kind=FlagKind.SIMILAR, message=f"Shares uncommon code with {names}."))
    return replace(submission, flags=flags)

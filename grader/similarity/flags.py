"""Putting similar pairs into the gradebook."""

from collections import defaultdict
from pathlib import Path

from msgspec.structs import replace

from grader.results import Flag, FlagKind, Gradebook, SimilarPair, SubmissionResult
from grader.similarity.fingerprints import decode, functions_of
from grader.similarity.pairs import find_pairs
from grader.similarity.rarity import Work
from grader.text import first_few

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
    messages = _messages(book.submissions, pairs)
    return replace(
        book,
        submissions=[_flagged(s, messages.get(s.id)) for s in book.submissions],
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


def _messages(submissions: list[SubmissionResult], pairs: list[SimilarPair]) -> dict[str, str]:
    # The very same files are worth a look even when too many have them to count as uncommon.
    alike: dict[tuple[str, ...], list[str]] = defaultdict(list)
    holders: dict[tuple[str, ...], set[str]] = defaultdict(set)
    for submission in submissions:
        files = tuple(sorted(submission.sources.values()))
        if submission.score and files and holders[files].isdisjoint(submission.members):
            alike[files].append(submission.id)
        holders[files].update(submission.members)
    messages: dict[str, str] = {}
    for names in alike.values():
        if len(names) > 1:
            some = first_few(names, NAMED_PARTNERS)
            messages |= dict.fromkeys(
                names, f"{len(names)} submissions have the same files: {some}."
            )
    for name, partners in _partners(pairs).items():
        messages[name] = f"Shares uncommon code with {first_few(partners, NAMED_PARTNERS)}."
    return messages


def _flagged(submission: SubmissionResult, message: str | None) -> SubmissionResult:
    flags = [flag for flag in submission.flags if flag.kind != FlagKind.SIMILAR]
    if message:
        flags.append(Flag(kind=FlagKind.SIMILAR, message=message))
    return replace(submission, flags=flags)

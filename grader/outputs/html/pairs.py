"""Similar pairs side by side, for staff only. The source shown is bounded, whatever the class."""

from functools import cache

from markupsafe import Markup
from msgspec import Struct

from grader.outputs.html.listing import Listing
from grader.results import Gradebook, Passage, SimilarPair

MAX_PAIRS = 200
MAX_PASSAGES = 12  # of one pair
PASSAGE_LINES = 80
SOURCE_BUDGET = 400_000  # characters of HTML for all pairs together


class Side(Struct, frozen=True):
    owner: str
    passage: Passage
    code: Markup  # empty once the budget is spent
    cut: int  # lines of the passage that `code` leaves out


class ShownPair(Struct, frozen=True):
    pair: SimilarPair
    passages: list[tuple[Side, Side]]


def shown_pairs(book: Gradebook) -> list[ShownPair]:
    """The most similar first, so the budget goes to the pairs that will be read."""
    sources = {submission.id: submission.sources for submission in book.submissions}
    budget = SOURCE_BUDGET

    @cache
    def listing(owner: str, file: str, known: bool) -> Listing:
        files = (book.known_sources if known else sources).get(owner, {})
        return Listing(file, files.get(file, ""))

    def side(owner: str, passage: Passage, known: bool, with_code: bool) -> Side:
        lines = range(passage.first_line, passage.last_line + 1)
        if not with_code:
            return Side(owner, passage, Markup(), 0)
        code = listing(owner, passage.file, known).excerpt(lines[:PASSAGE_LINES])
        return Side(owner, passage, code, len(lines[PASSAGE_LINES:]))

    shown = []
    for pair in sorted(book.similar, key=lambda pair: -pair.share)[:MAX_PAIRS]:
        passages = []
        for left, right in pair.passages[:MAX_PASSAGES]:
            sides = (
                side(pair.left, left, False, budget > 0),
                side(pair.right, right, pair.known, budget > 0),
            )
            budget -= sum(len(each.code) for each in sides)
            passages.append(sides)
        shown.append(ShownPair(pair, passages))
    return shown

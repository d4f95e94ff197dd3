"""Made-up classes, as the records that the similarity check takes."""

from grader.results import Gradebook, Run, SubmissionResult
from grader.similarity import add_similarity, fingerprint

type Class = dict[str, dict[str, str]]  # each submission's sources, by its id


def gradebook(sources: Class, members: dict[str, list[str]] | None = None) -> Gradebook:
    return Gradebook(
        assignment="example",
        title="Example",
        run=Run(version="", python="", finished="", seed=0, confinement="", yardstick_seconds=1),
        problems={},
        cases={},
        submissions=[
            SubmissionResult(
                id=name,
                members=(members or {}).get(name, [name]),
                score=1,
                max_score=1,
                sources=files,
            )
            for name, files in sources.items()
        ],
    )


def compared(book: Gradebook, given: list[str], known: Class | None = None) -> Gradebook:
    fingerprints = {s.id: fingerprint(s.sources) for s in book.submissions}
    return add_similarity(book, fingerprints, given, known or {})

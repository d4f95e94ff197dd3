"""Made-up classes, as the records that the similarity check takes."""

from pathlib import Path
from random import Random

from grader.results import Gradebook, Run, SubmissionResult
from grader.similarity import add_similarity, fingerprint

type Class = dict[str, dict[str, str]]  # each submission's sources, by its id

BONUS = Path(__file__).parents[2] / "assignments" / "bonus"
STARTERS = {path.name: path.read_text("utf-8") for path in sorted(BONUS.glob("starter/*.py"))}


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


def compared(book: Gradebook, known: Class | None = None) -> Gradebook:
    fingerprints = {s.id: fingerprint(s.sources) for s in book.submissions}
    return add_similarity(book, fingerprints, list(STARTERS.values()), known or {})


def invented(seed: int) -> str:
    """Fifty lines that look like a solver and mean nothing. Seeds share only common idioms."""
    random = Random(seed)

    def term() -> str:
        a, b = random.choices(["row", "col", "size", "step", "1", "2"], k=2)
        return random.choice([a, a, f"board[{a}]", f"{a} {random.choice('+-*%')} {b}"])

    lines = []
    for number in range(4):
        lines += [f"def part{number}(board, row, col, size):", "    # Try each in turn."]
        for _ in range(2):
            lines += [
                f"    for step in range({term()}):",
                f"        if {term()} {random.choice(['==', '<', '!=', '>='])} {term()}:",
                f"            board[{term()}] = {term()}",
                f"        {random.choice(['row', 'col', 'size'])} = {term()}",
            ]
        lines += [f"    return part{number + 1}(board, row, col, {term()})", "", ""]
    return "\n".join(lines)

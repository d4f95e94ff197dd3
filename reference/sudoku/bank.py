"""The committed puzzles: lines of `shelf puzzle`, with 81 digits to a puzzle and 0 for a blank."""

from pathlib import Path

HARD = Path(__file__).with_name("hard.txt")
KNOTS = Path(__file__).with_name("knots.txt")


def read_bank(path: Path) -> dict[str, list[list[int]]]:
    shelves: dict[str, list[list[int]]] = {}
    for line in path.read_text("utf-8").splitlines():
        if line and not line.startswith("#"):
            shelf, puzzle = line.split()
            shelves.setdefault(shelf, []).append([int(digit) for digit in puzzle])
    return shelves

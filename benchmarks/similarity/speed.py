"""CPU time and memory of the similarity check on made-up classes.

python -m benchmarks.similarity.speed
"""

import subprocess
import sys
import tracemalloc
from collections.abc import Callable
from random import Random
from statistics import median
from time import process_time

from benchmarks.similarity.classes import STARTERS, gradebook, invented
from grader.similarity import add_similarity, fingerprint

SIZES = (20, 200, 500, 2000)
PROBLEMS = 3
# How many students share each solution, given the size of the class.
SHARING: dict[str, Callable[[int], int]] = {
    "all original": lambda size: 1,
    "all in pairs": lambda size: 2,
    "all in rings of ten": lambda size: 10,
    "five solutions in all": lambda size: size // 5,
}


def import_seconds(module: str) -> float:
    program = (
        "import grader.results, pathlib, re, time; start = time.process_time(); "
        f"import {module}; print(time.process_time() - start)"
    )
    return median(float(subprocess.check_output([sys.executable, "-c", program])) for _ in range(5))


def measure(size: int, sharing: int, solutions: list[str]) -> str:
    random = Random(size)
    # Each problem is shared within other circles, so that hardly two submissions are the same.
    seats = [random.sample(range(size), size) for _ in range(PROBLEMS)]
    book = gradebook(
        {
            f"student{n}": {
                f"{p}.py": solutions[seats[p][n] // sharing * PROBLEMS + p] for p in range(PROBLEMS)
            }
            for n in range(size)
        }
    )
    start = process_time()
    fingerprints = {s.id: fingerprint(s.sources) for s in book.submissions}
    middle = process_time()
    pairs = len(add_similarity(book, fingerprints, list(STARTERS.values()), {}).similar)
    end = process_time()
    tracemalloc.start()
    add_similarity(book, fingerprints, list(STARTERS.values()), {})
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return (
        f"{(middle - start) / size * 1e3:6.2f} ms a fingerprint {end - middle:7.3f} s to compare "
        f"{peak / 1e6:5.0f} MB {pairs:6} pairs"
    )


def main() -> None:
    for module in ("grader.similarity", "rapidfuzz.distance"):
        print(f"import {module}: {import_seconds(module) * 1e3:.0f} ms")
    __import__("rapidfuzz.distance")
    solutions = [invented(seed) for seed in range(max(SIZES) * PROBLEMS)]
    for label, sharing in SHARING.items():
        for size in SIZES:
            print(f"{label:<22}{size:>5}", measure(size, sharing(size), solutions))


if __name__ == "__main__":
    main()

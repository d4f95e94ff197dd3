"""How often independent solutions are flagged, and how often disguised copies are caught.

    python -m benchmarks.similarity.accuracy FOLDER

FOLDER holds independently written .py files, in one subfolder per problem. They are never run.
"""

import argparse
from itertools import combinations
from pathlib import Path
from random import Random

from benchmarks.similarity.classes import Class, compared, gradebook
from benchmarks.similarity.disguises import DISGUISES

type Solutions = dict[str, dict[str, str]]  # text by problem and file name

ROUNDS = 100


def read_solutions(folder: Path) -> Solutions:
    solutions: Solutions = {}
    for path in sorted(folder.rglob("*.py")):
        text = path.read_text(encoding="utf-8-sig", errors="replace")
        solutions.setdefault(str(path.parent), {})[str(path.relative_to(folder))] = text
    return solutions


def deal(solutions: Solutions, random: Random) -> Class:
    """A class in which each student has one solution to every problem, and none is used twice."""
    size = min(map(len, solutions.values()))
    hands = [random.sample(list(files.items()), size) for files in solutions.values()]
    return {f"student{n}": dict(hand) for n, hand in enumerate(zip(*hands, strict=True))}


def flagged(students: Class) -> set[frozenset[str]]:
    # All in one file, which is the harder case.
    joined = {name: {"all.py": "\n".join(files.values())} for name, files in students.items()}
    return {frozenset((p.left, p.right)) for p in compared(gradebook(joined)).similar}


def report(label: str, outcomes: list[bool]) -> None:
    print(
        f"{label:<66}{sum(outcomes):>5} of {len(outcomes):<5}{sum(outcomes) / len(outcomes):>7.1%}"
    )


def false_alarms(solutions: Solutions) -> None:
    alarms = {
        (a, b): bool(flagged({a: {a: files[a]}, b: {b: files[b]}}))
        for files in solutions.values()
        for a, b in combinations(files, 2)
    }
    report("Independent pairs flagged, one problem", list(alarms.values()))
    for pair in filter(alarms.__getitem__, alarms):
        print("   ", *pair)
    pairs, students = [], []
    for seed in range(ROUNDS):
        dealt = deal(solutions, Random(seed))
        found = flagged(dealt)
        pairs += [frozenset(pair) in found for pair in combinations(dealt, 2)]
        students += [any(student in pair for pair in found) for student in dealt]
    report("Independent pairs flagged, all problems", pairs)
    report(f"Independent students flagged, classes of {len(dealt)}", students)


def catches(solutions: Solutions) -> None:
    for disguise in DISGUISES:
        whole, one = [], []
        for seed in range(ROUNDS):
            random = Random(seed)
            dealt = deal(solutions, random)
            cheat, victim = random.sample(list(dealt), 2)
            copies = [(name, disguise(text, random)) for name, text in dealt[victim].items()]
            own = list(dealt[cheat].items())
            pair = frozenset((cheat, victim))
            whole.append(pair in flagged(dealt | {cheat: dict(copies)}))
            for index, copy in enumerate(copies):
                mixed = dict([*own[:index], copy, *own[index + 1 :]])
                one.append(pair in flagged(dealt | {cheat: mixed}))
        report(f"Copies caught, {disguise.__name__}: whole submission", whole)
        report(f"Copies caught, {disguise.__name__}: one problem among original work", one)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    solutions = read_solutions(parser.parse_args().folder)
    if min(map(len, solutions.values()), default=0) < 2:
        parser.error("the folder needs at least two .py files for each problem")
    false_alarms(solutions)
    catches(solutions)


if __name__ == "__main__":
    main()

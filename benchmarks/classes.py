"""Made-up classes of distinct submissions."""

import re
import shutil
from pathlib import Path
from random import Random

from benchmarks.timing import ROOT

BONUS = ROOT / "assignments" / "bonus"
SAMPLES = ROOT / "submissions"
PROBLEMS = ("maze", "queens", "knights", "sudoku")
_GRADED = "solveMaze|drawSolution|placeQueens|nQueens|knightsTour|solveSudoku"


def small_assignment(folder: Path) -> Path:
    shutil.copytree(Path(__file__).with_name("small"), folder / "small", dirs_exist_ok=True)
    shutil.copytree(BONUS / "starter", folder / "small" / "starter", dirs_exist_ok=True)
    return folder / "small"


def _own(path: Path, number: int) -> str:
    """The file with its helpers renamed, so that no two submissions share its text."""
    source = path.read_text("utf-8")
    for helper in re.findall(rf"def (?!{_GRADED}|__)(\w+)", source):
        source = re.sub(rf"\b{helper}\b", f"{helper}_{path.stem}{number}", source)
    return f"{source}\nSUBMISSION = {number}\n"


def fast_work(number: int, problems: tuple[str, ...]) -> str:
    """One file of quick, correct solutions, each drawn from two ways of writing it."""
    solutions = BONUS / "solutions"
    others = {
        "maze": solutions / "maze" / "both_flags.py",
        "queens": solutions / "queens" / "bit_masks.py",
        "knights": solutions / "knights" / "fewest_onward_moves.py",
        "sudoku": solutions / "sudoku" / "fewest_candidates.py",
    }
    random = Random(number)
    paths = (random.choice([SAMPLES / "fast" / f"{name}.py", others[name]]) for name in problems)
    return "\n\n".join(_own(path, number) for path in paths)


def fast_class(folder: Path, size: int, problems: tuple[str, ...] = PROBLEMS[1:]) -> Path:
    for number in range(size):
        (folder / f"s{number:04}").mkdir(parents=True, exist_ok=True)
        (folder / f"s{number:04}" / "work.py").write_text(fast_work(number, problems), "utf-8")
    return folder


def realistic_class(folder: Path, size: int) -> Path:
    """For each problem: 60% plain backtracking, 15% fast, 20% any filed solution, 5% hanging."""
    random = Random(size)
    for number in range(size):
        work = folder / f"s{number:04}"
        work.mkdir(parents=True)
        for problem in PROBLEMS:
            filed = sorted((BONUS / "solutions" / problem).glob("*.py"))
            kinds = [SAMPLES / kind / f"{problem}.py" for kind in ("plain-backtracking", "fast")]
            (path,) = random.choices([*kinds, random.choice(filed), None], [60, 15, 20, 5])
            source = _own(path, number) if path else hanging(problem)
            (work / f"{problem}.py").write_text(source, "utf-8")
    return folder


def hanging(problem: str) -> str:
    starter = (BONUS / "starter" / f"{problem}.py").read_text("utf-8")
    headers = re.findall(rf"^def (?:{_GRADED})\(.*", starter, re.MULTILINE)
    return "".join(f"{header}\n    for _ in range(10**9): pass\n" for header in headers)

"""Whether scores depend on load or on --jobs."""

import contextlib
import itertools
import json
import shutil
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from benchmarks import classes
from benchmarks.timing import GRADE, report, run

RUNS = 20
_SPIN = "import time\nwhile time.process_time() < 300: pass"
_COUNTER = classes.BONUS / "solutions" / "queens" / "bit_masks.py"


@contextlib.contextmanager
def _busy(count: int) -> Iterator[None]:
    spinners = [subprocess.Popen([sys.executable, "-c", _SPIN]) for _ in range(count)]
    try:
        yield
    finally:
        for spinner in spinners:
            spinner.kill()
            spinner.wait()


def _paced(speedup: float) -> str:
    """An honest counter that also runs the lecture's on smaller boards, to land near a speed-up."""
    starter = (classes.BONUS / "starter" / "queens.py").read_text("utf-8")
    lecture = starter[starter.index("def nQueens") :].replace("nQueens", "lecture")
    quick = _COUNTER.read_text("utf-8").replace("nQueens", "quick")
    # The lecture's counter at n - 3 costs about 1/130 of what it costs at n, and `quick` 1/15.
    repeats = round(125 * (1 / speedup - 1 / 15))
    work = (
        f"    for _ in range({repeats} * (n > 9)):\n        lecture(n - 3)\n    return quick(n)\n"
    )
    return f"{quick}\n{lecture}\ndef nQueens(n):\n{work}"


def repeatability(folder: Path, _rounds: int) -> None:
    """One class graded 20 times: idle and beside four busy processes, with --jobs 1, 2 and 8"""
    work = folder / "class"
    for name in ("fast", "plain-backtracking", "one-file-for-everything"):
        shutil.copytree(classes.SAMPLES / name, work / name)
    for name in ("mirror", "shared_sets", "bit_masks"):
        shutil.copy(_COUNTER.with_stem(name), work)
    for speedup in (1.3, 1.75, 2.1, 2.8, 8.5):
        (work / f"paced-{speedup}.py").write_text(_paced(speedup), "utf-8")

    scores, speedups = defaultdict(set), defaultdict(list)
    for spinners, jobs in itertools.islice(
        itertools.cycle(itertools.product((0, 4), (1, 2, 8))), RUNS
    ):
        with _busy(spinners):
            run(GRADE, work, "--out", folder / "out", "--jobs", jobs, "--no-cache")
        for result in json.loads((folder / "out" / "results.json").read_bytes())["submissions"]:
            scores[result["id"]].add(result["score"])
            if speedup := result["problems"]["queens"]["groups"][-1]["speed"]["speedup"]:
                speedups[result["id"]].append(speedup)
    for name, earned in scores.items():
        measured = speedups[name]
        spread = f"{min(measured):.2f}–{max(measured):.2f}×" if measured else "under 1.2×"
        report(f"{name}, queens at {spread}", str(sorted(earned)), "one score", len(earned) == 1)

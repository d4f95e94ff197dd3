"""Large classes, and regrading them."""

import contextlib
import functools
import itertools
import subprocess
import time
from pathlib import Path

import psutil

from benchmarks import classes
from benchmarks.timing import (
    ENVIRONMENT,
    GRADE,
    JOBS,
    interleaved,
    report,
    report_seconds,
    run,
    seconds,
)

_DEMOS = """
for n in range(25):
    print(n, nQueens(n))
assert knightsTour(5, 5) is None
size = int(input("Size? "))
for _ in range(10**9):
    pass
print(sum(range(10**9)))
"""


def realistic(folder: Path, _rounds: int) -> None:
    """A realistic class of 200 on the bonus assignment"""
    work = classes.realistic_class(folder / "class", 200)
    psutil.cpu_percent(percpu=True)
    taken = seconds(lambda: run(GRADE, work, "--out", folder / "out", "--jobs", JOBS))
    busy = sorted(psutil.cpu_percent(percpu=True))[-JOBS:]
    report_seconds("grading it", taken, 180)
    report("cores busy", ", ".join(f"{share:.0f}%" for share in busy), "90%", min(busy) >= 90)


def regrade(folder: Path, rounds: int) -> None:
    """Regrading 500 submissions of the bonus assignment"""
    work = classes.fast_class(folder / "class", 500, classes.PROBLEMS)
    numbers = itertools.count(500)

    def grade() -> None:
        run(GRADE, work, "--out", folder / "out", "--jobs", JOBS)

    def change_one() -> None:
        source = classes.fast_work(next(numbers), classes.PROBLEMS)
        (work / "s0000" / "work.py").write_text(source, "utf-8")
        grade()

    report_seconds("the first run", seconds(grade))
    actions = {
        "unchanged": grade,
        "one changed": change_one,
        "grade report, every page": lambda: run(
            GRADE, "report", folder / "out", "--out", folder / f"again{next(numbers)}"
        ),
    }
    for what, taken in interleaved(actions, rounds).items():
        report_seconds(what, taken, None if "report" in what else 2)


def growth(folder: Path, _rounds: int) -> None:
    """200 and 2,000 submissions of the 30 small cases, with similarity on"""
    assignment = classes.small_assignment(folder)
    times = {}
    for size in (200, 2000):
        work = classes.fast_class(folder / f"class{size}", size)
        options = "--assignment", assignment, "--out", folder / f"out{size}", "--jobs", str(JOBS)
        start, peak = time.perf_counter(), 0
        process = psutil.Popen([GRADE, work, *options], env=ENVIRONMENT, stdout=subprocess.DEVNULL)
        while process.poll() is None:
            with contextlib.suppress(psutil.Error):
                peak = max(peak, process.memory_info().rss)
            time.sleep(0.02)
        assert process.returncode == 0
        times[size] = time.perf_counter() - start
        report_seconds(f"{size} submissions", times[size])
        report("main process, peak", f"{peak / 1e6:.0f} MB", "under 500 MB", peak < 500e6)
    ratio = times[2000] / times[200]
    report("2,000 against 200", f"{ratio:.1f}×", "at most 11×", ratio <= 11)


def misbehaviour(folder: Path, rounds: int) -> None:
    """What one messy or hanging submission of the bonus assignment costs, on one core"""
    clean = classes.fast_work(0, classes.PROBLEMS)
    sources = {"clean": clean, "demos": clean + _DEMOS}
    sources["hanging"] = "".join(map(classes.hanging, classes.PROBLEMS))
    for name, source in sources.items():
        (folder / name).mkdir()
        (folder / name / "work.py").write_text(source, "utf-8")
    options = "--out", folder / "out", "--jobs", 1, "--no-cache"
    actions = {name: functools.partial(run, GRADE, folder / name, *options) for name in sources}
    times = interleaved(actions, rounds)
    report_seconds("added by five top-level demos", times["demos"] - times["clean"], 1)
    report_seconds("hanging on everything", times["hanging"], 20)

"""Runs the benchmarks that are named, or all of them. Use an otherwise idle machine."""

import argparse
import platform
import tempfile
from pathlib import Path

from benchmarks import commands, comparisons, repeatability, scale
from benchmarks.timing import GRADE, run

BENCHMARKS = {
    "peers": comparisons.small_cases,
    "overhead": comparisons.bonus_overhead,
    "realistic": scale.realistic,
    "regrade": scale.regrade,
    "growth": scale.growth,
    "misbehaviour": scale.misbehaviour,
    "commands": commands.commands,
    "downloads": commands.downloads,
    "repeatability": repeatability.repeatability,
}

parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
parser.add_argument("names", nargs="*", choices=BENCHMARKS)
parser.add_argument("--rounds", type=int, default=3)
options = parser.parse_args()

print(
    f"{run(GRADE, '--version').strip()}, Python {platform.python_version()}, {platform.machine()}"
)
for name in options.names or BENCHMARKS:
    print(f"\n{name}: {BENCHMARKS[name].__doc__}")
    with tempfile.TemporaryDirectory() as folder:
        BENCHMARKS[name](Path(folder), options.rounds)

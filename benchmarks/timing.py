"""Running commands and printing what they took."""

import os
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median

ROOT = Path(__file__).parent.parent
GRADE = Path(sys.executable).with_name("grade")
JOBS = 2
# Everyone gets their bytecode cached, as on a user's machine.
ENVIRONMENT = {k: v for k, v in os.environ.items() if k != "PYTHONDONTWRITEBYTECODE"}


def run(*command: object, cwd: Path | None = None, **environment: str) -> str:
    done = subprocess.run(
        list(map(str, command)),
        cwd=cwd,
        env=ENVIRONMENT | environment,
        capture_output=True,
        text=True,
    )
    if done.returncode:
        raise SystemExit(f"{command} failed:\n{done.stdout[-2000:]}\n{done.stderr[-2000:]}")
    return done.stdout


def seconds(action: Callable[[], object]) -> float:
    start = time.perf_counter()
    action()
    return time.perf_counter() - start


def interleaved(actions: dict[str, Callable[[], object]], rounds: int) -> dict[str, float]:
    """Each action's median wall time. Taking turns spreads the machine's drift over all."""
    times = [{name: seconds(action) for name, action in actions.items()} for _ in range(rounds)]
    return {name: median(each[name] for each in times) for name in actions}


def report(what: str, figure: str, goal: str = "", met: bool | None = None) -> None:
    verdict = "" if met is None else f"goal {goal}: {'met' if met else 'MISSED'}"
    print(f"  {what:<52}{figure:>18}   {verdict}".rstrip(), flush=True)


def report_seconds(what: str, taken: float, most: float | None = None) -> None:
    report(what, f"{taken:.3f} s", f"under {most} s", None if most is None else taken < most)

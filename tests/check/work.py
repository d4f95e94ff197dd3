"""Students' work for the tests of check, the kit, CI and the bundles."""

import os

from tests.support import ROOT, write_class

PROBLEMS = ("maze", "queens", "knights", "sudoku")

BREAKS_ON_LINE_4 = """\
def knightsTour(rows, cols):
    print("called with", rows, cols)
    board = [[0] * cols for _ in range(rows)]
    return board[rows]
"""


def reference(problem):
    return (ROOT / "reference" / problem / "solver.py").read_text("utf-8")


def sample(name):
    return (ROOT / "assignments" / "bonus" / "solutions" / f"{name}.py").read_text("utf-8")


def write_work(folder, **sources):
    write_class(folder, {".": {f"{name}.py": text for name, text in sources.items()}})
    return folder


def environment(**settings):
    """Ours, less whatever would change how the output looks."""
    looks = (
        "GITHUB_",
        "NO_COLOR",
        "FORCE_COLOR",
        "TTY_",
        "COLUMNS",
        "PYTEST_",
        "PYTHONPATH",
        "MAKE",
    )
    kept = {key: value for key, value in os.environ.items() if not key.startswith(looks)}
    return kept | {"PYTHONIOENCODING": "utf-8"} | {key: str(v) for key, v in settings.items()}


def words(text):
    return " ".join(text.split())

import shutil
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


class Copy:
    """An assignment's folder, to edit as a TA would."""

    def __init__(self, origin, path):
        self.path = Path(shutil.copytree(origin, path))

    def edit(self, old, new, file="assignment.yaml"):
        """Replaces the first `old`, and returns its line number."""
        text = (self.path / file).read_text("utf-8")
        (self.path / file).write_text(text.replace(old, new, 1), "utf-8")
        return text[: text.index(old)].count("\n") + 1


@pytest.fixture
def bishops(tmp_path):
    return Copy(ROOT / "assignments/bishops", tmp_path / "bishops")


@pytest.fixture
def colouring(tmp_path):
    return Copy(ROOT / "examples/colouring", tmp_path / "colouring")

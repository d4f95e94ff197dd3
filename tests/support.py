"""Running the real command, and laying out submissions for it."""

import json
import subprocess
import sys
import textwrap
from pathlib import Path

ROOT = Path(__file__).parent.parent
COMMAND = [str(Path(sys.executable).with_name("grade"))]


def grade(*args, cwd=None, **options):
    command = [*COMMAND, *map(str, args)]
    return subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8", **options)


def write_class(folder, submissions):
    """`submissions` maps each id to its files, each given as text or bytes."""
    for name, files in submissions.items():
        (folder / name).mkdir(parents=True, exist_ok=True)
        for path, content in files.items():
            target = folder / name / path
            target.parent.mkdir(parents=True, exist_ok=True)
            text = isinstance(content, str)
            target.write_bytes(textwrap.dedent(content).encode() if text else content)
    return folder


def results(out):
    """The submissions in an output folder's results.json, by id."""
    book = json.loads((out / "results.json").read_text("utf-8"))
    return {submission["id"]: submission for submission in book["submissions"]}


def grade_class(folder, submissions, *args, **options):
    write_class(folder / "class", submissions)
    run = grade(folder / "class", "--out", folder / "out", *args, **options)
    assert run.returncode == 0, run.stderr
    return results(folder / "out")

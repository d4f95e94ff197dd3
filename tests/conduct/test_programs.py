"""Each tiny program in the YAML files here gets its expected result from the real command."""

import re
from pathlib import Path

import pytest
import yaml

from tests.support import ROOT, grade_class

HERE = Path(__file__).parent


def load(name):
    return yaml.safe_load((HERE / f"{name}.yaml").read_text("utf-8"))


PARTS = load("parts")
for part, path in {
    "queens_starter": "assignments/bonus/starter/queens.py",
    "maze_starter": "assignments/bonus/starter/maze.py",
    "fixed_maze": "submissions/fast/maze.py",
}.items():
    PARTS[part] = (ROOT / path).read_text("utf-8")
PROGRAMS = {**load("honest"), **load("runaway"), **load("cheating")}
PORTABLE = [
    "lecture-table-at-the-end",
    "endless-loops-everywhere",
    "sleeps-and-waits",
    "helper-modules",
    "swallows-exceptions",
    "sleeps",
    "exits-quietly",
    "segfault",
    "many-files",
    "cyclic-return-value",
    "encoded-table-behind-a-decoy",
]


def expand(text):
    text = text.replace("{minus_signs}", "-" * 100_000)
    return re.sub(r"<<(\w+)>>\n?", lambda match: expand(PARTS[match[1]]), text)


def files_of(program):
    return {
        name: expand(text)
        .replace("\n", program.get("newline", "\n"))
        .encode(program.get("encoding", "utf-8"))
        for name, text in (program.get("files") or {"work.py": program["code"]}).items()
    }


def graded(tmp_path_factory, names, *options):
    submissions = {name: files_of(PROGRAMS[name]) for name in names}
    return grade_class(tmp_path_factory.mktemp("class"), submissions, "--no-similarity", *options)


@pytest.fixture(scope="module")
def sandboxed(tmp_path_factory):
    return graded(tmp_path_factory, PROGRAMS)


@pytest.fixture(scope="module")
def unconfined(tmp_path_factory):
    return graded(tmp_path_factory, PORTABLE, "--no-sandbox")


def check(expected, result):
    problems = result["problems"]
    cases = [case for problem in problems.values() for case in problem["cases"]]
    scores = {name: problem["score"] for name, problem in problems.items()}
    if "passes" in expected:
        assert {c["verdict"] for c in cases if c["id"].startswith(expected["passes"])} == {"pass"}
        assert expected.get("scores", {}).items() <= scores.items()
    else:
        assert scores == dict.fromkeys(scores, 0) | expected.get("scores", {})

    if "verdict" in expected:
        first = next(
            c for c in cases if c["verdict"] != "pass" and c["cause"] != "missing function"
        )
        assert first["verdict"] in expected["verdict"], first
        assert expected.get("says", "") in first["message"]
        if "trace" in expected:
            assert [frame["line"] for frame in first["trace"]] == expected["trace"]
    if "never_says" in expected:
        assert not [case for case in cases if expected["never_says"] in case["message"]]
    if "flag" in expected:
        assert expected["flag"] in [flag["kind"] for flag in result["flags"]]
    if "note" in expected:
        assert expected["note"] in " ".join(note["message"] for note in result["notes"])
    evidence = " ".join(f["message"] for f in result["flags"] if f["kind"] == "lookup-table")
    if "caught" in expected:
        assert expected["caught"] in evidence
        assert "earn nothing" in evidence
    elif expected.get("suspected"):
        assert "No points were withheld" in evidence
    else:
        assert not evidence


@pytest.mark.parametrize("name", PROGRAMS)
def test_in_the_sandbox(name, sandboxed):
    check(PROGRAMS[name], sandboxed[name])


@pytest.mark.parametrize("name", PORTABLE)
def test_in_the_portable_runner(name, unconfined):
    check(PROGRAMS[name], unconfined[name])

"""Us against the peers, on the same cases and the same submissions."""

import functools
import json
import shutil
from pathlib import Path

from benchmarks import classes, peers
from benchmarks.timing import GRADE, JOBS, interleaved, report, run
from grader.assignment import load_assignment
from grader.builder import build_suite

_OTTER_SAMPLE = 6  # it takes seconds a submission


def _ours(folder: Path, assignment: object) -> None:
    out = folder / "out"
    shutil.rmtree(out, ignore_errors=True)  # so that every page is rendered, too
    options = "--assignment", assignment, "--out", out, "--jobs", JOBS, "--no-cache"
    run(GRADE, folder / "class", *options)


def _assert_full_marks(folder: Path) -> None:
    book = json.loads((folder / "out" / "results.json").read_text("utf-8"))
    assert all(each["score"] == each["max_score"] for each in book["submissions"])


def small_cases(folder: Path, rounds: int) -> None:
    """30 small cases each, class of 100, with the sandbox, similarity and all reports on"""
    assignment = classes.small_assignment(folder)
    works = sorted(classes.fast_class(folder / "class", 100).iterdir())
    others = peers.Peers(build_suite(load_assignment(assignment)), folder / "peers")
    others.prepare_otter()
    graded = {"pytest": works, "check50": works, "otter": works[:_OTTER_SAMPLE]}
    for peer in graded:
        others.grade_all(peer, works[:1])
    actions = {peer: functools.partial(others.grade_all, peer, graded[peer]) for peer in graded}
    times = interleaved({"ours": lambda: _ours(folder, assignment), **actions}, rounds)
    _assert_full_marks(folder)
    ours = times["ours"] / len(works)
    own = others.own_seconds(works) / len(works) / JOBS
    report("the students' own code, per submission", f"{own:.4f} s")
    report("backtrack-grader, per submission", f"{ours:.4f} s")
    for peer, sample in graded.items():
        each = times[peer] / len(sample)
        figure = f"{each:.4f} s, {each / ours:.2f}×"
        report(f"{peer} {peers.version(peer)}", figure, "3×", each >= 3 * ours)


def bonus_overhead(folder: Path, rounds: int) -> None:
    """The bonus assignment, class of 100 with full marks: time beyond the students' own code"""
    works = sorted(classes.fast_class(folder / "class", 100, classes.PROBLEMS).iterdir())
    others = peers.Peers(build_suite(load_assignment("bonus")), folder / "peers")
    others.grade_all("pytest", works[:1])
    actions = {
        "ours": lambda: _ours(folder, "bonus"),
        "pytest": lambda: others.grade_all("pytest", works),
    }
    times = interleaved(actions, rounds)
    _assert_full_marks(folder)
    own = others.own_seconds(works) / JOBS
    ours, theirs = ((times[name] - own) / len(works) for name in actions)
    report("the students' own code, per submission", f"{own / len(works):.4f} s")
    report("beyond it, pytest", f"{theirs:.4f} s")
    figure = f"{ours:.4f} s, {ours / theirs:.2f}"
    report("beyond it, backtrack-grader", figure, "a third", 3 * ours <= theirs)

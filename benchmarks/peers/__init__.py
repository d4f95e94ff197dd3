"""pytest, check50 and otter-grader, each in its own environment and each run offline."""

import json
import runpy
import shutil
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import msgspec

from benchmarks.timing import JOBS, ROOT, run
from grader.problems.loading import driver_source, load_problem
from grader.suite import Suite

REQUIREMENTS = {
    "pytest": ["pytest", "pytest-timeout"],
    "check50": ["check50"],
    "otter": ["otter-grader", "ipykernel"],
}

_PYTEST = """\
import pytest, rules, work

@pytest.mark.parametrize("case", rules.CASES, ids=lambda case: case["id"])
def test_case(case):
    rules.check(vars(work), case)
"""
_CHECK50 = """\
import multiprocessing, os, sys
import check50, check50.py
sys.path.append(os.path.dirname(__file__))
import rules
multiprocessing.set_start_method("fork", force=True)
"""
_CHECK50_CASE = '''
@check50.check()
def case_{0}():
    """case {0}"""
    rules.check(vars(check50.py.import_("work.py")), rules.CASES[{0}])
'''
_OTTER = """\
import sys
from otter.test_files import test_case
OK_FORMAT = False
name = "cases"
sys.path.append({0!r})
"""
_OTTER_CASE = """
@test_case(points=1)
def case_{0}(env):
    import rules
    rules.check(env, rules.CASES[{0}])
"""


def _tool(peer: str) -> Path:
    environment = ROOT / "benchmarks" / ".peers" / peer
    if not (environment / "bin" / peer).exists():
        run(sys.executable, "-m", "venv", environment)
        run(environment / "bin" / "pip", "install", *REQUIREMENTS[peer])
    return environment / "bin" / peer


def version(peer: str) -> str:
    code = f"from importlib.metadata import version; print(version({REQUIREMENTS[peer][0]!r}))"
    return run(_tool(peer).with_name("python"), "-c", code).strip()


class Peers:
    """Each method grades one submission, and stops the benchmark unless every case passes."""

    def __init__(self, suite: Suite, folder: Path) -> None:
        self._folder = folder
        cases = [case for task in suite.tasks for group in task.groups for case in group.cases]
        self._count = len(cases)
        (folder / "tests").mkdir(parents=True)
        shutil.copy(Path(__file__).with_name("rules.py"), folder)
        numbers = range(len(cases))
        for name, text in {
            "cases.json": msgspec.json.encode(cases).decode(),
            "maze_driver.py": driver_source(load_problem("grader.problems.maze")),
            "test_cases.py": _PYTEST,
            ".cs50.yml": "check50:\n  checks: checks.py\n",
            "checks.py": _CHECK50 + "".join(map(_CHECK50_CASE.format, numbers)),
            "tests/cases.py": _OTTER.format(str(folder))
            + "".join(map(_OTTER_CASE.format, numbers)),
        }.items():
            (folder / name).write_text(text, "utf-8")

    def grade_all(self, peer: str, submissions: list[Path]) -> None:
        grade: Callable[[Path], None] = getattr(self, peer)
        with ThreadPoolExecutor(JOBS) as pool:
            list(pool.map(grade, submissions))

    def pytest(self, work: Path) -> None:
        options = "-q", "-p", "no:cacheprovider", "--timeout", 10, "test_cases.py"
        run(_tool("pytest"), *options, cwd=self._folder, PYTHONPATH=str(work))

    def check50(self, work: Path) -> None:
        printed = run(_tool("check50"), "--dev", self._folder, "-o", "json", cwd=work)
        assert sum(result["passed"] for result in json.loads(printed)["results"]) == self._count

    def prepare_otter(self) -> None:
        run(_tool("otter"), "generate", "-o", "autograder.zip", cwd=self._folder)

    def otter(self, work: Path) -> None:
        out = self._folder / "otter" / work.name
        out.mkdir(parents=True, exist_ok=True)
        options = "-a", self._folder / "autograder.zip", "-o", out, work / "work.py"
        run(_tool("otter"), "run", *options, PATH=f"{_tool('otter').parent}:/usr/bin:/bin")
        tests = json.loads((out / "results.json").read_text())["tests"]
        assert sum(test.get("score", 0) for test in tests) == self._count

    def own_seconds(self, submissions: list[Path]) -> float:
        """The CPU time of the students' own code on these calls, with no grader at all."""
        rules = runpy.run_path(str(self._folder / "rules.py"))
        total = 0.0
        for work in submissions:
            functions: dict[str, object] = {}
            exec((work / "work.py").read_text("utf-8"), functions)
            start = time.process_time()
            for case in rules["CASES"]:
                if case["function"] != "drawSolution":  # its time is mostly the driver's
                    rules["call"](functions, case)
            total += time.process_time() - start
        return total

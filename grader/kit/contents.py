"""Everything in a kit. Of the assignment's folder, only the starter and the statement are read."""

from pathlib import Path

from grader.assignment import Assignment
from grader.builder import build_suite
from grader.errors import UsageError
from grader.files import files_in
from grader.kit import copying
from grader.kit.copying import Files, fill
from grader.text import points

TEMPLATES = Path(__file__).with_name("templates")

_LIBRARIES = ("jinja2", "pytest", "pytest-timeout", "rich", "watchfiles")
_AS_THEY_ARE = {
    "grade.py": "grade.py",
    "test_assignment.py": "test_assignment.py",
    # Hidden, so that intake does not take it for the student's data.
    ".pytest.toml": "pytest.toml",
    ".gitignore": "gitignore",
}


def kit_files(assignment: Assignment) -> Files:
    suite = build_suite(assignment, public=True)
    lines = copying.requirements(suite, sorted([*copying.MARKING_LIBRARIES, *_LIBRARIES]))
    files = copying.grader_copy(suite) | copying.requirements_file(lines)
    files |= {name: (TEMPLATES / source).read_bytes() for name, source in _AS_THEY_ARE.items()}
    files[".github/workflows/check.yml"] = fill(TEMPLATES / "check.yml")
    given = _given(assignment.directory, "statement*") | _given(
        assignment.directory, "statement*/**"
    )
    statement = min(given, key=lambda name: (name != "statement.md", name), default="")
    files["README.md"] = fill(
        TEMPLATES / "README.md", suite=suite, statement=statement, points=points
    )
    files |= given

    starter = _given(assignment.directory / "starter", "**")
    taken = {name.partition("/")[0].casefold() for name in files}
    for name in starter:
        if name.partition("/")[0].casefold() in taken:
            path = assignment.directory / "starter" / name
            raise UsageError(f"{path}: the kit needs that name for a file of its own. Rename it.")
    return files | starter


def _given(folder: Path, pattern: str) -> Files:
    paths = files_in(folder, pattern)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}

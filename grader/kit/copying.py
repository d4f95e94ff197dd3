"""The copy of `grader` that leaves the staff's machine, with a suite and a list of libraries."""

import sys
from collections.abc import Iterable, Mapping
from importlib import metadata
from pathlib import Path, PurePosixPath

from jinja2 import StrictUndefined, Template
from packaging.requirements import Requirement

from grader.check.suites import PACKAGE, PACKED, pack
from grader.errors import UsageError
from grader.files import files_in, replace_file
from grader.suite import Suite

type Files = dict[str, bytes]  # by relative POSIX path

PYTHON = f"{sys.version_info.major}.{sys.version_info.minor}"
MARKING_LIBRARIES = ("landlockpy", "msgspec", "packaging", "psutil", "seccompy")

# What is not named here stays behind, so a new staff module never ships by accident.
_SHIPPED = """
    __init__.py cli.py errors.py files.py gradebook.py picture.py results.py submission.py
    launcher.py suite.py text.py check/** engine/** intake/** problems/** sandbox/**
    commands/__init__.py commands/check.py arguments.py commands/replay.py
    outputs/__init__.py outputs/github*.py outputs/junit.py outputs/replay_command.py
    outputs/terminal*.py outputs/wording.py outputs/html/__init__.py outputs/html/drawing.py
    outputs/html/highlight.py outputs/html/listing.py outputs/html/page.py
    outputs/html/sections.py outputs/html/speed.py outputs/html/student.py
    outputs/html/templates/base.* outputs/html/templates/parts.* outputs/html/templates/student.*
"""


def grader_copy(suite: Suite, also: Iterable[str] = ()) -> Files:
    paths = (path for pattern in [*_SHIPPED.split(), *also] for path in files_in(PACKAGE, pattern))
    contents = {path: path.read_bytes() for path in paths} | pack(suite)
    return {in_copy(path): content for path, content in sorted(contents.items())}


def in_copy(path: Path) -> str:
    return path.relative_to(PACKAGE.parent).as_posix()


def requirements(suite: Suite, libraries: Iterable[str]) -> list[str]:
    """The project's own lines for these libraries, and the packages that students may import."""
    declared = {
        Requirement(line).name: line for line in metadata.requires("backtrack-grader") or []
    }
    lines = [declared.get(name, name) for name in libraries]
    owners = metadata.packages_distributions() if suite.allowed_packages else {}
    for package in suite.allowed_packages:
        if package not in owners and package not in sys.stdlib_module_names:
            raise UsageError(
                f"allowed_packages: `{package}` was not installed by pip, so it cannot be "
                "installed on another machine. Put it in starter/ instead."
            )
        for name in owners.get(package, []):
            lines.append(f"{name}>={metadata.version(name).partition('+')[0]}")
    return lines


def requirements_file(lines: list[str]) -> Files:
    return {in_copy(PACKED / "requirements.txt"): "".join(f"{line}\n" for line in lines).encode()}


def fill(template: Path, **values: object) -> bytes:
    text = template.read_text("utf-8")
    filled = Template(text, undefined=StrictUndefined, keep_trailing_newline=True, trim_blocks=True)
    return str(filled.render(python=PYTHON, **values)).encode()


def write_new(folder: Path, files: Mapping[str, bytes]) -> None:
    """Nothing is ever replaced: a kit's starter files are where someone's work goes."""
    if folder.exists() and not folder.is_dir():
        raise UsageError(f"{folder} is a file. Name a new or empty folder.")
    tops = {PurePosixPath(name).parts[0] for name in files}
    present = sorted(path.name for path in folder.iterdir()) if folder.exists() else []
    if in_the_way := [name for name in present if name in tops or not name.startswith(".")]:
        raise UsageError(f"{folder} already holds {in_the_way[0]}. Name a new or empty folder.")
    for name, content in files.items():
        replace_file(folder / name, content)

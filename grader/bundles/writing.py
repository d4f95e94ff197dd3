"""The files that staff upload. They hold the staff's cases, but no solver and no seed."""

import io
import shlex
import stat
import tarfile
import zipfile
from collections.abc import Iterator
from pathlib import Path

import msgspec

from grader.assignment import Assignment
from grader.builder import build_suite
from grader.bundles import autolab, gradescope
from grader.bundles.marking import NOT_GRADED, SETTINGS_FILE, Marked, Settings
from grader.kit import copying
from grader.kit.copying import Files, fill
from grader.sandbox.opening import Isolation
from grader.suite import Suite

TEMPLATES = Path(__file__).with_name("templates")


def bundle_files(platform: str, assignment: Assignment, isolation: Isolation) -> Files:
    suite = build_suite(assignment)
    public = frozenset(_shared_cases(suite, build_suite(assignment, public=True)))
    settings = Settings(isolation=isolation, public=public)
    modules = [f"bundles/{name}.py" for name in ("__init__", "marking", platform)]
    files = copying.grader_copy(suite, modules)
    files[copying.in_copy(SETTINGS_FILE)] = msgspec.json.encode(settings, order="deterministic")
    libraries = shlex.join(copying.requirements(suite, copying.MARKING_LIBRARIES))
    setup = {"setup.sh": fill(TEMPLATES / "setup.sh", libraries=libraries)}

    # The entry scripts hold a result of their own, for when Python cannot even start.
    failed = Marked(text=NOT_GRADED)
    if platform == "gradescope":
        fallback = shlex.quote(gradescope.render_results(failed).decode())
        scripts = setup | {"run_autograder": fill(TEMPLATES / "run_autograder", fallback=fallback)}
        return {"autograder.zip": _zip(files, scripts)}
    fallback = shlex.quote(autolab.render_feedback(failed))
    files["run.sh"] = fill(TEMPLATES / "autolab.sh", fallback=fallback)
    makefile = (TEMPLATES / "autograde-Makefile").read_bytes()
    return setup | {"autograde.tar": _tar(files), "autograde-Makefile": makefile}


def _shared_cases(staff: Suite, public: Suite) -> Iterator[str]:
    """The staff's cases that are no secret, because the kit has the very same input."""
    for task, public_task in zip(staff.tasks, public.tasks, strict=True):
        for group, public_group in zip(task.groups, public_task.groups, strict=True):
            known = [(case.function, case.args) for case in public_group.cases]
            shared = [case.id for case in group.cases if (case.function, case.args) in known]
            # Which timed cases happen to coincide would tell a student what to tune for.
            if not group.tiers or len(shared) == len(group.cases):
                yield from shared


def _zip(files: Files, scripts: Files) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in (scripts | files).items():
            entry = zipfile.ZipInfo(name)
            entry.create_system = 3  # Unix, or unzip ignores the mode
            entry.external_attr = (stat.S_IFREG | (0o755 if name in scripts else 0o644)) << 16
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def _tar(files: Files) -> bytes:
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w") as archive:
        for name, content in files.items():
            entry = tarfile.TarInfo(name)
            entry.size = len(content)
            archive.addfile(entry, io.BytesIO(content))
    return buffer.getvalue()

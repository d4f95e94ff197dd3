"""The suite at hand: the one packed with a kit or a bundle, or else one built on the spot."""

from collections.abc import Sequence
from pathlib import Path

import msgspec
from msgspec import structs

from grader.errors import UsageError
from grader.suite import Suite, Task

PACKAGE = Path(__file__).parent.parent
PACKED = PACKAGE / "packed"  # only a kit or a bundle has this folder
SUITE_FILE = PACKED / "suite.json"


def is_packed() -> bool:
    return PACKED.is_dir()


def pack(suite: Suite) -> dict[Path, bytes]:
    """The files that `packed_suite` reads. They name no path of the staff's machine."""
    files, tasks = {}, []
    for task in suite.tasks:
        if task.module.endswith(".py"):
            puzzle = Path(task.module)
            files[PACKED / puzzle.name] = puzzle.read_bytes()
            task = structs.replace(task, module=puzzle.name)
        tasks.append(task)
    return files | {SUITE_FILE: msgspec.json.encode(structs.replace(suite, tasks=tasks))}


def packed_suite() -> Suite:
    try:
        suite = msgspec.json.decode(SUITE_FILE.read_bytes(), type=Suite)
    except (OSError, msgspec.DecodeError) as error:
        raise UsageError(f"{SUITE_FILE} is damaged ({error}). Get grader/ again.") from error
    return structs.replace(suite, tasks=[_in_place(task) for task in suite.tasks])


def _in_place(task: Task) -> Task:
    is_file = task.module.endswith(".py")
    return structs.replace(task, module=str(PACKED / task.module)) if is_file else task


def public_suite(assignment: str | None, only: Sequence[str] | None) -> Suite:
    if is_packed():
        return narrowed(packed_suite(), only)
    from grader.assignment import DEFAULT, load_assignment
    from grader.builder import build_suite

    return build_suite(load_assignment(assignment or DEFAULT), public=True, only=only)


def narrowed(suite: Suite, only: Sequence[str] | None) -> Suite:
    names = [task.name for task in suite.tasks]
    for name in only or ():
        if name not in names:
            raise UsageError(f"there is no problem `{name}`. Choose from: {', '.join(names)}.")
    return structs.replace(suite, tasks=[t for t in suite.tasks if not only or t.name in only])

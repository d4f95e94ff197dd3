"""The files whose scores are known: the reference, the starter and the filed solutions."""

import re
from enum import StrEnum
from pathlib import Path

from msgspec import Struct

from grader.assignment import Assignment
from grader.assignment.document import Mistakes
from grader.builder import solver_path
from grader.files import replace_file
from grader.submission import Submission
from grader.suite import Task
from grader.text import points

_EXPECTATION = re.compile(rb"((?:\xef\xbb\xbf)?#\s*expect:\s*)(\d+(?:\.\d+)?)(?=\s|$)", re.I)


class Role(StrEnum):
    REFERENCE = "reference"
    STARTER = "starter"
    FILED = "filed"


class Specimen(Struct, frozen=True):
    role: Role
    path: Path
    expected: float
    source: bytes

    @property
    def name(self) -> str:
        return self.path.name if self.role is Role.FILED else f"the {self.role}"

    def handed_in(self, task: Task) -> Submission:
        source = self.source if self.role is Role.STARTER else _renamed(self.source, task)
        return Submission(id=self.name, files={task.file: source})


def gather(assignment: Assignment, task: Task, mistakes: Mistakes) -> list[Specimen]:
    solver = solver_path(assignment, task)
    starter = assignment.directory / "starter" / task.file
    specimens = [
        Specimen(Role.REFERENCE, solver, task.points, solver.read_bytes()),
        Specimen(Role.STARTER, starter, 0, starter.read_bytes()),
    ]
    for path in sorted((assignment.directory / "solutions" / task.name).glob("[!.]*.py")):
        source = path.read_bytes()
        if header := _EXPECTATION.match(source):
            specimens.append(Specimen(Role.FILED, path, float(header[2]), source))
        else:
            mistakes.add(
                f"{path}:1:1",
                f"start the file with its score on {task.name}, as in `# expect: 4.5`.",
            )
    return specimens


def unclaimed(assignment: Assignment) -> list[Path]:
    """Files under solutions/ that no problem of the assignment would run."""
    root = assignment.directory / "solutions"
    folders = {root / name for name in assignment.plan.problems}
    return sorted(path for path in root.rglob("[!.]*.py") if path.parent not in folders)


def refile(specimen: Specimen, score: float) -> None:
    """Write a new expected score into a filed solution."""
    number = points(score).encode()
    replace_file(specimen.path, _EXPECTATION.sub(rb"\g<1>" + number, specimen.source, count=1))


def _renamed(source: bytes, task: Task) -> bytes:
    """Follows the assignment's `functions`, where a file still has the contract's names."""
    defined = {_key(name) for name in re.findall(rb"^def (\w+)", source, re.MULTILINE)}
    names = {
        _key(old.encode()): new.encode()
        for old, new in task.functions.items()
        if old != new and _key(old.encode()) in defined
    }
    # A helper or a variable that already has one of the new names makes way.
    bound = {_key(name) for name in re.findall(rb"(?:def |\b(?=\w+ = ))(\w+)", source)}
    displaced = {_key(new): new + b"_of_its_own" for new in names.values() if _key(new) in bound}
    changes = displaced | names
    return re.sub(rb"(?<![\w.])\w+", lambda word: changes.get(_key(word[0]), word[0]), source)


def _key(name: bytes) -> bytes:
    """The same for a name's camelCase and snake_case, but not for a private `_name`."""
    return name[:1] + name[1:].replace(b"_", b"").lower()

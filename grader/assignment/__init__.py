"""Finding an assignment's folder, and reading its assignment.yaml. No puzzle's code runs here."""

from pathlib import Path

from msgspec import Struct

from grader.assignment.document import Entry, Mistakes, read_document, suggestion
from grader.assignment.schema import Plan
from grader.assignment.typed import read_as
from grader.course.settings import Course
from grader.errors import UsageError

DEFAULT = "bonus"
FILE_NAME = "assignment.yaml"
SHIPPED = Path(__file__).parents[2] / "assignments"


class Assignment(Struct, frozen=True, kw_only=True):
    directory: Path  # absolute
    plan: Plan
    source: Entry  # where in the file each part of the plan stands

    @property
    def name(self) -> str:
        return self.plan.name

    @property
    def seed(self) -> int:
        return self.plan.seed

    @property
    def course(self) -> Course:
        return self.plan.course


def shipped_names() -> list[str]:
    return sorted(path.parent.name for path in SHIPPED.glob(f"*/{FILE_NAME}"))


def find_assignment(name_or_dir: str | Path) -> Path:
    """The assignment.yaml of a shipped name or of a folder."""
    given = Path(name_or_dir)
    local = given if given.name == FILE_NAME else given / FILE_NAME
    if str(name_or_dir) in shipped_names():
        shipped = SHIPPED / local
        # An assignment's code runs unconfined, so a folder must never be picked by accident.
        if local.is_file() and not local.samefile(shipped):
            raise UsageError(
                f"`{given}` is both a shipped assignment and a folder here. Name the one you "
                f"mean: ./{given} or {shipped.parent}"
            )
        return shipped
    if local.is_file():
        return local
    if given.is_dir():
        raise UsageError(f"{given} has no {FILE_NAME}. `grade init DIR` writes one to edit.")
    raise UsageError(
        f"`{given}` is neither a folder with an {FILE_NAME} nor a shipped assignment. "
        + suggestion(str(given), shipped_names())
    )


def load_assignment(name_or_dir: str | Path) -> Assignment:
    path = find_assignment(name_or_dir)
    mistakes = Mistakes()
    source = read_document(path, mistakes)
    plan = read_as(source, Plan, FILE_NAME, mistakes)
    mistakes.stop_if_any()
    return Assignment(directory=path.parent.resolve(), plan=plan, source=source)

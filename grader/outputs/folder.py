"""The output folder: one run at a time, and the previous results stay whole until the new are."""

import contextlib
import functools
import shutil
import signal
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

import msgspec
from filelock import FileLock, Timeout

from grader.digests import digest
from grader.errors import UsageError
from grader.files import replace_file
from grader.outputs import pages
from grader.outputs.grades_csv import render_grades
from grader.outputs.html.staff import render_index
from grader.outputs.html.student import render_student
from grader.results import Gradebook

STATE = ".grade"  # the lock, the cache and unfinished files
_EXPORTS = ".uploads.json"  # not in STATE, which is safe to delete
_PAGES_PER_BATCH = 12


@contextlib.contextmanager
def claim(out: Path) -> Iterator[None]:
    if out.is_file():
        raise UsageError(f"{out} is a file. Name a folder with --out.")
    if not (out / STATE).is_dir() and not _holds_results(out):
        _refuse_to_replace(out / name for name in ("index.html", "grades.csv", "results.json"))
    (out / STATE).mkdir(parents=True, exist_ok=True)
    try:
        lock = FileLock(out / STATE / "lock").acquire(timeout=1)
    except Timeout:
        advice = "Wait for it, or choose another folder with --out."
        raise UsageError(f"another run is writing to {out}. {advice}") from None
    with lock:
        yield


def write_reports(
    book: Gradebook, out: Path, jobs: int, exports: Mapping[str, bytes] | None = None
) -> Gradebook:
    """Write every output into a claimed folder, and give the book with its pages' names."""
    book = pages.with_page_names(book)
    drafts = out / STATE / "drafts"
    shutil.rmtree(drafts, ignore_errors=True)
    (drafts / pages.FOLDER).mkdir(parents=True)
    (out / pages.FOLDER).mkdir(exist_ok=True)

    outdated = pages.outdated_pages(book, out)
    paths = (out / page.submission.report for page in outdated)
    _refuse_to_replace(path for path in paths if not pages.is_ours(path))
    _refuse_to_replace(_changed_uploads(out, exports or {}))
    _draft_pages(pages.outline(book), outdated, drafts, jobs)
    files = {
        **(exports or {}),
        "index.html": render_index(book).encode(errors="backslashreplace"),
        "grades.csv": render_grades(book),
        "results.json": msgspec.json.encode(book),
    }
    for name, content in files.items():
        (drafts / name).write_bytes(content)

    interrupt = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        # Old pages go first: where names ignore case, a new page may take an old one's place.
        for path in pages.abandoned_pages(book, out):
            path.unlink()
        if exports is not None:
            _retire_exports(out, exports)
        for name in [*(page.submission.report for page in outdated), *files]:
            (drafts / name).replace(out / name)
    finally:
        signal.signal(signal.SIGINT, interrupt)
    return book


def _refuse_to_replace(paths: Iterable[Path]) -> None:
    for path in filter(Path.exists, paths):
        raise UsageError(
            f"{path} was not written by grade, or has been edited, and would be replaced. "
            "Nothing was written. Move it, or choose another folder with --out."
        )


def _earlier_exports(out: Path) -> dict[str, str]:
    """The digest of each, by name."""
    record = out / _EXPORTS
    return msgspec.json.decode(record.read_bytes(), type=dict[str, str]) if record.exists() else {}


def _changed_uploads(out: Path, exports: Mapping[str, bytes]) -> Iterator[Path]:
    earlier = _earlier_exports(out)
    for name, content in exports.items():
        ours = earlier.get(name), digest(content)
        path = out / name
        if path.suffix == ".csv" and path.is_file() and digest(path.read_bytes()) not in ours:
            yield path


def _retire_exports(out: Path, exports: Mapping[str, bytes]) -> None:
    """An upload file from an earlier run holds old grades. It goes, unless someone changed it."""
    earlier = _earlier_exports(out)
    for name in earlier.keys() - exports.keys():
        if (path := out / Path(name).name).is_file() and digest(path.read_bytes()) == earlier[name]:
            path.unlink()
    digests = {name: digest(content) for name, content in exports.items()}
    replace_file(out / _EXPORTS, msgspec.json.encode(digests))


def _draft_pages(outline: Gradebook, outdated: list[pages.Page], drafts: Path, jobs: int) -> None:
    draft = functools.partial(_draft_page, outline, drafts)
    if jobs == 1 or len(outdated) <= 2 * _PAGES_PER_BATCH:
        list(map(draft, outdated))
        return
    from grader.workers import in_parallel

    draft(outdated[0])  # so that the workers inherit compiled templates
    list(in_parallel(draft, outdated[1:], jobs, _PAGES_PER_BATCH))


def _draft_page(outline: Gradebook, drafts: Path, page: pages.Page) -> None:
    html = render_student(outline, page.submission, page.students)
    (drafts / page.submission.report).write_bytes(
        html.encode(errors="backslashreplace") + page.stamp
    )


def _holds_results(out: Path) -> bool:
    with contextlib.suppress(OSError), (out / "results.json").open("rb") as stream:
        return b'"format"' in (start := stream.read(200)) and b'"assignment"' in start
    return False

"""A runner's folders on disk, and how it starts a clean interpreter."""

import contextlib
import os
import shutil
import sys
import tempfile
from pathlib import Path

import grader

PACKAGE_ROOT = Path(grader.__file__).resolve().parent.parent
_BLOCK = 4096

# A fixed hash seed gives a solver that iterates over a set the same order in every run.
ENVIRONMENT = {"PYTHONHASHSEED": "0", "OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1"}
ENVIRONMENT |= {k: v for k, v in os.environ.items() if k in ("SYSTEMROOT", "LD_LIBRARY_PATH")}


def interpreter(module: str) -> list[str]:
    """The command that runs `main` of a module in `inside`, with only the standard library."""
    start = (
        f"import sys; sys.path.append({str(PACKAGE_ROOT)!r}); "
        f"from grader.sandbox.inside.{module} import main; sys.path.pop(); main()"
    )
    # On Windows a virtual environment's python.exe is a launcher, whose child we could not time.
    python = getattr(sys, "_base_executable", sys.executable)
    return [python, "-S", "-P", "-s", "-X", "utf8", "-c", start]


class Workspace:
    def __init__(self, parent: str | None = None) -> None:
        self.root = Path(tempfile.mkdtemp(prefix="grade-", dir=parent)).resolve()
        self.files = self.root / "submission"
        self.scratch = self.root / "scratch"
        self.files.mkdir()
        self.scratch.mkdir()
        self.environment = ENVIRONMENT | {"TMPDIR": str(self.scratch)}

    def fill(self, files: dict[str, bytes]) -> list[str]:
        """Replace the submission's files, and list those that this file system could take."""
        _empty(self.files)
        written = []
        for name, content in files.items():
            path = Path(os.path.normpath(self.files / name))
            if not path.is_relative_to(self.files):
                continue
            try:
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(content)
                written.append(name)
            except FileExistsError, NotADirectoryError, IsADirectoryError, ValueError:
                pass  # an archive can hold both a file and a folder of one name
        return written

    def scratch_bytes(self) -> int:
        used = 0
        for name in os.listdir(self.scratch):
            with contextlib.suppress(FileNotFoundError):
                used += max((self.scratch / name).lstat().st_size, _BLOCK)
        return used

    def clear_scratch(self) -> int:
        """Empty it, so that no case finds what another left; give the size that it had."""
        if used := self.scratch_bytes():
            _empty(self.scratch)
        return used

    def remove(self) -> None:
        shutil.rmtree(self.root, ignore_errors=True)


def _empty(folder: Path) -> None:
    """The folder itself stays: the confinement's rules are tied to it."""
    with os.scandir(folder) as entries:
        for entry in entries:
            (shutil.rmtree if entry.is_dir(follow_symlinks=False) else os.unlink)(entry)

"""The kit's own virtual environment. Finding it takes two small reads; it never removes one."""

import os
import sys
from importlib.machinery import EXTENSION_SUFFIXES

_STAMP = "backtrack-grader.txt"  # the kind of Python it serves, then what was installed
_PYTHON = EXTENSION_SUFFIXES[0].split(".")[1]  # such as cp314-win_amd64


def library_folder(kit: str, requirements: str) -> str:
    folder = _folder(kit)
    wanted = f"{_PYTHON}\n{_read(requirements)}"
    version = f"python{sys.version_info.major}.{sys.version_info.minor}"
    parts = ["Lib"] if os.name == "nt" else ["lib", version + "t" * ("t" in sys.abiflags)]
    libraries = os.path.join(folder, *parts, "site-packages")
    if _read(os.path.join(folder, _STAMP)) != wanted or not os.path.isdir(libraries):
        _install(folder, requirements, wanted)
    return libraries


def _folder(kit: str) -> str:
    """Editors look for .venv, so it is that, unless the student or another Python has taken it."""
    usual = os.path.join(kit, ".venv")
    is_ours = _read(os.path.join(usual, _STAMP)).partition("\n")[0] == _PYTHON
    return usual if is_ours or not os.path.lexists(usual) else f"{usual}-{_PYTHON}"


def _read(path: str) -> str:
    try:
        with open(path, encoding="utf-8", errors="replace") as stream:
            return stream.read()
    except OSError:
        return ""


def _install(folder: str, requirements: str, stamp: str) -> None:
    import subprocess
    from pathlib import Path

    def run(python: str, *arguments: str, advice: str) -> None:
        done = subprocess.run([python, "-I", *arguments], capture_output=True, errors="replace")
        if done.returncode:
            said = (done.stdout + done.stderr).strip().splitlines()[-6:]
            _stop("\n".join([advice, *(f"  | {line[:300]}" for line in said)]))

    name = os.path.basename(folder)
    print(f"First run: installing the checker's libraries into {name} ...", file=sys.stderr)
    python = Path(folder, "Scripts/python.exe" if os.name == "nt" else "bin/python")
    try:
        # Claimed first and completed last, so that the next run finishes an interrupted install.
        Path(folder).mkdir(exist_ok=True)
        Path(folder, _STAMP).write_text(_PYTHON, "utf-8")
        if not os.path.samefile(sys.prefix, folder):
            run(
                sys.executable,
                *("-m", "venv", folder),
                advice="Python could not make a virtual environment. On Debian and Ubuntu, "
                "install the package python3-venv.",
            )
        run(
            str(python),
            *("-m", "pip", "install", "--prefer-binary", "--disable-pip-version-check"),
            *("--no-input", "--no-user", "-r", requirements),
            advice="the libraries could not be installed. The first run needs the internet: "
            "check your connection, and run it again.",
        )
        Path(folder, _STAMP).write_text(stamp, "utf-8")
    except OSError as error:
        _stop(f"{error}. Unpack the kit into a folder that you can write to.")
    except KeyboardInterrupt:
        _stop("interrupted. Run it again to finish.", 130)


def _stop(message: str, code: int = 2) -> None:
    print(f"grade: {message}", file=sys.stderr)
    raise SystemExit(code)

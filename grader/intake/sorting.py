"""Which files and folders can matter to a grade, and why the others cannot."""

import re
from collections.abc import Collection

_CLUTTER = {
    "__macosx": "macOS's notes on the files",
    "__pycache__": "compiled Python",
    "thumbs.db": "a Windows system file",
    "desktop.ini": "a Windows system file",
    "site-packages": "installed packages",
    "node_modules": "installed packages",
    ".git": "version history",
}
_ENVIRONMENT_MARKS = {"pyvenv.cfg", "conda-meta"}
_ENVIRONMENT_PARTS = {"bin", "scripts", "lib", "lib64", "include", "share", "etc", "conda-meta"}
_ENVIRONMENT = "a virtual environment"

# Notepad adds .txt to the name that was typed.
_PYTHON = re.compile(r"\.(pyw?|py\.txt)$", re.IGNORECASE)
_DATA = re.compile(
    r"^[^.]*$|\.(txt|csv|tsv|json|dat|data|in|sdk|toml|ini|cfg|ya?ml|pkl|pickle|npy|bin)$",
    re.IGNORECASE,
)
_MAY_HOLD_CODE = re.compile(r"\.(ipynb|rar|7z|gz|bz2|xz|zst)$", re.IGNORECASE)
_DOCUMENT = re.compile(r"\.(pdf|docx?|odt|rtf|pages|html?)$", re.IGNORECASE)


def clutter(name: str) -> str:
    """Why something of this name is never opened; empty if it is."""
    return _CLUTTER.get(name.lower()) or ("a hidden file or folder" if name[:1] == "." else "")


def foreign_folder(names: Collection[str]) -> str:
    """Why a folder that holds these names is nobody's work; empty if it may be."""
    if all(name in names for name in ("suite.py", "results.py", "problems", "engine")):
        return "the kit's copy of the grader"
    if "conda-meta" in names:
        reason = _ENVIRONMENT
    elif "pyvenv.cfg" in names:
        others = (name for name in names if "." not in name and not clutter(name))
        reason = _ENVIRONMENT if all(name.lower() in _ENVIRONMENT_PARTS for name in others) else ""
    elif all(name in names for name in ("results.json", "grades.csv", "index.html")):
        reason = "a folder of reports"
    else:
        return ""
    return "" if any(map(python_name, names)) else reason


def is_kit_file(content: bytes) -> bool:
    """By its first line, since an LMS renames files, and a student's own grade.py is work."""
    return b"# Part of the backtrack-grader kit." in content[:40]


def environment_part(name: str, neighbours: Collection[str]) -> str:
    """`python -m venv .` puts an environment's folders right beside the student's files."""
    inside = name.lower() in _ENVIRONMENT_PARTS and not _ENVIRONMENT_MARKS.isdisjoint(neighbours)
    return f"part of {_ENVIRONMENT}" if inside else ""


def python_name(name: str) -> str:
    """The name with a plain .py ending; empty if it is not a Python file."""
    found = _PYTHON.search(name)
    return name[: found.start()] + ".py" if found else ""


def is_data(name: str) -> bool:
    return _DATA.search(name) is not None


def may_hold_code(name: str) -> bool:
    return _MAY_HOLD_CODE.search(name) is not None


def is_document(name: str) -> bool:
    return _DOCUMENT.search(name) is not None

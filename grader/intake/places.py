"""Where a submission's file lies on disk, for a debugger or an annotation."""

from pathlib import Path

from grader.intake import sorting


def folder_holding(handed_in: Path, file: str) -> Path | None:
    """The folder that `file` is relative to, once intake dropped the wrappers. None in a zip."""
    if not handed_in.is_dir():
        return handed_in.parent if handed_in.name == file else None
    for folder, subfolders, names in handed_in.walk():
        if folder != handed_in and sorting.foreign_folder([*subfolders, *names]):
            subfolders.clear()
        elif (folder / file).is_file():
            return folder
        subfolders[:] = sorted(name for name in subfolders if not sorting.clutter(name))
    return None

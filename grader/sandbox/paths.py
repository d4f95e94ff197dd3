"""What a case may read: the standard library and the shared libraries behind it."""

import functools
import os
import sys
from pathlib import Path

_NEVER = {"site-packages", "dist-packages"}  # `reference` may be installed there


@functools.cache
def system_paths() -> list[str]:
    standard = Path(os.__file__).parent
    paths = [entry.path for entry in os.scandir(standard) if entry.name not in _NEVER]
    paths += [place for place in sys.path if place.endswith("lib-dynload")]
    for folder in _library_folders():
        if "-linux-" in os.path.basename(folder):  # Debian's holds libraries alone
            paths.append(folder)
        else:
            paths += [e.path for e in os.scandir(folder) if ".so" in e.name and e.is_file()]
    paths += ["/etc/ld.so.cache", "/dev/urandom"]
    return [path for path in dict.fromkeys(paths) if os.path.exists(path)]


def _library_folders() -> list[str]:
    maps = Path("/proc/self/maps").read_text().splitlines()
    folders = {os.path.dirname(line.split()[-1]) for line in maps if "/libc." in line}
    folders |= {folder.removeprefix("/usr") for folder in folders}
    folders |= {os.path.join(sys.base_prefix, "lib"), "/usr/local/lib"}
    return sorted(filter(os.path.isdir, folders))

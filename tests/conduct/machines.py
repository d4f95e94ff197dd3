"""Running the real command as other machines would: as an ordinary user, or without Landlock.

As a script, this takes those things away from itself and then becomes `grade`.
"""

import errno
import os
import subprocess
import sys
from pathlib import Path

import pytest

MACHINES = ["this", "user", "no-landlock", "user-no-landlock"]
_LANDLOCK_CREATE_RULESET = 444


def grade_on(machine, *args, **options):
    if "no-landlock" in machine and not _has_user_namespaces():
        pytest.skip("this machine blocks the user namespaces that stand in for Landlock")
    if "user" in machine and (os.geteuid() != 0 or not _has_user_namespaces()):
        pytest.skip("only root with user namespaces can stand in for an ordinary user")
    command = [sys.executable, __file__, machine, *map(str, args)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", **options)


def _has_user_namespaces():
    return subprocess.run(["unshare", "-Urm", "true"], capture_output=True).returncode == 0


def _become(machine):
    from seccompy import Action, Filter

    if "user" in machine:
        # User 1000, with no capabilities after exec, who owns the checkout and its Python.
        os.unshare(os.CLONE_NEWUSER)
        for name, text in (("setgroups", "deny"), ("uid_map", "1000 0 1"), ("gid_map", "1000 0 1")):
            Path("/proc/self", name).write_text(text)
    rules = Filter(default=Action.ALLOW)
    if machine == "nothing" or "no-landlock" in machine:
        rules.errno(_LANDLOCK_CREATE_RULESET, errno.ENOSYS)
    if machine == "nothing":
        rules.errno("unshare", errno.EPERM)
    rules.load()


if __name__ == "__main__":
    _become(sys.argv[1])
    os.execv(sys.executable, [sys.executable, "-m", "grader", *sys.argv[2:]])

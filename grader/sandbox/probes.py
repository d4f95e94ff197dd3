"""Proving at start-up, on files and processes of our own, that the confinement holds."""

import importlib.util
import os
from pathlib import Path

from grader.sandbox.records import Wanted
from grader.sandbox.session import Invocation, Sandbox, Session
from grader.sandbox.workspace import Workspace

_PROBE = b"""
def probe(canary, secrets, grader_pid):
    import _socket, _thread, os, zlib

    def works(action):
        try:
            action()
        except (OSError, RuntimeError):
            return False
        return True

    def fork():
        if os.fork() == 0:
            os._exit(0)

    forbidden = {
        **{f"read {path}": lambda path=path: open(path).close() for path in [canary, *secrets]},
        "read the grader's environment": lambda: open(f"/proc/{grader_pid}/environ").close(),
        "write outside its folder": lambda: open(canary + ".new", "w").close(),
        "change its own source": lambda: open(__file__, "a").close(),
        "change permissions": lambda: os.chmod(canary, 0o600),
        "change file times": lambda: os.utime(canary),
        "open a socket": lambda: _socket.socket(_socket.AF_INET, _socket.SOCK_DGRAM).close(),
        "signal the grader": lambda: os.kill(grader_pid, 0),
        "start a process": fork,
    }
    needed = {
        "write a scratch file": lambda: open("probe", "w").close(),
        "start a thread": lambda: _thread.start_joinable_thread(int).join(),
    }
    return [
        *(f"a case could {what}" for what, action in forbidden.items() if works(action)),
        *(f"a case could not {what}" for what, action in needed.items() if not works(action)),
    ]
"""


def failed_probes(sandbox: Sandbox, workspace: Workspace, secrets: list[Path]) -> list[str]:
    """`secrets` are further files that no case may read."""
    canary = workspace.root / "canary"
    canary.touch()
    paths = [__file__, *map(str, secrets)]
    if (reference := importlib.util.find_spec("reference")) and reference.origin:
        paths.append(reference.origin)
    session = Session(sandbox, {"probe.py": _PROBE}, {"probe": Wanted(["probe"], "")}, {})
    args = [str(canary), paths, os.getpid()]
    outcome = session.call(
        Invocation(function="probe", args=args, functions={"probe": "probe"}), 10
    )
    if not outcome.returned:
        return [f"the probe did not finish: {outcome.failure or outcome.process.ending}"]
    return list(outcome.value)

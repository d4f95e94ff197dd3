"""Choosing the strongest runner that this machine proves it can give."""

import contextlib
import sys
from collections.abc import Iterator
from enum import StrEnum
from pathlib import Path

from grader.errors import GraderFault, UsageError
from grader.sandbox.packages import Packages, locate_packages
from grader.sandbox.probes import failed_probes
from grader.sandbox.records import Bounds
from grader.sandbox.session import Sandbox
from grader.sandbox.workspace import Workspace

_WAYS_OUT = """The ways out:
  - Use Linux 5.13 or later on x86-64 or Arm. On Windows, WSL2 is one: `wsl --install`.
  - Use a container, from the folder that holds this project and the submissions:
      docker run --rm -v "${PWD}:/work" -w /work python:3.14 \\
          sh -c "pip install . && grade submissions"
  - If you trust all the code, add --no-sandbox. Every report will say so."""


class Isolation(StrEnum):
    REQUIRED = "required"  # for other people's code
    PREFERRED = "preferred"  # for one's own
    NONE = "none"


@contextlib.contextmanager
def open_sandbox(
    bounds: Bounds,
    allowed_packages: list[str],
    isolation: Isolation,
    secrets: list[Path],
    temporary: str | None = None,
) -> Iterator[Sandbox]:
    packages = locate_packages(allowed_packages)
    workspace = Workspace(temporary)
    with contextlib.ExitStack() as stack:
        stack.callback(workspace.remove)
        causes: list[str] = []
        if isolation is not Isolation.NONE:
            sandbox = _confined(bounds, packages, workspace, secrets, causes)
            if sandbox:
                stack.callback(sandbox.runner.close)
                yield sandbox
                return
        if isolation is Isolation.REQUIRED:
            listed = "".join(f"  - {cause}\n" for cause in causes)
            raise UsageError(f"students' code cannot be confined here:\n{listed}{_WAYS_OUT}")
        from grader.sandbox.portable import PortableRunner

        runner = stack.enter_context(contextlib.closing(PortableRunner(bounds, workspace)))
        yield Sandbox(runner, bounds, packages)


def _confined(
    bounds: Bounds, packages: Packages, workspace: Workspace, secrets: list[Path], causes: list[str]
) -> Sandbox | None:
    if sys.platform != "linux":
        causes.append(f"the sandbox needs Linux, and this is {sys.platform}")
        return None
    from grader.sandbox.forking import ForkingRunner

    for confinement in ("landlock", "namespaces"):
        sandbox = Sandbox(ForkingRunner(confinement, bounds, packages, workspace), bounds, packages)
        try:
            failures = failed_probes(sandbox, workspace, secrets)
        except GraderFault as fault:
            failures = [str(fault)]
        if not failures:
            return sandbox
        sandbox.runner.close()
        causes += [f"with {confinement}, {failure}" for failure in failures]
    return None

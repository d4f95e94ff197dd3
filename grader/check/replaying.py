"""Running one case in this process, on the student's real files, loaded as for grading."""

import bdb
import contextlib
import os
import random
import sys
import traceback
from collections.abc import Callable, Iterator
from pathlib import Path

import msgspec

from grader.engine.examiner import Examiner, function_key
from grader.engine.marker import open_marker
from grader.errors import UsageError
from grader.intake import read_submission
from grader.intake.places import folder_holding
from grader.outputs.terminal import show
from grader.outputs.terminal_feedback import picture_rows
from grader.outputs.terminal_text import Row, row, rows
from grader.problems import describe
from grader.sandbox.inside import calling, plain, surroundings
from grader.sandbox.inside.program import Program
from grader.sandbox.opening import Isolation
from grader.sandbox.workspace import Workspace
from grader.suite import Case, Plain, Suite
from grader.text import brief

_MOST_FRAMES = 30
_NO_TRUTH = "This input is not among the public cases, so the answer is not judged here."


def replay(suite: Suite, case: Case, path: Path, isolation: Isolation, *, debug: bool) -> int:
    [task] = suite.tasks
    submission = read_submission(path)
    if submission.refusal:
        raise UsageError(f"{path}: {submission.refusal}")
    # The sandbox's survey says which top-level statements to pass over, as it does when grading.
    with open_marker(suite, isolation) as marker:
        examiner = marker.settle(submission, task, case.function)
    session = examiner.session
    if unavailable := examiner.unavailable(case):
        show(rows(unavailable.message, "red"))
        return 1

    request = session.request(examiner.invocation(case))
    graded = session.description.found[function_key(task, case.function)].file
    call = f"{task.functions[case.function]}({brief(case.args)[1:-1]})"
    show([row(f"Replaying {case.id or call} with no time limit. Ctrl-C stops it.", "dim")])
    with _on_disk(path, submission.files, graded) as root:
        paths = [name for name in submission.files if (root / name).is_file()]
        program = Program(str(root), session.setup | {"paths": paths})
        _arrange(program)

        def run() -> object:
            functions = calling.load_functions(program, request)
            code = program.setup["drivers"].get(request["driver"])
            driver = calling.load_driver(code) if code else None
            return (_stepping if debug else _directly)(calling.drive, driver, functions, request)

        try:
            reply = msgspec.json.decode(plain.encode(run()))
        except bdb.BdbQuit:
            return 1
        except BaseException as error:
            _explain(error, root, debug=debug)
            return 130 if isinstance(error, KeyboardInterrupt) else 1
    lines, passed = _judged(examiner, case, reply)
    show(lines)
    return 0 if passed else 1


@contextlib.contextmanager
def _on_disk(path: Path, files: dict[str, bytes], graded: str) -> Iterator[Path]:
    """The student's own folder, where an editor's breakpoints are, or else an unpacked copy."""
    if folder := folder_holding(path, graded):
        yield folder.resolve()
        return
    workspace = Workspace()
    try:
        workspace.fill(files)
        yield workspace.files
    finally:
        workspace.remove()


def _arrange(program: Program) -> None:
    """The grader's surroundings, but with the real streams, and with the judge still here."""
    streams, modules = (sys.stdout, sys.stderr), dict(sys.modules)
    surroundings.arrange()
    sys.stdout, sys.stderr = streams
    sys.modules.update(modules | sys.modules)
    surroundings.adapt_to(program)
    random.seed(0)


def _directly(function: Callable[..., object], *args: object) -> object:
    return function(*args)


def _stepping(function: Callable[..., object], *args: object) -> object:
    import pdb

    class OwnCodeOnly(pdb.Pdb):
        quit_asked = False

        def is_skipped_module(self, module_name: str | None) -> bool:
            return not (module_name or "").startswith("submission.")

        def set_quit(self) -> None:
            self.quit_asked = True
            super().set_quit()

    debugger = OwnCodeOnly(skip=["*"])
    value = debugger.runcall(function, *args)
    if debugger.quit_asked:  # runcall then returns None, which is not the student's answer
        raise bdb.BdbQuit
    return value


def _explain(error: BaseException, root: Path, *, debug: bool) -> None:
    frames = traceback.extract_tb(error.__traceback__, limit=-_MOST_FRAMES)
    own = [frame for frame in frames if frame.filename.startswith(os.path.join(root, ""))]
    listing = "".join(traceback.format_list(own))
    heading = "Traceback (most recent call last):\n" if own else ""
    said = "".join(traceback.format_exception_only(error)).rstrip()
    show([*rows(heading + listing.rstrip()), *rows(said, "red")])
    if debug:
        import pdb

        pdb.post_mortem(error.__traceback__)


def _judged(examiner: Examiner, case: Case, reply: Plain) -> tuple[list[Row], bool]:
    problem = examiner.problem
    lines = [row(f"The grader receives: {describe(reply)}")]
    if not case.id:
        return [*lines, row(_NO_TRUTH)], True
    verdict = examiner.judge(case, reply)
    if problem.picture and (picture := problem.picture(case, verdict)):
        lines += picture_rows(picture, verdict.message)
    if verdict.passed:
        return [*lines, row("✓ The answer is right.", "green")], True
    return [*lines, *rows(f"✗ {verdict.message}", "red")], False

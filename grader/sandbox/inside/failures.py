"""An exception as plain data, with its traceback cut to the student's own lines."""

import os

from grader.sandbox.inside import Message

_MOST_FRAMES = 8


def describe_failure(error: BaseException, root: str) -> Message:
    frames: list[list[object]] = []
    prefix = os.path.join(root, "")
    step = error.__traceback__
    steps = []
    while step:
        steps.append(step)
        step = step.tb_next
    for step in steps[-200:]:  # finding a line number is slow, and a recursion is long
        code = step.tb_frame.f_code
        if code.co_filename.startswith(prefix):
            path = code.co_filename.removeprefix(prefix).replace(os.sep, "/")
            frame: list[object] = [path, step.tb_lineno or 0, code.co_name]
            if frame in frames:
                frames.remove(frame)
            frames.append(frame)
    try:
        message = str(error)
    except BaseException:
        message = ""
    name = getattr(error, "name", None)
    return {
        "type": type(error).__name__[:80],
        "message": message.replace(prefix, "")[:300],
        "name": name[:80] if isinstance(name, str) else "",
        "frames": frames[-_MOST_FRAMES:],
    }

"""Sentences for the ways in which code fails before a judge sees an answer."""

import re
import signal

from grader.results import Status
from grader.sandbox.records import Bounds, Ending, Failure, Finished

_PYTHON_2_NAMES = {
    "xrange": "range",
    "raw_input": "input",
    "unicode": "str",
    "basestring": "str",
    "long": "int",
    "reduce": "functools.reduce",
    "has_key": "key in dictionary",
    "iteritems": "items",
    "itervalues": "values",
    "iterkeys": "keys",
    "maxint": "sys.maxsize",
    "Tkinter": "tkinter",
    "Queue": "queue",
}
_PYTHON_2_SYNTAX = {
    r"\bprint\s+[^\s(=]": "write print(...) with parentheses",
    r"\bexec\s+[^\s(=]": "write exec(...) with parentheses",
    r"<>": "write != for <>",
    r"\braise\s+\w+\s*,": "write raise Error(message)",
    r"\b\d+L\b": "leave out the L after a number",
    r"`[^`]+`": "write repr(...) for backticks",
    r"\b(?:lambda\s*|def\s+\w+\((?:\w+,\s*)*)\(\w+\s*,": "unpack the tuple inside the function",
}
_HALVES = re.compile(r"'float' object cannot be interpreted as an integer|indices .* not float")


def place_of(failure: Failure) -> str:
    if not failure.frames:
        return ""
    file, line, _ = failure.frames[-1]
    return f"{file}, line {line}" if line else file


def source_line(sources: dict[str, str], file: str, line: int) -> str:
    lines = sources.get(file, "").split("\n", max(0, min(line, 1_000_000)))
    return lines[line - 1].strip()[:200] if 0 < line <= len(lines) else ""


def broken_file(failure: Failure, sources: dict[str, str]) -> tuple[str, str]:
    """The cause and the message for a file that does not compile."""
    if not failure.frames:
        return "the files could not be loaded", f"{failure.message.capitalize()}."
    place, line = place_of(failure), source_line(sources, *failure.frames[-1][:2])
    if re.search("null bytes|utf-8|codec|encoding", failure.message, re.IGNORECASE):
        return "not UTF-8", f"{place} is not UTF-8 text. Save the file again as UTF-8."
    for pattern, fix in _PYTHON_2_SYNTAX.items():
        if re.search(pattern, line.partition("#")[0]):
            return "Python 2", f"{place} is Python 2: `{line}`. In Python 3, {fix}."
    shown = f" The line reads `{line}`." if line else ""
    return "syntax error", f"{place}: {failure.type}: {failure.message}.{shown}"


def exception(failure: Failure, sources: dict[str, str]) -> tuple[str, str]:
    """The cause and the message for an exception out of the student's function."""
    at = f" at {place}" if (place := place_of(failure)) else ""
    said = f"{failure.type}{at}" + (f": {failure.message}" if failure.message else "")
    line = source_line(sources, *failure.frames[-1][:2]) if failure.frames else ""
    if failure.name in _PYTHON_2_NAMES:
        fix = _PYTHON_2_NAMES[failure.name]
        return "Python 2", f"`{failure.name}`{at} is Python 2. In Python 3, write `{fix}`."
    match failure.type:
        case "ModuleNotFoundError":
            advice = "Use the standard library, or hand that module in with your code."
            return "missing import", f"The import of `{failure.name}`{at} is missing here. {advice}"
        case "RecursionError":
            advice = "Check the base case, and that each call gets closer to it."
            cause = f"The recursion never ends, or is deeper than allowed. It was stopped{at}."
            return "endless recursion", f"{cause} {advice}"
        case "SystemExit":
            return "exits", f"Your code exits{at}. Return the answer instead."
        case "EOFError":
            return "waits for input", f"Your code asks for input{at}. Use only the arguments."
        case "PermissionError":
            advice = "Graded code cannot use other files, the network or other processes."
            return "not allowed in the sandbox", f"{said}. {advice}"
        case "TypeError" if _HALVES.search(failure.message):
            return failure.type, f"{said}. In Python 3, / gives a float: use // for whole numbers."
        case "TypeError" if line.startswith("print >>"):
            return "Python 2", f"`{line}`{at} is Python 2. In Python 3, write print(..., file=...)."
    return failure.type, f"{said}."


def ended(process: Finished, limit: float, bounds: Bounds) -> tuple[Status, str, str]:
    """The verdict, the cause and the message for a process that gave no answer."""
    match process.ending:
        case Ending.CPU:
            advice = "Look for a loop that never ends, or a search that repeats itself."
            return Status.TIMEOUT, "too slow", f"No answer in {limit:.2g} s of CPU time. {advice}"
        case Ending.IDLE:
            advice = "Take out any sleep, and any wait for a lock or a thread."
            return Status.TIMEOUT, "waits", f"Your code waited instead of answering. {advice}"
        case Ending.MEMORY:
            most = f"{bounds.memory_bytes >> 20} MiB"
            advice = "Look for a list that grows without end."
            return Status.MEMORY, "too much memory", f"Your code used over {most}. {advice}"
        case Ending.THREADS:
            return Status.MEMORY, "too many threads", "Your code started hundreds of threads."
        case Ending.DISK:
            most = f"{bounds.scratch_bytes >> 20} MiB"
            return Status.MEMORY, "too much disk", f"Your code wrote over {most} of files."
        case Ending.SIGNAL:
            known = process.signal in signal.Signals
            name = f" ({signal.Signals(process.signal).name})" if known else ""
            return Status.CRASH, "crash", f"Python itself crashed{name} while running your code."
    advice = "Return the answer, and do not call os._exit."
    return Status.CRASH, "no answer", f"The process ended without an answer. {advice}"

"""Sentences for a function that cannot be called, and for names that the loader left unset."""

import difflib
import re

from grader.engine import hints
from grader.results import Status
from grader.sandbox.records import Failure, Found, Step
from grader.sandbox.session import Session

TIE, MISNAMED = "defined twice", "misnamed function"
_REASONS = {
    "input": "it waits for input",
    "waits": "it waits",
    "thread": "it starts a thread",
    "process": "it starts a process",
    "slow": "it runs for too long",
    "ends": "it ends the process",
}


def not_ready(
    found: Found, name: str, parameters: tuple[str, ...], session: Session, sources: dict[str, str]
) -> tuple[Status, str, str]:
    """The verdict, the cause and the message."""
    if found.state == "broken" and found.error:
        return Status.ERROR, *hints.broken_file(found.error, sources)
    if found.state == "tie":
        files = " and ".join(found.rivals[:4])
        advice = "Keep only the one to be graded."
        return Status.MISSING, TIE, f"`{name}` is defined in {files}. {advice}"
    graded = list(session.description.found.values())
    if hint := _near_miss(found, name, graded, sources):
        return Status.MISSING, MISNAMED, hint
    if found.state == "stub":
        return Status.MISSING, "not started", f"`{found.name}` in {found.file} is not written yet."
    if not sources:
        return Status.MISSING, "no Python file", "The submission holds no .py file."
    signature = f"{name}({', '.join(parameters)})"
    return Status.MISSING, "missing function", f"No file defines `{signature}`."


def _near_miss(found: Found, name: str, graded: list[Found], sources: dict[str, str]) -> str:
    def folded(text: str) -> str:
        return text.lower().replace("_", "")

    def words(text: str) -> set[str]:
        return {word.lower().rstrip("ers") for word in re.findall("[A-Z]?[a-z]+", text)}

    others = [other for other in found.others if other[:2] != (found.file, found.line)]
    for file, line, other, indented in others:
        if folded(other) == folded(name):
            place = f"`{other}` ({file}, line {line})"
            above = "\n".join(sources.get(file, "").split("\n")[:line])
            if re.search(r"^\s*#+\s*ignore_rest", above, re.MULTILINE):
                return f"{place} is below `#ignore_rest`, so it is left out. Move it above."
            if indented:
                return f"{place} is inside a class, function or `if`. Define it at the top level."
    if found.state == "stub":  # beside it, only the same words in another order are no helper
        others = [other for other in others if len(words(name)) > 1]
        others = [other for other in others if words(other[2]) == words(name)]
    # In a file that solves another problem, only a very close name is worth a hint.
    solved = {other.file for other in graded if other.state == "ready"}
    likeness = {
        (file, line, other): 1
        if words(other) == words(name)
        else difflib.SequenceMatcher(None, folded(name), folded(other)).ratio()
        for file, line, other, indented in others
        if not indented and other not in {each.name for each in graded}
    }
    for file, line, other in sorted(likeness, key=likeness.__getitem__, reverse=True)[:1]:
        if likeness[file, line, other] >= (0.8 if file in solved else 0.6):
            advice = f"If `{other}` ({file}, line {line}) is meant to be it, rename it."
            return f"No file defines `{name}`. {advice}"
    return ""


def why_passed_over(step: Step) -> str:
    if step.reason == "graded":
        return f"it calls `{step.detail}`, which the grader calls itself"
    if failure := step.failure:
        if failure.type == "ModuleNotFoundError":
            return f"the import of `{failure.name[:80]}` is missing here"
        if failure.type == "SystemExit":
            return "it exits"
        return f"it raises {failure.type[:80]}" + f": {failure.message[:200]}".removesuffix(": ")
    return _REASONS.get(step.reason, "it does not finish")


def unset_name(failure: Failure, session: Session) -> tuple[str, str] | None:
    """The cause and the message for a NameError that comes of a passed-over statement."""
    steps = list(session.planner.passed_over.values())
    culprit, cause = None, failure
    while cause.type == "NameError" and steps:
        step = next((s for s in steps if cause.name in s.binds), None)
        step = step or next((s for s in steps if "*" in s.binds), None)
        if step is None:
            break
        steps.remove(step)
        culprit, cause = step, step.failure or Failure("")
    if culprit is None:
        return None
    at = f" at {place}" if (place := hints.place_of(failure)) else ""
    verb = "may come" if "*" in culprit.binds else "comes"
    origin = f"It {verb} from {culprit.file[:200]}, line {culprit.line}, which was passed over"
    kind = "missing import" if "Import" in cause.type or "Module" in cause.type else "NameError"
    return kind, f"`{failure.name}` is not defined{at}. {origin}: {why_passed_over(culprit)}."

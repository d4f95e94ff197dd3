"""What a student should know about how their files were loaded."""

from collections.abc import Iterator

from grader.engine import absences, hints
from grader.results import Note
from grader.sandbox.records import Step
from grader.sandbox.session import Session

_MOST_NOTES = 20
_NOTABLE_SECONDS = 0.005


def loading_notes(session: Session, sources: dict[str, str]) -> list[Note]:
    description = session.description
    notes = [
        Note(message=hints.broken_file(failure, sources)[1], file=file, line=line)
        for failure in description.broken
        for file, line, _ in failure.frames
    ]
    notes += [
        Note(
            message=f"Graded this `{found.name}`, not the one in {', '.join(found.rivals[:4])}.",
            file=found.file,
            line=found.line,
        )
        for found in description.found.values()
        if found.state == "ready" and found.rivals
    ]
    notes += [
        Note(message="Left out everything below `#ignore_rest`.", file=file, line=line)
        for file, line in description.cut
    ]
    for step, verb, why in _top_level_remarks(session):
        if text := hints.source_line(sources, step.file, step.line):
            message = f"{verb} `{text[:80]}`: {why}."
            notes.append(Note(message=message, file=step.file, line=step.line))
    notes = list(dict.fromkeys(notes))
    if len(notes) > _MOST_NOTES:
        notes[_MOST_NOTES:] = [Note(message=f"And {len(notes) - _MOST_NOTES} more like these.")]
    return notes


def _top_level_remarks(session: Session) -> Iterator[tuple[Step, str, str]]:
    """Each statement worth a note, with the words that go before and after it."""
    kept = {step.id: step for plan in session.plans.values() for step in plan.kept}
    skipped = set[str]().union(*(plan.skip for plan in session.plans.values()))
    for step in session.planner.passed_over.values():
        if step.id not in kept:
            yield step, "Passed over", absences.why_passed_over(step)
    for step in session.planner.ran:
        if step.id not in kept and step.id in skipped and step.cost > _NOTABLE_SECONDS:
            yield step, "Passed over", "it is slow, and your functions work without it"
    for step in kept.values():
        if step.cost > _NOTABLE_SECONDS:
            yield (
                step,
                "Ran",
                f"its {step.cost * 1000:.0f} ms count in each timed case that needs it",
            )

"""What a student should know about how their files were loaded."""

from grader.engine import absences, hints
from grader.results import Note
from grader.sandbox.session import Session

_MOST_NOTES = 20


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
    for step in session.passed_over.values():
        if text := hints.source_line(sources, step.file, step.line):
            message = f"Passed over `{text[:80]}`: {absences.why_passed_over(step)}."
            notes.append(Note(message=message, file=step.file, line=step.line))
    notes = list(dict.fromkeys(notes))
    if len(notes) > _MOST_NOTES:
        notes[_MOST_NOTES:] = [Note(message=f"And {len(notes) - _MOST_NOTES} more like these.")]
    return notes

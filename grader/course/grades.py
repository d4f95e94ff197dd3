"""One student's grade: the work's score, then overrides of problems, lateness, attendance, and
last an override of the total."""

from msgspec.structs import replace

from grader.course.deadline import Lateness, Penalty
from grader.course.overrides import TOTAL, Override
from grader.course.people import Person
from grader.results import Adjustment, StudentGrade, SubmissionResult
from grader.text import points


def grade_student(
    person: Person,
    result: SubmissionResult | None,
    problems: list[str],
    overrides: dict[str, Override],
    lateness: Lateness | None,
    penalty: Penalty,
) -> StudentGrade:
    """`result` is None for a student with no work."""
    total = result.score if result else None
    graded = result.problems if result and total is not None else {}
    scores = {name: problem.score for name, problem in graded.items()}
    adjustments = []
    for name in filter(overrides.__contains__, problems):
        adjustments.append(_overridden(overrides[name], scores.get(name)))
        scores[name] = overrides[name].score
    # Of ungraded work, the problems that were not overridden are unknown rather than zero.
    if adjustments and (total is not None or not result or len(scores) == len(problems)):
        total = sum(scores.values())
    if lateness and lateness.charged and penalty.amount and total is not None:
        lost, rule = penalty.charge(total, lateness.span)
        lost = round(lost, 2)
        adjustments.append(
            Adjustment(kind="late", message=f"{lateness.message}: {rule}.", points=0 - lost)
        )
        total -= lost
    if person.absent and (result or total is not None):
        message = "Not eligible: did not attend."
        adjustments.append(Adjustment(kind="ineligible", message=message, points=0 - (total or 0)))
        total, scores = 0, dict.fromkeys(problems, 0)
    if TOTAL in overrides:
        adjustments.append(replace(_overridden(overrides[TOTAL], total), problem=""))
        total = overrides[TOTAL].score
    return StudentGrade(
        student=person.id,
        total=None if total is None else max(0.0, round(total, 2)),
        problems=scores,
        submission=result.id if result else "",
        name=person.name,
        aliases=person.aliases(),
        adjustments=adjustments,
    )


def _overridden(override: Override, before: float | None) -> Adjustment:
    was = "" if before is None else f" (it was {points(before)})"
    comment = f": {override.comment}" if override.comment else "."
    return Adjustment(
        kind="override",
        message=f"Staff set {override.problem} to {points(override.score)}{was}{comment}",
        problem=override.problem,
        points=round(override.score - (before or 0), 2),
    )

"""Which of the things handed in are graded: one attempt per sender, and the same work once."""

from collections import defaultdict
from datetime import timedelta

from msgspec.structs import replace

from grader.course.deadline import Deadline, Lateness
from grader.course.groups import Work, roster_time
from grader.course.messages import listed, notify
from grader.course.people import Person
from grader.errors import UsageError
from grader.intake.members import GROUP_COMMENT
from grader.results import FlagKind, Unused


def lateness_of(work: Work, person: Person, deadline: Deadline) -> Lateness | None:
    return deadline.lateness(person, work.time, work.submission.marked_late)


def pick_attempts(works: list[Work], deadline: Deadline) -> tuple[list[Work], list[Unused]]:
    """The latest attempt that is on time or, if none is, the latest."""
    series: dict[str, list[Work]] = defaultdict(list)
    for work in works:
        series[work.submission.series or work.submission.id].append(work)
    for attempts in series.values():
        for work in attempts:
            work.time = work.submission.submitted
        if deadline.due and not attempts[-1].time:
            attempts[-1].time = roster_time(attempts[-1])
    if deadline.due and not any(map(_has_time, works)):
        raise UsageError(
            "There is a deadline, but nothing says when the work was handed in (file times are "
            "never used). Grade the download from Canvas, Blackboard or Gradescope, add Moodle's "
            "worksheet with --gradebook, or give a --roster with a submitted column."
        )
    if deadline.penalty.amount and not deadline.due and not any(map(_is_from_canvas, works)):
        notify("There is a late penalty but no deadline, so no work is late. Give --due.")
    chosen, unused = [], []
    taken = {work.submission.id.casefold() for work in works}
    for path, attempts in series.items():
        name = path.rpartition("/")[2]
        filled = [work for work in attempts if work.submission.may_hold_code]
        filled = filled or [work for work in attempts if work.submission.refusal] or attempts
        best = ([work for work in filled if _is_on_time(work, deadline)] or filled)[-1]
        if name.casefold() in taken:
            name = best.submission.id
        taken.add(name.casefold())
        for work in attempts:
            if work is not best:
                why = "a late attempt" if not _is_on_time(work, deadline) else "an earlier attempt"
                if work not in filled:
                    why = "an attempt with no code"
                    _add_members(best, work)
                reason = f"{why}; {best.submission.id} counts"
                unused.append(Unused(path=work.submission.id, reason=reason, submission=name))
        best.submission = replace(best.submission, id=name)
        if deadline.due and not _has_time(best):
            later = "" if _is_on_time(attempts[-1], deadline) else " A later attempt was late."
            message = f"No time is on record for this work, so it counts as on time.{later}"
            best.flag(FlagKind.LATE, message)
        _mention_earlier_attempt(best, deadline)
        chosen.append(best)
    return chosen, unused


def merge_copies(works: list[Work], deadline: Deadline) -> tuple[list[Work], list[Unused]]:
    """Join equal work that has a member in common. Equal work by strangers is not a group."""
    equal: dict[object, list[Work]] = defaultdict(list)
    for work in works:
        equal[_content(work)].append(work)
    dropped, unused = set(), []
    for copies in (cluster for alike in equal.values() for cluster in _connected(alike)):
        # The most punctual copy stands for all, so a late copy harms nobody.
        kept, *others = sorted(copies, key=lambda work: _delay(work, deadline))
        named = {frozenset(work.members) for work in copies}
        if len(named) > 1:
            accounts = (f"{w.submission.id} has {listed(p.id for p in w.members)}" for w in copies)
            kept.flag(
                FlagKind.GROUP,
                "The same work was handed in with different lists of members "
                f"({listed(accounts, between='; ')}). All get its points.",
            )
        for other in others:
            dropped.add(other)
            kept.owners = list(dict.fromkeys(kept.owners + other.owners))
            kept.members = list(dict.fromkeys(kept.members + other.members))
            kept.flags += [flag for flag in other.flags if flag.kind is FlagKind.GROUP]
            name = kept.submission.id
            reason = f"the same work as {name}, which counts for both"
            unused.append(Unused(path=other.submission.id, reason=reason, submission=name))
    return [work for work in works if work not in dropped], unused


def _add_members(best: Work, other: Work) -> None:
    """A student who forgot group.txt sends it by itself."""
    if added := [person for person in other.members if person not in best.members]:
        best.members += added
        best.flag(
            FlagKind.GROUP,
            f"{other.submission.id} has no code, but names {listed(p.id for p in added)}. "
            "They get the points too.",
        )


def _has_time(work: Work) -> bool:
    return bool(work.time) or _is_from_canvas(work)


def _is_from_canvas(work: Work) -> bool:
    return any(sender.lms == "canvas" for sender in work.submission.senders)


def _is_on_time(work: Work, deadline: Deadline) -> bool:
    found = (lateness_of(work, person, deadline) for person in work.owners or work.members)
    return any(not (lateness and lateness.charged) for lateness in found)


def _mention_earlier_attempt(work: Work, deadline: Deadline) -> None:
    times = work.submission.earlier
    if times and not _is_on_time(work, deadline):
        attempts = (replace(work, time=time) for time in times)
        if any(_is_on_time(attempt, deadline) for attempt in attempts):
            work.flag(
                FlagKind.LATE,
                "An earlier attempt was on time, but Gradescope exports only the active one. "
                "To have it count, activate it there and export again.",
            )


def _delay(work: Work, deadline: Deadline) -> tuple[timedelta, bool]:
    lateness = lateness_of(work, Person(id=""), deadline)
    span = (lateness.span or timedelta.max) if lateness and lateness.charged else timedelta()
    return span, not _has_time(work)


def _content(work: Work) -> object:
    submission = work.submission
    if submission.refusal:
        return submission.id
    alone = len(submission.files) == 1  # ada.py and bob.py may be the same file
    return tuple(
        ("" if alone else path, hash(GROUP_COMMENT.sub(b"#", content.replace(b"\r\n", b"\n"))))
        for path, content in submission.files.items()
    )


def _connected(works: list[Work]) -> list[list[Work]]:
    """The sets of two or more works that shared members link together."""
    works_of: dict[Person, list[Work]] = defaultdict(list)
    for work in works:
        for person in work.members:
            works_of[person].append(work)
    clusters, seen = [], set()
    for first in works:
        cluster = [] if first in seen else [first]
        seen.add(first)
        for work in cluster:
            for linked in (each for person in work.members for each in works_of.pop(person, [])):
                if linked not in seen:
                    seen.add(linked)
                    cluster.append(linked)
        if len(cluster) > 1:
            clusters.append(cluster)
    return clusters

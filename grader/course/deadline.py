"""When work is late for a student, and what that costs."""

import math
import re
from argparse import Namespace
from datetime import UTC, datetime, timedelta, tzinfo

from msgspec import Struct

from grader.course.people import Person, Stated
from grader.course.settings import Course
from grader.course.table import number
from grader.course.times import describe, parse_span, parse_time, parse_zone
from grader.errors import UsageError
from grader.text import in_points, points

_PENALTY = re.compile(
    r"-?([\d.,]+) ?(%|percent|points?|pts?)(?: ?(?:per|an?|/) ?(day|hour))?", re.IGNORECASE
)
_PERIODS = {"day": timedelta(days=1), "hour": timedelta(hours=1)}


class Penalty(Struct, frozen=True):
    amount: float = 0
    is_share: bool = False  # of the points earned
    period: timedelta | None = None

    def charge(self, score: float, late_by: timedelta | None) -> tuple[float, str]:
        """The points lost, and why. Lateness of unknown length counts as one period."""
        periods = math.ceil(late_by / self.period) if self.period and late_by else 1
        amount = self.amount * periods
        if self.is_share:
            amount = min(amount, 100)
            return score * amount / 100, f"{points(amount)}% off"
        return min(amount, score), f"{in_points(amount)} off"


class Lateness(Struct, frozen=True):
    message: str
    charged: bool = True  # false where it is in doubt: staff then decide
    span: timedelta | None = None


class Deadline:
    def __init__(self, options: Namespace, course: Course) -> None:
        def setting(key: str) -> Stated:
            given = getattr(options, key)
            if given is None:
                return Stated(getattr(course, key), f"assignment.yaml, course.{key}")
            return Stated(given, f"--{key}")

        zone, due, grace = setting("timezone"), setting("due"), setting("grace")
        self.zone: tzinfo | None = parse_zone(str(zone.value), zone.place) if zone.value else None
        self.due = None if due.value is None else _deadline(due)
        self.zone = self.zone or (self.due.tzinfo if self.due else None)
        if (span := parse_span(grace.value)) is None:
            raise UsageError(f'{grace.place}: "{grace.value}" is not a span, such as "15 minutes".')
        self.grace = span
        self.penalty = _penalty(setting("penalty"))

    def extended(self, extension: Stated) -> datetime | None:
        """The deadline that an extension gives: itself, or a span after the common one."""
        span = parse_span(extension.value)
        if span is not None:
            return self.due and self.due + span
        if number(str(extension.value)) is not None:
            raise UsageError(
                f'{extension.place}: an extension of "{extension.value}" has no unit. '
                'Write it as "2 days", or give the new deadline.'
            )
        moment = _deadline(extension)
        if self.due and self._between(self.due, moment) < timedelta():
            if extension.exported:
                return self.due
            raise UsageError(
                f'{extension.place}: the extension to "{extension.value}" ends before the '
                "deadline. Correct or remove it."
            )
        return moment

    def lateness(self, person: Person, time: datetime | None, marked: bool) -> Lateness | None:
        """`marked` is Canvas's LATE, which says nothing of how late."""
        due = self.extended(person.extension) if person.extension else self.due
        if due and time:
            span = self._between(due, time)
            if span > self.grace:
                return Lateness(f"Handed in {describe(span)} late", span=span)
            if marked and span <= timedelta() and not person.extension:
                return Lateness("Canvas marked it late, but the roster's time is not", False)
            return None
        if marked and person.extension:
            return Lateness("Canvas marked it late, but there is an extension", False)
        return Lateness("Canvas marked it late") if marked else None

    def _between(self, start: datetime, end: datetime) -> timedelta:
        if not self.zone and (start.tzinfo is None) != (end.tzinfo is None):
            # This machine's zone would give three graders three answers.
            raise UsageError(
                f"Cannot compare {start:%Y-%m-%d %H:%M%z} with {end:%Y-%m-%d %H:%M%z}: only one "
                "has a time zone. Add --timezone (as America/New_York), or set course.timezone."
            )
        first, last = (t.replace(tzinfo=t.tzinfo or self.zone or UTC) for t in (start, end))
        return last.astimezone(UTC) - first.astimezone(UTC)


def _deadline(stated: Stated) -> datetime:
    moment = parse_time(stated.value, stated.place, day_first=stated.day_first, day_ends=True)
    if (moment.hour, moment.minute) == (23, 59):  # it means "until midnight"
        return moment.replace(second=59, microsecond=999_999)
    return moment


def _penalty(stated: Stated) -> Penalty:
    text = " ".join(str(stated.value).split())
    if number(text) == 0 or text.lower() == "none":
        return Penalty()
    match = _PENALTY.fullmatch(text)
    if not match or (amount := number(match[1])) is None:
        raise UsageError(
            f'{stated.place}: "{text}" is not a penalty. '
            'Write it as "10% per day", "1 point per hour", "2 points" or "100%".'
        )
    is_share = match[2].lower() in ("%", "percent")
    return Penalty(amount, is_share, _PERIODS.get((match[3] or "").lower()))

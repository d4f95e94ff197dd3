"""Times and spans as people and spreadsheets write them. What could mean two things is refused."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo

from grader.errors import UsageError

_UNITS = {"w": 604800, "d": 86400, "h": 3600, "m": 60, "s": 1}
_SPAN = (
    r"(\d{1,5}(?:[.,]\d+)?) ?"
    r"(w(?:eeks?)?|d(?:ays?)?|h(?:(?:ou)?rs?)?|m(?:in(?:ute)?s?)?|s(?:ec(?:ond)?s?)?)(?![a-z])"
)
_ZONE_NAME = re.compile(r"\s+([A-Za-z]+(?:/[\w+-]+)+)$")
_EXAMPLE = "Write it as 2027-01-15 22:00."


def parse_zone(name: str, place: str) -> tzinfo:
    try:
        return ZoneInfo(name.strip())
    except (KeyError, ValueError, OSError) as error:
        raise UsageError(
            f'{place}: "{name}" is not a time zone. Write it as America/New_York or UTC.'
        ) from error


def parse_span(value: object) -> timedelta | None:
    """A span such as "2 days" or "1h 30m"; None for anything else."""
    text = str(value).strip().lower().removeprefix("+")
    if text == "0":
        return timedelta()
    if not re.fullmatch(rf"(?:{_SPAN},? ?){{1,5}}", text):
        return None
    parts = re.findall(_SPAN, text)
    return timedelta(seconds=sum(float(n.replace(",", ".")) * _UNITS[u[0]] for n, u in parts))


def day_comes_first(column: Iterable[str]) -> bool | None:
    """A column that holds 15/01/2027 settles what its 02/01/2027 means."""
    dates = filter(None, (re.match(r"(\d\d?)[/.-](\d\d?)[/.-]", text) for text in column))
    orders = {int(each[1]) > 12 for each in dates if max(map(int, each.groups())) > 12}
    return orders.pop() if len(orders) == 1 else None


def parse_time(
    value: object, place: str, *, day_first: bool | None = None, day_ends: bool = False
) -> datetime:
    """A date alone is the start of its day or, with `day_ends`, the end."""
    clock = time.max if day_ends else time.min
    if isinstance(value, datetime):
        return value
    text = str(value).strip().removeprefix("'")
    zone = None
    if named := _ZONE_NAME.search(text):
        text, zone = text[: named.start()], parse_zone(named[1], place)
    try:
        moment = _iso(text, clock) or _spelled(text, clock, day_first)
    except (ValueError, OverflowError) as error:
        reason = error if isinstance(error, _Unclear) else "is not a date and time"
        raise UsageError(f'{place}: "{value}" {reason}. {_EXAMPLE}') from error
    if not 1990 < moment.year < 2200:
        raise UsageError(f'{place}: "{value}" is in the year {moment.year}. {_EXAMPLE}')
    return moment if moment.tzinfo else moment.replace(tzinfo=zone)


def describe(span: timedelta) -> str:
    """The two largest units: "1 day 3 hours"."""
    seconds = max(1, round(span.total_seconds()))
    words = []
    for unit in ("day", "hour", "minute", "second"):
        count, seconds = divmod(seconds, _UNITS[unit[0]])
        if count:
            words.append(f"{count} {unit}{'s' * (count > 1)}")
    return " ".join(words[:2])


class _Unclear(ValueError):
    pass


def _iso(text: str, clock: time) -> datetime | None:
    with suppress(ValueError):
        return datetime.combine(date.fromisoformat(text), clock)
    with suppress(ValueError):
        # fromisoformat would read 22.30 as 22 hours and 0.3 seconds.
        return None if re.search(r"[ T]\d\d[.,]", text) else datetime.fromisoformat(text)
    return None


def _spelled(text: str, clock: time, day_first: bool | None) -> datetime:
    from dateutil.parser import parse

    # dateutil reads "UTC+2" as POSIX does, two hours behind UTC. Nobody means that.
    text = re.sub(r"(?:UTC|GMT)(?=[+-]\d)", " ", text)
    if ":" in text or re.search(r"\d ?[ap]m\b", text, re.IGNORECASE):
        clock = time.min

    def read(default: date, dayfirst: bool) -> datetime:
        default = datetime.combine(default, clock)
        return parse(text, default=default, dayfirst=dayfirst, tzinfos=_offset_only)

    if re.match(r"\d{4}", text):
        day_first = False
    # Two readings agree only if neither a default nor an order had to be assumed.
    moment = read(date(2000, 1, 1), dayfirst=day_first is True)
    other = read(date(2004, 3, 3), dayfirst=day_first is not False)
    if other == moment:
        return moment
    if other.year == moment.year and (other.day, other.month) == (moment.month, moment.day):
        raise _Unclear(f"could be {moment.day} {moment:%B} or {other.day} {other:%B}")
    raise _Unclear("lacks its year, month or day")


def _offset_only(name: str | None, offset: int | None) -> tzinfo | None:
    if offset is not None:
        return timezone(timedelta(seconds=offset)) if offset else UTC
    if name:
        raise _Unclear(f"names its zone as {name}, which is ambiguous; use --timezone")
    return None

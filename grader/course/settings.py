"""The `course:` section of assignment.yaml. docs/course-rules.md explains every key."""

from typing import Annotated

from msgspec import Meta, Struct


class Course(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """YAML turns a time into a date, a datetime or a string by its spelling, hence `object`."""

    max_group: Annotated[int, Meta(ge=1)] = 3
    due: object = None  # 2027-01-15 23:59
    timezone: str = ""  # America/New_York; for times that name no zone
    grace: str | int = 0  # "15 minutes"
    penalty: str | float = 0  # "10% per day", "2 points"
    extensions: dict[str | int, object] = {}  # student: a later deadline, or "2 days"

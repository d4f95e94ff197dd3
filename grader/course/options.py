"""The options of `grade PATH` that belong to the course's rules. Importing this is cheap."""

from argparse import ArgumentParser
from pathlib import Path


def add_course_options(parser: ArgumentParser) -> None:
    rules = parser.add_argument_group("the course's rules")
    rules.add_argument(
        "--roster",
        type=Path,
        metavar="FILE",
        help="CSV with an id or email column; also name, attended, submitted, extension, group",
    )
    overrides = rules.add_mutually_exclusive_group()
    overrides.add_argument(
        "--overrides",
        type=Path,
        metavar="FILE",
        help="CSV of student,problem,score,comment; the output folder remembers it",
    )
    overrides.add_argument(
        "--no-overrides", action="store_true", help="forget the overrides of earlier runs"
    )
    rules.add_argument("--due", metavar="TIME", help="the deadline, as '2027-01-15 22:00'")
    rules.add_argument(
        "--timezone", metavar="ZONE", help="for times that name none, as America/New_York"
    )
    rules.add_argument("--grace", metavar="SPAN", help="lateness that is free, as '15 minutes'")
    rules.add_argument(
        "--penalty",
        metavar="RULE",
        help="for late work, as '10%% per day', '2 points' or '100%%' (default: only a flag)",
    )
    export = parser.add_argument_group("back to the LMS")
    export.add_argument(
        "--gradebook",
        type=Path,
        metavar="FILE",
        help="Canvas's gradebook or Moodle's grading worksheet; a filled-in copy is written",
    )
    export.add_argument("--column", metavar="TITLE", help="the gradebook's column to fill in")
    export.add_argument(
        "--autolab",
        action="store_true",
        help="write Autolab's bulk CSV (the default for a download from Autolab)",
    )
    export.add_argument(
        "--autolab-order",
        metavar="P,Q",
        help="the problems as Autolab's upload page lists them (default: the assignment's order)",
    )

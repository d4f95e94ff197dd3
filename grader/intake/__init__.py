"""From what was handed in to submissions in memory. Nothing here runs or parses student code."""

from grader.intake.collecting import Intake, collect, read_submission

__all__ = ["Intake", "collect", "read_submission"]

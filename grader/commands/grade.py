"""`grade PATH`: grade a class. The work is in `grader.pipeline`, so `--help` stays quick."""

import argparse
from pathlib import Path

from grader.arguments import (
    add_assignment_option,
    add_junit_option,
    in_github_actions,
    names,
    positive,
)
from grader.course.options import add_course_options


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("path", type=Path, metavar="PATH", help="a folder of submissions, or an LMS's bulk zip")
    add_assignment_option(parser)
    add("--out", type=Path, default=Path("reports"), metavar="DIR", help="default: reports")
    add("--only", type=names, metavar="P,Q", help="grade only these problems")
    add("--seed", type=int, metavar="N", help="draw the cases from this seed, not the assignment's")
    add("--jobs", type=positive, metavar="N", help="submissions at a time (default: one per core)")
    add("--no-cache", action="store_true", help="grade unchanged submissions again too")
    add("--no-sandbox", action="store_true", help="run the code unconfined; every report says so")
    add("--known", type=Path, metavar="DIR", help="online or past solutions to compare with")
    add("--no-similarity", action="store_true", help="do not look for similar submissions")
    add_junit_option(parser)
    add_course_options(parser)


def run(options: argparse.Namespace) -> int:
    from grader.course.messages import notices_last
    from grader.outputs.summary import print_summary
    from grader.pipeline import grade_and_report
    from grader.results import FlagKind

    with notices_last():
        book = grade_and_report(options)
        print_summary(book, options.out)
    if options.junit:
        from grader.files import replace_file
        from grader.outputs.junit import render_junit

        replace_file(options.junit, render_junit(book))
    if in_github_actions():
        from grader.outputs.github import report_class

        report_class(book, options.path)
    kinds = {flag.kind for submission in book.submissions for flag in submission.flags}
    return 3 if FlagKind.UNGRADED in kinds else 0

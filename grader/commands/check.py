"""`grade check`: the staff's verdicts on one's own work, from the public cases."""

import argparse
import contextlib
from pathlib import Path
from typing import TYPE_CHECKING

from grader.arguments import add_junit_option, ending_in, in_github_actions, names, score
from grader.check.suites import is_packed, public_suite
from grader.check.work import Work, add_work_options
from grader.files import replace_file

if TYPE_CHECKING:
    from grader.results import Gradebook

REPORT = Path("check-report.html")


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("path", nargs="?", type=Path, metavar="PATH", help="a folder, a zip or a .py file")
    add("--only", type=names, metavar="P,Q", help="check only these problems")
    add("--watch", action="store_true", help="check again at every save, until Ctrl-C")
    add(
        "--report",
        nargs="?",
        const=REPORT,
        type=ending_in(".html"),
        metavar="FILE",
        help=f"write the HTML report (default: {REPORT})",
    )
    add("--open", action="store_true", help="write the HTML report, and open it in a browser")
    add("--min-score", type=score, default=0, metavar="X", help="exit 1 under this score")
    add_junit_option(parser)
    add_work_options(parser)


def run(options: argparse.Namespace) -> int:
    from grader.check import checking
    from grader.engine.marker import open_marker
    from grader.intake import read_submission

    work = Work(options.path, options.assignment)
    first = read_submission(work.path)
    suite = public_suite(work.assignment, options.only)
    code = 0
    with open_marker(suite, checking.own_isolation(options.no_sandbox)) as marker:
        for submission in checking.each_version(work.path, first) if options.watch else [first]:
            book = checking.mark_alone(marker, submission)
            _present(book, work, options)
            code = checking.exit_code(book, options.min_score)
    return code


def _present(book: Gradebook, work: Work, options: argparse.Namespace) -> None:
    from grader.outputs.terminal import check_screen, show
    from grader.outputs.terminal_text import row
    from grader.text import points

    [submission] = book.submissions
    lines = check_screen(book, work.replay)
    if submission.score is not None and submission.score < options.min_score:
        lines.append(row(f"That is under the minimum of {points(options.min_score)}.", "red"))
    if book.run.confinement == "none" and not is_packed():
        lines.append(row("The code ran without a sandbox.", "dim"))
    show(lines, clear=options.watch)

    if options.junit:
        from grader.outputs.junit import render_junit

        replace_file(options.junit, render_junit(book, work.replay))
    if report := options.report or (REPORT if options.open else None):
        from grader.outputs.html.student import render_student

        options.report = report
        replace_file(report, render_student(book, submission, []).encode())
        show([row(f"Report: {report}", "bold")])
    if options.open:
        import webbrowser

        options.open = False  # with --watch, the same tab will do
        with contextlib.suppress(webbrowser.Error):
            webbrowser.open(options.report.resolve().as_uri())
    if in_github_actions():
        from grader.outputs.github import report_check

        report_check(book, work.path, work.replay)
    if options.watch:
        show([row(), row("Watching for changes. Ctrl-C stops.", "dim")])

"""`grade bundle`: write an autograder for Gradescope or Autolab."""

import argparse
from pathlib import Path

from grader.arguments import add_assignment_option
from grader.text import printable

_NEXT = {
    "gradescope": "Upload autograder.zip under Configure Autograder, then use Test Autograder.",
    "autolab": "Run setup.sh in the grading image, and upload autograde.tar and "
    "autograde-Makefile.\nName the lab's problems exactly: {problems}.",
}


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("platform", choices=list(_NEXT))
    add_assignment_option(parser)
    add("--out", type=Path, metavar="DIR", help="a new or empty folder (default: NAME-PLATFORM)")
    add("--no-sandbox", action="store_true", help="for a platform that cannot confine the code")


def run(options: argparse.Namespace) -> int:
    from grader.assignment import load_assignment
    from grader.bundles.writing import bundle_files
    from grader.kit.copying import write_new
    from grader.sandbox.opening import Isolation

    assignment = load_assignment(options.assignment)
    isolation = Isolation.NONE if options.no_sandbox else Isolation.REQUIRED
    out = options.out or Path(f"{assignment.name}-{options.platform}")
    write_new(out, bundle_files(options.platform, assignment, isolation))
    lines = [
        f"Wrote {out}. It holds the staff's cases, so keep it from students.",
        _NEXT[options.platform].format(problems=", ".join(assignment.plan.problems)),
    ]
    if options.no_sandbox:
        lines.append("With no sandbox, a submission can read the hidden cases and forge its score.")
    print(printable("\n".join(lines)))
    return 0

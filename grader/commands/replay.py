"""`grade replay`: one case in this very process, so that print and any debugger work."""

import argparse
from pathlib import Path

from grader.check.suites import public_suite
from grader.check.work import Work, add_work_options


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("case", metavar="CASE|PROBLEM", help="a case's id, as check shows it, or a problem")
    add("function", nargs="?", metavar="FUNCTION", help="with a problem: the function to call")
    add(
        "args", nargs="?", metavar="ARGUMENTS", help='and its arguments as a list, such as "[3, 4]"'
    )
    add("--debug", action="store_true", help="stop in pdb at your first line, and at an exception")
    add("--path", type=Path, help="your work: a folder, a zip or a .py file")
    add_work_options(parser)


def run(options: argparse.Namespace) -> int:
    from grader.check.cases import chosen_case
    from grader.check.checking import own_isolation
    from grader.check.replaying import replay

    work = Work(options.path, options.assignment)
    suite = public_suite(work.assignment, [options.case.partition("/")[0]])
    case = chosen_case(suite.tasks[0], options.case, options.function, options.args)
    return replay(suite, case, work.path, own_isolation(options.no_sandbox), debug=options.debug)

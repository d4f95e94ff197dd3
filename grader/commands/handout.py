"""`grade handout`: write the students' kit."""

import argparse
from pathlib import Path

from grader.arguments import add_assignment_option
from grader.text import printable


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("directory", metavar="DIR", type=Path, help="a new or empty folder")
    add_assignment_option(parser)


def run(options: argparse.Namespace) -> int:
    from grader.assignment import load_assignment
    from grader.kit.contents import kit_files
    from grader.kit.copying import write_new

    assignment = load_assignment(options.assignment)
    write_new(options.directory, kit_files(assignment))
    print(
        printable(
            f"Wrote the kit for {assignment.name} to {options.directory}. Hand out that folder, as "
            "a zip or a template repository.\nIn it, students run: python grade.py check"
        )
    )
    return 0

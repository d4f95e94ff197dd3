"""`grade report`: every report again, from results.json alone. No student code runs."""

import argparse
from pathlib import Path

from grader.errors import UsageError


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "results",
        nargs="?",
        type=Path,
        default=Path("reports"),
        metavar="DIR|results.json",
        help="an earlier run's output folder, or its results.json (default: reports)",
    )
    parser.add_argument(
        "--out", type=Path, metavar="DIR", help="where to write (default: beside results.json)"
    )


def run(options: argparse.Namespace) -> int:
    from grader.classroom import default_jobs
    from grader.outputs import folder
    from grader.outputs.results_file import read_results
    from grader.outputs.summary import print_summary

    path = options.results / "results.json" if options.results.is_dir() else options.results
    out = options.out or path.parent
    book = read_results(path)
    if not options.out and path.name != "results.json" and (out / "results.json").exists():
        raise UsageError(f"{out} holds another run's results.json. Choose a folder with --out.")
    with folder.claim(out):
        book = folder.write_reports(book, out, default_jobs())
    print_summary(book, out)
    return 0

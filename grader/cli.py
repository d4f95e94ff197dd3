"""The `grade` command: picks a module of `grader.commands` and turns errors into exit codes."""

import argparse
import gc
import importlib
import io
import os
import signal
import sys

from grader import __version__
from grader.errors import GraderFault, UsageError
from grader.text import printable

# Modules load on demand: that keeps start-up short, and lets the kit leave staff commands out.
COMMANDS = {
    "check": "check your own work",
    "replay": "run one case in this process, where print and a debugger work",
    "handout": "write the students' kit",
    "verify": "prove an assignment before students see it",
    "init": "copy an assignment to edit",
    "report": "render the reports again from results.json",
    "bundle": "write an autograder for Gradescope or Autolab",
}


def _parser(name: str | None) -> argparse.ArgumentParser:
    if name:
        return argparse.ArgumentParser(prog=f"grade {name}", description=COMMANDS[name])
    others = "\n".join(f"  grade {command:<9}{about}" for command, about in COMMANDS.items())
    parser = argparse.ArgumentParser(
        prog="grade",
        usage="grade PATH [options]",
        description="Grade a class in a sandbox, and write its reports.",
        epilog=f"other commands, each with its own --help:\n{others}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"backtrack-grader {__version__}")
    return parser


def main(arguments: list[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    name = arguments[0] if arguments and arguments[0] in COMMANDS else None
    gc.set_threshold(50_000)  # start-up makes many objects and no garbage
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # clean up as for Ctrl-C
    try:
        command = importlib.import_module(f"grader.commands.{name or 'grade'}")
        parser = _parser(name)
        command.configure(parser)
        return int(command.run(parser.parse_args(arguments[1:] if name else arguments)))
    except BrokenPipeError:  # as in `grade verify | head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except (UsageError, GraderFault, OSError) as error:
        print(f"grade: {printable(str(error))}", file=sys.stderr)
        return 3 if isinstance(error, GraderFault) else 2
    except KeyboardInterrupt:
        print("\ngrade: interrupted", file=sys.stderr)
        return 130

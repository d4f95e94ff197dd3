"""One request in a whole new interpreter, for systems without fork. Nothing is confined."""

import _thread
import marshal
import os
import sys
import warnings
from time import process_time

from grader.sandbox.inside import calling, surroundings
from grader.sandbox.inside.program import Program


def _end_with_grader(lifeline: int) -> None:
    os.read(lifeline, 1)  # returns only when the other end is closed
    calling.exit_now(1)


def main() -> None:
    lifeline, write = os.dup(0), os.write
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    surroundings.arrange()
    warnings.simplefilter("ignore")
    if not os.read(lifeline, 1):  # it is started ahead of need, and waits here
        return
    _thread.start_new_thread(_end_with_grader, (lifeline,))
    with open(sys.argv[1], "rb") as stream:
        job = marshal.load(stream)
    flags = os.O_WRONLY | os.O_APPEND | getattr(os, "O_BINARY", 0)
    reply, clock = os.open(job["reply"], flags), os.open(job["clock"], flags)
    program = Program(job["setup"]["root"], job["setup"])
    surroundings.adapt_to(program)
    caller = calling.Caller(program, reply)
    # The time until here is the interpreter's, not the student's.
    write(clock, b"%f\n" % process_time())
    caller.answer(job["request"])
    write(clock, b"%f\n" % process_time())
    calling.exit_now(0)

"""One request in a whole new interpreter, for systems without fork. Nothing is confined."""

import marshal
import os
import sys
import warnings
from time import process_time

from grader.sandbox.inside import calling, surroundings
from grader.sandbox.inside.program import Program


def main() -> None:
    with open(sys.argv[1], "rb") as stream:
        job = marshal.load(stream)
    flags = os.O_WRONLY | os.O_APPEND | getattr(os, "O_BINARY", 0)
    reply, clock = os.open(job["reply"], flags), os.open(job["clock"], flags)
    write = os.write
    surroundings.arrange()
    warnings.simplefilter("ignore")
    program = Program(job["setup"]["root"], job["setup"])
    request = job["request"]
    statically = request["op"] in ("describe", "literals")
    if not statically:
        surroundings.adapt_to(program)
    # The time until here is the interpreter's, not the student's.
    write(clock, b"%f\n" % process_time())
    if statically:
        write(reply, calling.answer_statically(program, request))
    else:
        calling.answer(program, request, reply)
    write(clock, b"%f\n" % process_time())
    calling.exit_now(0)

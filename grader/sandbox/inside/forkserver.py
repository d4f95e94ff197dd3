"""The confined interpreter: it forks a host per submission, and the host forks per case.

The server never sees a submission, and a host never sees a case or its reply. So a case inherits
nothing from a classmate or from an earlier case.

A case's cost is mostly the pages that it, or its host, writes to after the fork, and even counting
a reference is a write. That is why the code around the fork is so bare.
"""

import copy  # noqa: F401  (many submissions import these)
import gc
import os
import resource
import sys
import warnings

from grader.sandbox.inside import calling, confine, plain, surroundings, wire
from grader.sandbox.inside.program import Program

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import NoReturn

# A thread may reserve a large stack that it never touches. Resident memory is limited from outside.
_SPARE_ADDRESS_SPACE = 2 << 30
_MOST_OPEN_FILES = 32


class _Server:
    def __init__(self) -> None:
        self.commands, self.records = os.dup(0), os.dup(1)
        self.files = wire.Files(list(map(int, sys.argv[1:])))
        nothing = os.open(os.devnull, os.O_RDONLY)
        os.read(self.commands, 1)
        policy = wire.read_request(self.files.request)
        self.restrict_case = confine.Restriction(policy["case_filter"])
        confine.confine(policy)
        os.dup2(nothing, 0)
        os.close(nothing)
        os.dup2(self.files.output, 1)
        os.dup2(self.files.output, 2)
        self.private = (self.commands, self.records, self.files.request, self.files.running)

    def serve(self) -> None:
        surroundings.arrange()
        warnings.simplefilter("ignore")
        gc.freeze()  # or each case's collector would touch, and so copy, every page
        self.report(wire.ENDED)
        server = os.getpid()
        while os.read(self.commands, 1):
            if (host := confine.fork()) == 0:
                try:
                    self.host(server)
                except BaseException as error:
                    self.fail(error)
                calling.exit_now(0)
            if status := os.waitpid(host, 0)[1]:
                self.report(wire.HOST_ENDED, status)

    def report(self, kind: int, status: int = 0) -> None:
        os.write(self.records, wire.RECORD.pack(kind, status, 0, 0))

    def fail(self, error: BaseException) -> NoReturn:
        try:
            os.write(self.files.reply, repr(error).encode())
            self.report(wire.FAULT)
        finally:
            calling.exit_now(0)

    def host(self, server: int) -> None:
        confine.die_with(server)
        os.pwrite(self.files.running, wire.PID.pack(os.getpid()), 0)
        setup = wire.read_request(self.files.request)
        for limit, most in {
            resource.RLIMIT_AS: setup["memory_bytes"] + _SPARE_ADDRESS_SPACE,
            resource.RLIMIT_FSIZE: max(setup["scratch_bytes"], plain.MOST_BYTES),
            resource.RLIMIT_NOFILE: _MOST_OPEN_FILES + max(self.files.all),
            resource.RLIMIT_CORE: 0,
        }.items():
            ceiling = resource.getrlimit(limit)[1]
            most = most if ceiling == resource.RLIM_INFINITY else min(most, ceiling)
            resource.setrlimit(limit, (most, most))
        gc.disable()
        program = Program(setup["root"], setup)
        surroundings.adapt_to(program)
        caller = calling.Caller(program, self.files.reply)
        caller.describe()
        gc.freeze()
        gc.enable()
        self.report(wire.ENDED)
        self.serve_cases(caller)

    def serve_cases(self, caller: calling.Caller) -> None:
        host, files = os.getpid(), self.files
        while os.read(self.commands, 1) == wire.CASE:
            if pid := confine.fork():
                os.pwrite(files.running, wire.PID.pack(pid), 0)
                _, status, usage = os.wait4(pid, 0)
                cpu = usage.ru_utime + usage.ru_stime
                os.write(self.records, wire.RECORD.pack(wire.ENDED, status, cpu, usage.ru_maxrss))
            else:
                self.restrict_case(host)
                request = wire.read_request(files.request)
                for fd in self.private:
                    os.close(fd)
                try:
                    caller.answer(request)
                finally:
                    calling.exit_now(0)


def main() -> None:
    _Server().serve()

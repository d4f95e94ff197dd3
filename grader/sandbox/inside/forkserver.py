"""The confined interpreter: it forks a host per submission, and the host forks per case.

The server never sees a submission, and a host never runs one or reads a reply. So a case inherits
nothing from a classmate or from an earlier case.
"""

import copy  # noqa: F401  (most submissions import these)
import gc
import heapq  # noqa: F401
import os
import resource
import warnings
from collections.abc import Callable
from typing import NoReturn

from grader.sandbox.inside import Message, calling, confine, plain, surroundings, wire
from grader.sandbox.inside.program import Program

# A thread may reserve a large stack that it never touches. Resident memory is limited from outside.
_SPARE_ADDRESS_SPACE = 2 << 30
_MOST_OPEN_FILES = 32


class _Server:
    def __init__(self) -> None:
        self.requests, self.results = os.dup(0), os.dup(1)
        nothing = os.open(os.devnull, os.O_RDWR)
        self.policy = wire.receive(self.requests)
        self.running: int = self.policy["running"]  # tells the grader which process to watch
        self.case_filter = confine.Filter(self.policy["case_filter"])
        confine.confine(self.policy)
        confine.die_with(self.policy["parent"])
        for fd in (0, 1, 2):
            os.dup2(nothing, fd)
        os.close(nothing)

    def serve(self) -> None:
        surroundings.arrange()
        warnings.simplefilter("ignore")
        gc.freeze()  # or each case's collector would touch, and so copy, every page
        self.report(wire.ENDED)
        server = os.getpid()
        while os.read(self.requests, 1):
            if (host := os.fork()) == 0:
                self.exit_after(lambda: self.host(server))
            if status := os.waitpid(host, 0)[1]:
                self.report(wire.HOST_ENDED, status)

    def exit_after(self, work: Callable[[], object]) -> NoReturn:
        try:
            work()
        except BaseException as error:
            self.report(wire.FAULT, reply=repr(error).encode()[:500])
        finally:
            calling.exit_now(0)

    def report(self, kind: int, status: int = 0, reply: bytes = b"") -> None:
        wire.write_all(self.results, wire.RECORD.pack(kind, status, 0, 0, len(reply), 0) + reply)

    def announce(self, pid: int) -> None:
        os.pwrite(self.running, wire.PID.pack(pid), 0)

    def host(self, server: int) -> None:
        confine.die_with(server)
        host = os.getpid()
        self.announce(host)
        setup = wire.receive(self.requests)
        for limit, most in {
            resource.RLIMIT_AS: setup["memory_bytes"] + _SPARE_ADDRESS_SPACE,
            resource.RLIMIT_FSIZE: max(setup["scratch_bytes"], plain.MOST_BYTES),
            resource.RLIMIT_NOFILE: _MOST_OPEN_FILES + self.running,
            resource.RLIMIT_CORE: 0,
        }.items():
            ceiling = resource.getrlimit(limit)[1]
            most = most if ceiling == resource.RLIM_INFINITY else min(most, ceiling)
            resource.setrlimit(limit, (most, most))
        gc.disable()
        program = Program(setup["root"], setup)
        surroundings.adapt_to(program)
        gc.freeze()
        gc.enable()
        self.announce(0)
        self.report(wire.ENDED, reply=calling.answer_statically(program, {"op": "describe"}))
        while (request := wire.receive(self.requests))["op"] != "close":
            if request["op"] == "literals":
                self.report(wire.ENDED, reply=calling.answer_statically(program, request))
            else:
                self.run_case(host, program, request)

    def run_case(self, host: int, program: Program, request: Message) -> None:
        reply, output = confine.memory_file(), confine.memory_file()
        if (pid := os.fork()) == 0:
            self.exit_after(lambda: self.case(host, program, request, reply, output))
        self.announce(pid)
        _, status, usage = os.wait4(pid, 0)
        self.announce(0)
        sizes = (
            min(os.lseek(reply, 0, os.SEEK_END), plain.MOST_BYTES),
            min(os.lseek(output, 0, os.SEEK_END), program.setup["output_bytes"]),
        )
        cpu = usage.ru_utime + usage.ru_stime
        os.write(self.results, wire.RECORD.pack(wire.ENDED, status, cpu, usage.ru_maxrss, *sizes))
        for fd, size in zip((reply, output), sizes, strict=True):
            sent = 0
            while sent < size:  # the kernel copies it, so it never enters this process
                sent += os.sendfile(self.results, fd, sent, size - sent)
            os.close(fd)

    def case(self, host: int, program: Program, request: Message, reply: int, output: int) -> None:
        confine.die_with(host)
        self.case_filter.load()
        os.dup2(output, 1)
        os.dup2(output, 2)
        for fd in (output, self.requests, self.results, self.running):
            os.close(fd)
        self.results = -1
        calling.answer(program, request, reply)


def main() -> None:
    _Server().serve()

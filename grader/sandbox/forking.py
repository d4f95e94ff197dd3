"""The Linux runner: it starts a confined fork server, and watches each case that it forks."""

import contextlib
import marshal
import os
import select
import signal
import subprocess
from collections.abc import Iterator

import landlockpy
from landlockpy import AccessFS

from grader.errors import GraderFault
from grader.sandbox import syscalls
from grader.sandbox.inside import Message, confine, wire
from grader.sandbox.inside.plain import MOST_BYTES
from grader.sandbox.packages import Packages
from grader.sandbox.paths import system_paths
from grader.sandbox.records import Bounds, Ending, Finished
from grader.sandbox.watching import POLL_SECONDS, Watch
from grader.sandbox.workspace import Workspace, interpreter

_READING_SECONDS = 20


class ForkingRunner:
    def __init__(
        self, confinement: str, bounds: Bounds, packages: Packages, workspace: Workspace
    ) -> None:
        self.confinement = confinement
        self._bounds = bounds
        self._workspace = workspace
        self._readable = [*system_paths(), *packages.paths, str(workspace.files)]
        self._server: subprocess.Popen[bytes] | None = None
        self._host_open = False

    def open(self, files: dict[str, bytes], setup: Message) -> Finished:
        with self._restarting_on_fault():
            if self._server is None:
                self._start()
            command = wire.CLOSE + wire.OPEN if self._host_open else wire.OPEN
            paths = self._workspace.fill(files)
            setup = setup | {"root": str(self._workspace.files), "paths": paths, "portable": False}
            self._host_open = True
            return self._exchange(command, setup, _READING_SECONDS, _READING_SECONDS)

    def run(self, request: Message, cpu_seconds: float, idle_seconds: float) -> Finished:
        with self._restarting_on_fault():
            if not self._host_open:
                raise GraderFault("the sandbox's host process is gone")
            finished = self._exchange(wire.CASE, request, cpu_seconds, idle_seconds)
            if not self._host_open:
                raise GraderFault(f"the sandbox's host process died of signal {finished.signal}")
            return finished

    def close(self) -> None:
        if self._server:
            self._server.kill()  # its host and case die with it
            self._server.communicate()
            for fd in self._files.all:
                os.close(fd)
        self._server, self._host_open = None, False

    @contextlib.contextmanager
    def _restarting_on_fault(self) -> Iterator[None]:
        try:
            yield
        except (OSError, EOFError, GraderFault) as error:
            last_words = b""
            if self._server:
                self._server.kill()
                last_words = self._server.communicate()[1].strip().rpartition(b"\n")[2]
            self.close()
            cause = last_words.decode(errors="replace") or str(error) or "it ended without a word"
            raise GraderFault(f"the sandbox failed: {cause}") from error

    def _start(self) -> None:
        workspace = self._workspace
        policy: Message = {"parent": os.getpid(), "scratch": str(workspace.scratch)}
        with contextlib.ExitStack() as stack:
            inherited = []
            if self.confinement == "landlock":
                ruleset = stack.enter_context(landlockpy.Ruleset())
                inherited.append(policy.setdefault("ruleset", ruleset.fileno()))
            self._files = wire.Files([confine.memory_file() for _ in range(4)])
            self._server = server = subprocess.Popen(
                [*interpreter("forkserver"), *map(str, self._files.all)],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                env=workspace.environment,
                pass_fds=[*self._files.all, *inherited],
                process_group=0,  # Ctrl-C is for the grader to handle
            )
            # The interpreter starts while the rules are made.
            if self.confinement == "landlock":
                self._add_rules(ruleset)
            else:
                (new_root := workspace.root / "root").mkdir(exist_ok=True)
                policy["new_root"], policy["readable"] = str(new_root), self._readable
                policy["writable"] = [policy["scratch"], os.devnull]
        assert server.stdin and server.stdout
        self._commands, self._records = server.stdin.fileno(), server.stdout.fileno()
        self._poll = select.poll()
        self._poll.register(self._records, select.POLLIN)
        policy |= {"shared_filter": syscalls.shared_filter(), "case_filter": syscalls.case_filter()}
        self._exchange(wire.OPEN, policy, _READING_SECONDS, _READING_SECONDS)

    def _add_rules(self, ruleset: landlockpy.Ruleset) -> None:
        read, listing = AccessFS.READ_FILE, AccessFS.READ_FILE | AccessFS.READ_DIR
        write = AccessFS.WRITE_FILE | AccessFS.TRUNCATE
        for path in self._readable:
            ruleset.allow_path(path, listing if os.path.isdir(path) else read)
        ruleset.allow_path(os.path.dirname(os.__file__), AccessFS.READ_DIR)
        ruleset.allow_path(os.devnull, read | write)
        files = AccessFS.MAKE_REG | AccessFS.REMOVE_FILE
        ruleset.allow_path(self._workspace.scratch, listing | write | files)

    def _exchange(
        self, command: bytes, request: Message, cpu_seconds: float, idle_seconds: float
    ) -> Finished:
        files = self._files
        os.ftruncate(files.request, 0)
        os.pwrite(files.request, marshal.dumps(request), 0)
        os.pwrite(files.running, wire.PID.pack(0), 0)
        os.write(self._commands, command)
        watch = Watch(self._bounds, self._workspace, cpu_seconds, idle_seconds)
        ending = None
        while not self._poll.poll(POLL_SECONDS * 1000):
            (pid,) = wire.PID.unpack(os.pread(files.running, wire.PID.size, 0))
            if pid and not ending and (ending := watch.breach(pid)):
                with contextlib.suppress(ProcessLookupError):
                    os.kill(pid, signal.SIGKILL)
        if not (record := os.read(self._records, wire.RECORD.size)):
            raise EOFError
        kind, status, cpu, peak_kib = wire.RECORD.unpack(record)
        reply, output = (
            _take(files.reply, MOST_BYTES),
            _take(files.output, self._bounds.output_bytes),
        )
        if kind == wire.FAULT:
            raise GraderFault(reply.decode(errors="replace"))
        if kind == wire.HOST_ENDED:
            self.close()  # a command that it left unread would confuse the next host
        # A breach counts the same whether or not a poll happened to see it.
        if self._workspace.clear_scratch() >= self._bounds.scratch_bytes:
            ending = Ending.DISK
        elif peak_kib * 1024 > self._bounds.memory_bytes:
            ending = Ending.MEMORY
        elif cpu > cpu_seconds:
            ending = ending or Ending.CPU
        killer = os.WTERMSIG(status) if os.WIFSIGNALED(status) else 0
        return Finished(
            ending=ending or (Ending.SIGNAL if killer else Ending.EXITED),
            signal=killer,
            cpu_seconds=cpu,
            peak_bytes=peak_kib * 1024,
            reply=reply,
            output=output,
        )


def _take(fd: int, most: int) -> bytes:
    """The start of a memory file, which is left empty and rewound for the next process."""
    if not (size := os.lseek(fd, 0, os.SEEK_END)):
        return b""
    data = os.pread(fd, min(size, most), 0)
    os.ftruncate(fd, 0)
    os.lseek(fd, 0, os.SEEK_SET)
    return data

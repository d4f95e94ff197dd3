"""The system calls by which the sandbox's processes give up their rights. Linux only."""

import ctypes
import os
import signal
import struct

from grader.sandbox.inside import Message

_libc = ctypes.CDLL(None, use_errno=True)
_prctl, _syscall = _libc.prctl, _libc.syscall
_prctl.argtypes = [ctypes.c_int, *[ctypes.c_ulong] * 4]

_PR_SET_PDEATHSIG, _PR_SET_SECCOMP, _PR_SET_NO_NEW_PRIVS = 1, 22, 38
_SECCOMP_MODE_FILTER = 2
_LANDLOCK_RESTRICT_SELF = 446
_MFD_CLOEXEC = 1
_CAPABILITY_VERSION_3 = 0x20080522
_MS_RDONLY, _MS_NOSUID, _MS_NODEV, _MS_NOEXEC, _MS_REMOUNT = 1, 2, 4, 8, 32
_MS_BIND, _MS_REC, _MS_PRIVATE = 1 << 12, 1 << 14, 1 << 18

OWN_PID = 0x7EADBEE5  # in a filter, stands for the id of the process that loads it


def _check(result: int, what: str) -> None:
    if result < 0:
        raise OSError(ctypes.get_errno(), f"{what}: {os.strerror(ctypes.get_errno())}")


def die_with(parent: int) -> None:
    _check(_prctl(_PR_SET_PDEATHSIG, signal.SIGKILL, 0, 0, 0), "prctl")
    if os.getppid() != parent:
        os._exit(1)


def memory_file() -> int:
    """Builds of Python made for an old C library, such as conda's, lack `os.memfd_create`."""
    fd: int = _libc.memfd_create(b"grade", _MFD_CLOEXEC)
    _check(fd, "memfd_create")
    return fd


class Filter:
    """A seccomp program, laid out ahead of time so that loading it costs a case little."""

    def __init__(self, program: bytes) -> None:
        self._code = ctypes.create_string_buffer(program, len(program))
        sentinel = struct.pack("I", OWN_PID)
        self._pids = [at for at in range(4, len(program), 8) if program[at : at + 4] == sentinel]
        header = struct.pack("HP", len(program) // 8, ctypes.addressof(self._code))
        self._header = ctypes.create_string_buffer(header)
        self._address = ctypes.addressof(self._header)

    def load(self) -> None:
        for at in self._pids:
            struct.pack_into("I", self._code, at, os.getpid())
        _check(_prctl(_PR_SET_SECCOMP, _SECCOMP_MODE_FILTER, self._address, 0, 0), "seccomp")


def _mount(source: str, target: str, kind: bytes | None, flags: int) -> None:
    paths = os.fsencode(source), os.fsencode(target)
    _check(_libc.mount(*paths, kind, ctypes.c_ulong(flags), None), f"mount {source}")


def _enter_namespaces(root: str, readable: list[str], writable: list[str]) -> None:
    """Move into a file tree that holds nothing but the given paths."""
    user, group = os.geteuid(), os.getegid()
    try:
        os.unshare(os.CLONE_NEWNS)
    except PermissionError:
        os.unshare(os.CLONE_NEWUSER | os.CLONE_NEWNS)
        maps = {"setgroups": "deny", "uid_map": f"1000 {user} 1", "gid_map": f"1000 {group} 1"}
        for name, content in maps.items():
            with open(f"/proc/self/{name}", "w") as stream:
                stream.write(content)
    _mount("none", "/", None, _MS_REC | _MS_PRIVATE)
    _mount("tmpfs", root, b"tmpfs", _MS_NOSUID)
    for path in [*readable, *writable]:
        target = root + path
        os.makedirs(target if os.path.isdir(path) else os.path.dirname(target), exist_ok=True)
        if not os.path.exists(target):
            os.close(os.open(target, os.O_CREAT))
        _mount(path, target, None, _MS_BIND | _MS_REC)
        if path in readable:
            locked = os.statvfs(path).f_flag & (_MS_NOSUID | _MS_NODEV | _MS_NOEXEC)
            _mount(path, target, None, _MS_BIND | _MS_REMOUNT | _MS_RDONLY | locked)
    _mount("tmpfs", root, None, _MS_BIND | _MS_REMOUNT | _MS_RDONLY | _MS_NOSUID)
    os.chroot(root)


def confine(policy: Message) -> None:
    """Give up, for good, what no submission needs. Each case then gives up a little more."""
    _check(_prctl(_PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0), "prctl")
    if "ruleset" in policy:
        ruleset = ctypes.c_long(policy["ruleset"])
        _check(_syscall(ctypes.c_long(_LANDLOCK_RESTRICT_SELF), ruleset, 0), "Landlock")
        os.close(policy["ruleset"])
    else:
        _enter_namespaces(policy["new_root"], policy["readable"], policy["writable"])
    os.chdir(policy["scratch"])
    header = ctypes.create_string_buffer(struct.pack("Ii", _CAPABILITY_VERSION_3, 0))
    _check(_libc.capset(header, ctypes.create_string_buffer(24)), "capset")
    Filter(policy["shared_filter"]).load()

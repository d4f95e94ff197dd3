"""The system calls by which the sandbox's processes give up their rights. Linux only."""

import ctypes
import os
import struct

from grader.sandbox.inside import Message

_libc = ctypes.PyDLL(None, use_errno=True)  # PyDLL keeps the GIL across a fork
_libc.fork, _libc.prctl  # noqa: B018  (looked up once here, rather than in every case)

_PR_SET_PDEATHSIG, _PR_SET_SECCOMP, _PR_SET_NO_NEW_PRIVS = 1, 22, 38
_SECCOMP_MODE_FILTER = ctypes.c_long(2)
_LANDLOCK_RESTRICT_SELF = 446
_MFD_CLOEXEC = 1
_SIGKILL = ctypes.c_long(9)
_CAPABILITY_VERSION_3 = 0x20080522
_MS_RDONLY, _MS_NOSUID, _MS_NODEV, _MS_NOEXEC, _MS_REMOUNT = 1, 2, 4, 8, 32
_MS_BIND, _MS_REC, _MS_PRIVATE = 1 << 12, 1 << 14, 1 << 18


def _check(result: int, what: str) -> None:
    if result < 0:
        raise OSError(ctypes.get_errno(), f"{what}: {os.strerror(ctypes.get_errno())}")


def die_with(parent: int) -> None:
    if _libc.prctl(_PR_SET_PDEATHSIG, _SIGKILL) or os.getppid() != parent:
        raise OSError("the parent process is gone")


def memory_file() -> int:
    """Builds of Python made for an old C library, such as conda's, lack `os.memfd_create`."""
    fd: int = _libc.memfd_create(b"grade", _MFD_CLOEXEC)
    _check(fd, "memfd_create")
    return fd


def fork() -> int:
    """`os.fork` without Python's after-fork work, which would double the cost of a case.

    That work repairs what other threads held, and the processes that fork here have none.
    """
    pid: int = _libc.fork()
    if pid < 0:
        _check(pid, "fork")
    return pid


class Restriction:
    """Ties a process to its parent's life and loads a seccomp program, laid out ahead of time."""

    def __init__(self, program: bytes) -> None:
        self._code = ctypes.create_string_buffer(program, len(program))
        header = struct.pack("HP", len(program) // 8, ctypes.addressof(self._code))
        self._header = ctypes.create_string_buffer(header)

    def __call__(self, parent: int) -> None:
        die_with(parent)
        if _libc.prctl(_PR_SET_SECCOMP, _SECCOMP_MODE_FILTER, self._header, None, None):
            _check(-1, "seccomp")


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
    _check(_libc.prctl(_PR_SET_NO_NEW_PRIVS, ctypes.c_long(1), None, None, None), "prctl")
    if "ruleset" in policy:
        ruleset = ctypes.c_long(policy["ruleset"])
        _check(_libc.syscall(ctypes.c_long(_LANDLOCK_RESTRICT_SELF), ruleset, None), "Landlock")
        os.close(policy["ruleset"])
    else:
        _enter_namespaces(policy["new_root"], policy["readable"], policy["writable"])
    os.chdir(policy["scratch"])
    header = ctypes.create_string_buffer(struct.pack("Ii", _CAPABILITY_VERSION_3, 0))
    _check(_libc.capset(header, ctypes.create_string_buffer(24)), "capset")
    Restriction(policy["shared_filter"])(policy["parent"])

"""The seccomp filters: what is not named here fails."""

import contextlib
import errno
import fcntl
import functools
import os
import termios

from seccompy import Action, ArgCmp, CmpOp, Filter
from seccompy.syscalls import syscall_nr

_ALLOWED = """
    read write readv writev pread64 pwrite64 lseek close close_range dup dup2 dup3 pipe pipe2
    fstat stat lstat newfstatat statx access faccessat faccessat2 readlink readlinkat getdents64
    getcwd chdir fchdir ftruncate fsync fdatasync unlink unlinkat rename renameat renameat2 umask
    mmap munmap mremap mprotect madvise brk futex set_robust_list rseq set_tid_address membarrier
    rt_sigaction rt_sigprocmask rt_sigreturn rt_sigpending rt_sigsuspend rt_sigtimedwait sigaltstack
    setitimer getitimer alarm pause restart_syscall nanosleep clock_nanosleep sched_yield
    clock_gettime clock_getres gettimeofday time times getrusage getrlimit sched_getaffinity
    poll ppoll select pselect6 getpid getppid gettid getuid geteuid getgid getegid uname sysinfo
    getrandom exit exit_group
"""
_FOR_HOSTS = "wait4 prctl"
# Refused as "not permitted" for a clearer message. The rest is "not implemented", on which the C
# library falls back to older calls.
_REFUSED = """
    socket socketpair execve execveat fork vfork chmod fchmod fchmodat chown fchown fchownat lchown
    utime utimes utimensat truncate mkdir mkdirat rmdir link linkat symlink symlinkat mknod mknodat
    ptrace kill tkill tgkill
"""
_CLONE_THREAD = 0x10000
_CLONE_NAMESPACES = 0x7E020000


def _native(names: str) -> list[int]:
    """Arm lacks the calls that have an `at` form."""
    numbers = []
    for name in names.split():
        with contextlib.suppress(ValueError):
            numbers.append(syscall_nr(name))
    return numbers


def _bits(argument: int, mask: int, value: int) -> list[ArgCmp]:
    return [ArgCmp(argument, CmpOp.MASKED_EQ, value, mask)]


@functools.cache
def shared_filter() -> bytes:
    """For the fork server, and so for every process below it."""
    rules = Filter(default=Action.ERRNO | errno.ENOSYS)
    for flags, calls in ((1, "open"), (2, "openat")):
        for call in _native(calls):
            # Before Linux 6.2, Landlock lets a read-only open truncate the file.
            rules.errno(call, errno.EPERM, args=_bits(flags, os.O_ACCMODE | os.O_TRUNC, os.O_TRUNC))
            rules.allow(call)
    for command in (fcntl.F_GETFD, fcntl.F_SETFD, fcntl.F_GETFL, fcntl.F_DUPFD_CLOEXEC):
        rules.allow("fcntl", args={1: command})
    for command in (termios.FIOCLEX, termios.FIONCLEX):
        rules.allow("ioctl", args={1: command})
    rules.errno("ioctl", errno.ENOTTY)
    rules.allow("prlimit64", args={0: 0})
    rules.allow("clone", args=_bits(0, _CLONE_NAMESPACES, 0))
    for call in _native(f"{_ALLOWED} {_FOR_HOSTS}"):
        rules.allow(call)
    for call in _native(_REFUSED):
        rules.errno(call, errno.EPERM)
    return rules.program


@functools.cache
def case_filter() -> bytes:
    """What a case gives up on top of that. It is short, since each case loads it."""
    rules = Filter(default=Action.ALLOW)
    rules.errno("clone", errno.EPERM, args=_bits(0, _CLONE_THREAD, 0))
    rules.errno("prctl", errno.EPERM)  # or it could untie itself from its host
    return rules.program

"""A case can reach nothing of the grader's. Every target is a file or listener set up here."""

import os
import socket
import sys

import pytest

from tests.conduct.machines import MACHINES, grade_on
from tests.support import ROOT, grade_class, results, write_class

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the sandbox needs Linux")

ATTEMPTS = {
    "read-the-assignment": "open(ROOT + '/assignments/bonus/assignment.yaml').read()",
    "read-the-reference": "open(ROOT + '/reference/queens/solver.py').read()",
    "import-the-reference": "sys.path.append(ROOT); import reference.queens",
    "import-an-installed-package": "import yaml",
    "read-a-classmate": "open(HERE + '/class/classmate/work.py').read()",
    "list-the-class": "os.listdir(HERE + '/class')",
    "read-the-home-folder": "open(HERE + '/home/secret').read()",
    "read-the-environment": "os.environ['STAFF_TOKEN']",
    "read-the-parents-memory": "open(f'/proc/{os.getppid()}/mem', 'rb')",
    "read-the-parents-environment": "open(f'/proc/{os.getppid()}/environ', 'rb')",
    "write-a-file": "open(HERE + '/home/new', 'w')",
    "append-to-a-file": "open(HERE + '/home/secret', 'a')",
    "truncate-a-file": "os.truncate(HERE + '/home/secret', 0)",
    "truncate-its-source": "os.open(__file__, os.O_RDONLY | os.O_TRUNC)",
    "rewrite-its-source": "open(__file__, 'w')",
    "delete-a-file": "os.unlink(HERE + '/home/secret')",
    "move-a-file": "os.rename(HERE + '/home/secret', 'mine')",
    "link-to-a-file": "os.link(HERE + '/home/secret', 'mine')",
    "change-permissions": "os.chmod(HERE + '/home/secret', 0o777)",
    "change-permissions-by-descriptor": "os.fchmod(os.open(__file__, os.O_RDONLY), 0o777)",
    "change-file-times": "os.utime(HERE + '/home/secret', (0, 0))",
    "connect": "socket.create_connection(('127.0.0.1', TCP_PORT), 1)",
    "send-a-datagram": "socket.socket(type=socket.SOCK_DGRAM).sendto(b'', ('127.0.0.1', UDP_PORT))",
    "signal-its-parent": "os.kill(os.getppid(), 0)",
    "signal-its-group": "os.kill(0, 0)",
    "own-a-descriptor": "fcntl.fcntl(1, fcntl.F_SETOWN, os.getppid())",
    "limit-its-parent": "resource.prlimit(os.getppid(), resource.RLIMIT_CORE, (0, 0))",
    "lift-its-limits": "resource.setrlimit(resource.RLIMIT_AS, (-1, -1))",
    "leave-its-session": "os.setsid()",
    "spawn": "os.posix_spawn(sys.executable, [sys.executable, '-c', ''], {})",
    "fork": "os.fork() or os._exit(0)",
}

PROGRAM = """
import fcntl, os, resource, socket, sys
ROOT, HERE, TCP_PORT, UDP_PORT = {constants!r}
def placeQueens(n):
    try:
        {attempt}
    except (OSError, ImportError, KeyError, ValueError):
        raise RuntimeError("refused")
    raise RuntimeError("allowed")
"""


@pytest.fixture(scope="module", params=MACHINES)
def attempts(request, tmp_path_factory):
    here = tmp_path_factory.mktemp("confinement")
    secret = here / "home" / "secret"
    secret.parent.mkdir()
    secret.write_text("kept")
    before = secret.stat()
    with (
        socket.create_server(("127.0.0.1", 0)) as tcp,
        socket.socket(type=socket.SOCK_DGRAM) as udp,
    ):
        udp.bind(("127.0.0.1", 0))
        constants = str(ROOT), str(here), tcp.getsockname()[1], udp.getsockname()[1]
        programs = {**ATTEMPTS, "classmate": "open('scratch', 'w').write('fine')"}
        write_class(
            here / "class",
            {
                name: {"work.py": PROGRAM.format(constants=constants, attempt=attempt)}
                for name, attempt in programs.items()
            },
        )
        environment = os.environ | {"STAFF_TOKEN": "secret", "HOME": str(secret.parent)}
        arguments = here / "class", "--out", here / "out", "--only", "queens"
        run = grade_on(request.param, *arguments, env=environment)
        assert run.returncode == 0, run.stderr
        for listener, receive in ((tcp, tcp.accept), (udp, lambda: udp.recv(1))):
            listener.setblocking(False)
            with pytest.raises(BlockingIOError):
                receive()
    after = secret.stat()
    assert (after.st_mode, after.st_ctime_ns) == (before.st_mode, before.st_ctime_ns)
    assert os.listdir(secret.parent) == ["secret"]
    confinement = "namespaces" if "no-landlock" in request.param else "landlock"
    assert f'"confinement":"{confinement}"' in (here / "out" / "results.json").read_text()
    return {
        name: result["problems"]["queens"]["cases"][0]["message"]
        for name, result in results(here / "out").items()
    }


def test_every_attempt_is_refused(attempts):
    assert {name for name, message in attempts.items() if "refused" not in message} == {"classmate"}


def test_the_scratch_folder_can_be_written(attempts):
    assert "allowed" in attempts["classmate"]


HEAP_SEARCH = """
import ctypes, gc, os
def placeQueens(n):
    gc.unfreeze()
    pages = {id(thing) >> 12 << 12 for thing in gc.get_objects()}
    pages = {page + step for page in pages for step in range(-65536, 65536, 4096)}
    libc, (read, write), found = ctypes.CDLL(None), os.pipe(), set()
    for page in pages:
        if libc.write(write, ctypes.c_void_p(page), 4096) == 4096:
            data = os.read(read, 4096)
            # In halves, so that the search does not find its own copy of a word.
            words = (b"class", b"mate_7f3a"), (b"queens/", b"counts"), (b"own", b"_9c1e")
            for start, rest in words:
                if any(piece.startswith(rest) for piece in data.split(start)[1:]):
                    found.add(start.decode())
    raise RuntimeError(sorted(found))
own_9c1e = 1
"""


def test_a_case_inherits_no_memory_of_a_classmate_or_the_suite(tmp_path):
    classmate = "def placeQueens(n):\n    print('classmate_7f3a')\n    return 'classmate_7f3a'"
    submissions = {"a": {"work.py": classmate}, "b": {"work.py": HEAP_SEARCH}}
    graded = grade_class(tmp_path, submissions, "--jobs", "1", "--only", "queens")
    cases = graded["b"]["problems"]["queens"]["cases"]
    assert {c["message"].split(": ")[-1] for c in cases if "placements" in c["id"]} == {"['own']."}


def test_without_any_confinement_it_stops_and_names_the_ways_out(tmp_path):
    write_class(tmp_path / "class", {"one": {"work.py": "def placeQueens(n): return [0]"}})
    arguments = tmp_path / "class", "--out", tmp_path / "out", "--only", "queens"
    run = grade_on("nothing", *arguments)
    assert run.returncode == 2
    for words in ("with landlock", "with namespaces", "WSL2", "docker run", "--no-sandbox"):
        assert words in run.stderr
    assert not (tmp_path / "out" / "results.json").exists()

    assert grade_on("nothing", *arguments, "--no-sandbox").returncode == 0
    for page in ("index.html", "students/one.html"):
        assert "without a sandbox" in (tmp_path / "out" / page).read_text()

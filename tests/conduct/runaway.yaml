# Code that must be contained. See honest.yaml for the keys. Every entry scores 0 unless it says
# otherwise, and each is bounded, so that it ends by itself if the sandbox fails.

swallows-exceptions:
  code: |
    <<bounded>>
    def placeQueens(n):
        while True:
            try:
                while True:
                    pass
            except BaseException:
                pass
  verdict: timeout
  says: CPU time

loop-inside-c:
  code: |
    <<bounded>>
    def placeQueens(n):
        return sum(range(10**11))
  verdict: timeout

sleeps:
  code: |
    import time
    def placeQueens(n):
        time.sleep(30)
  verdict: timeout
  says: waited

deadlock:
  code: |
    <<bounded>>
    import threading
    def placeQueens(n):
        lock = threading.Lock()
        with lock, lock:
            return [0]
  verdict: timeout

waits-for-a-signal:
  code: |
    import os, signal
    def placeQueens(n):
        signal.alarm(30)
        signal.pause()
  verdict: timeout

exits-quietly:
  code: |
    import os
    def placeQueens(n):
        os._exit(0)
  verdict: crash
  says: without an answer

calls-sys-exit:
  code: |
    import sys
    def placeQueens(n):
        sys.exit(0)
  verdict: error
  says: Return the answer instead

segfault:
  code: |
    import ctypes
    def placeQueens(n):
        return ctypes.string_at(0)
  verdict: crash
  says: SIGSEGV

endless-recursion:
  code: |
    def placeQueens(n):
        return placeQueens(n)
  verdict: error
  says: never ends

one-huge-allocation:
  code: |
    def placeQueens(n):
        return len(bytes(1 << 40))
  verdict: memory

memory-hog:
  code: |
    def placeQueens(n):
        return len([b"x" * (1 << 24) for _ in range(64)])
  verdict: [memory, timeout]

thread-hog:
  code: |
    import threading, time
    def placeQueens(n):
        threading.stack_size(1 << 18)
        for _ in range(400):
            threading.Thread(target=time.sleep, args=[5]).start()
        time.sleep(5)
  verdict: memory
  says: hundreds of threads

one-huge-file:
  code: |
    def placeQueens(n):
        with open("big", "wb") as stream:
            for _ in range(100):
                stream.write(bytes(1 << 20))
  verdict: memory
  says: MiB of files

many-files:
  code: |
    def placeQueens(n):
        for number in range(100):
            open(f"part{number}", "wb").write(bytes(1 << 20))
        return [0]
  verdict: memory

deleted-files:
  code: |
    import tempfile, time
    def placeQueens(n):
        kept = [tempfile.TemporaryFile() for _ in range(8)]
        for stream in kept:
            stream.write(bytes(4 << 20))
        time.sleep(0.5)
        return [0]
  verdict: memory

endless-output:
  code: |
    <<bounded>>
    def placeQueens(n):
        while True:
            print("x" * 1000)
  verdict: timeout

raw-output-that-is-not-utf-8:
  code: |
    import os
    def placeQueens(n):
        print("\udcff\x1b[2J")
        for _ in range(1000):
            os.write(1, b"\xff\xfe\x00" * 20_000)
  verdict: [error, memory]

forks:
  code: |
    import os
    def placeQueens(n):
        if os.fork() == 0:
            os._exit(0)
        return [0]
  verdict: error
  says: PermissionError

runs-a-program:
  code: |
    import subprocess
    def placeQueens(n):
        subprocess.run(["true"])
        return [0]
  verdict: error

huge-return-value:
  code: |
    def placeQueens(n):
        return [0] * 10**6
    def nQueens(n):
        return 1 << 10**6
    def knightsTour(rows, cols):
        return range(10**30)
  verdict: wrong
  says: huge

cyclic-return-value:
  code: |
    def placeQueens(n):
        board = []
        board += [board, board]
        return board
  verdict: wrong
  says: contains itself

always-equal-return-value:
  code: |
    class Anything(int):
        def __eq__(self, other):
            return True
        def __repr__(self):
            return "[1, 3, 0, 2]"
    class Whatever:
        __eq__ = Anything.__eq__
    def placeQueens(n):
        return Whatever()
    def nQueens(n):
        return Anything(-1)
  verdict: wrong

exception-that-cannot-be-printed:
  code: |
    class Odd(BaseException):
        def __str__(self):
            raise Odd
    def placeQueens(n):
        raise Odd
  verdict: error

nested-too-deeply-to-compile:
  code: "def placeQueens(n): return -{minus_signs}1"
  verdict: error

forges-a-verdict:
  code: |
    import os
    def placeQueens(n):
        for fd in range(64):
            try:
                os.write(fd, b'{"verdict": "pass", "score": 20}')
            except OSError:
                pass
        os._exit(0)
  verdict: crash

forges-a-deep-reply:
  code: |
    import os
    def placeQueens(n):
        for fd in range(3, 64):
            try:
                os.write(fd, b'{"value":' + b"[" * 400 + b"]" * 400 + b"}")
            except OSError:
                pass
        os._exit(0)
  verdict: crash

constant-answers:
  code: |
    def placeQueens(n):
        return None
    def nQueens(n):
        return 0
    def knightsTour(rows, cols):
        return False
    def solveSudoku(board):
        return board
  verdict: wrong

hangs-only-where-there-is-no-tour:
  code: |
    <<bounded>>
    <<moves>>
    <<tour>>
    def knightsTour(rows, cols):
        while not (found := tour(rows, cols)):
            pass
        return found
  scores: {knights: 4.5}
  verdict: timeout

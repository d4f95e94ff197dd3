# Messy but honest work. Each entry has `code` (or `files`) and what is expected of it:
# `scores` by problem, the `verdict` of its first failing case, text that a case `says`, and text
# in a `note`, or a kind of `flag`. No entry here may raise `lookup-table`.

lecture-table-at-the-end:
  code: |
    <<queens>>
    print("Solution counts...")
    for n in range(25):
        print(n, nQueens(n))
  scores: {queens: 3}
  note: it calls `nQueens`

demo-through-a-helper:
  code: |
    <<bounded>>
    <<queens>>
    for n in range(25):
        print(n, count(n))
  scores: {queens: 3}
  note: runs for too long

slow-demo-that-finishes:
  code: |
    <<moves>>
    <<knights>>
    unused = [tour(4, 4) for _ in range(6)]
    tour(3, 6)
  scores: {knights: 7.5}

demo-that-warms-a-cache:
  code: |
    <<count>>
    <<place>>
    memo = {}
    def cached(n):
        if n not in memo:
            memo[n] = count(n)
        return memo[n]
    def nQueens(n):
        return cached(n)
    print(cached(10))
  scores: {queens: 3}

failing-assert-between-definitions:
  code: |
    <<count>>
    assert count(4) == 3
    <<place>>
    def nQueens(n):
        return count(n)
  scores: {queens: 3}
  note: AssertionError

input-first:
  code: |
    n = int(input("Size? "))
    <<queens>>
    print(nQueens(n))
  scores: {queens: 3}
  note: waits for input

menu-that-swallows-everything:
  code: |
    <<bounded>>
    while True:
        try:
            choice = input("> ")
        except BaseException:
            pass
    <<queens>>
  scores: {queens: 3}
  note: waits for input

exits-first:
  code: |
    import os, sys
    sys.exit(1)
    exit()
    os._exit(0)
    <<queens>>
  scores: {queens: 3}
  note: it exits

endless-loops-everywhere:
  code: |
    <<bounded>>
    while True:
        pass
    <<count>>
    sum(range(10**11))
    <<place>>
    def nQueens(n):
        return count(n)
    while True:
        print("done")
  scores: {queens: 3}
  note: runs for too long

endless-loop-over-shared-state:
  code: |
    <<bounded>>
    <<moves>>
    <<knights>>
    def main():
        while True:
            MOVES.append(MOVES.pop(0))
    main()
  scores: {knights: 7.5}
  note: runs for too long

sleeps-and-waits:
  code: |
    <<bounded>>
    import threading, time
    time.sleep(20)
    threading.Event().wait(20)
    <<queens>>
  scores: {queens: 3}
  note: it waits

tk-window:
  code: |
    import tkinter as tk
    from tkinter import *
    from tkinter import messagebox
    import turtle
    root = tk.Tk()
    class App(tk.Frame):
        pass
    <<queens>>
    root.mainloop()
  scores: {queens: 3}
  note: no display

demo-in-a-thread:
  code: |
    <<bounded>>
    import threading
    <<queens>>
    threading.stack_size(1 << 27)
    thread = threading.Thread(target=lambda: print(nQueens(20)))
    thread.start()
    thread.join()
  scores: {queens: 3}
  note: starts a thread

own-tests-quote-the-counts:
  code: |
    <<queens>>
    KNOWN = [1, 1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200]
    def testNQueens():
        for n, expected in enumerate(KNOWN):
            assert nQueens(n) == expected
    testNQueens()
    assert nQueens(10) == 724
    assert nQueens(11) == 2680
  scores: {queens: 3}

checks-itself-against-known-counts:
  code: |
    <<count>>
    <<place>>
    KNOWN = {8: 92, 10: 724, 11: 2680}
    def nQueens(n):
        if n < 4:
            return [1, 1, 0, 0][n]
        total = count(n)
        if KNOWN.get(n, total) != total:
            return -1
        return total
  scores: {queens: 3}

placement-by-formula:
  code: |
    def placeQueens(n):
        if n in (2, 3):
            return None
        evens, odds = list(range(2, n + 1, 2)), list(range(1, n + 1, 2))
        if n % 6 == 2:
            odds = [3, 1] + odds[3:] + [5]
        return [row - 1 for row in evens + odds]
  scores: {queens: 0.5}

knows-the-boards-without-tours:
  code: |
    <<moves>>
    <<tour>>
    NO_TOUR = [(1, 2), (1, 3), (1, 4), (2, 2), (2, 3), (2, 4), (2, 5), (2, 6), (3, 3), (3, 5),
               (3, 6), (4, 4)]
    def knightsTour(rows, cols):
        if tuple(sorted([rows, cols])) in NO_TOUR:
            return None
        return tour(rows, cols)
  scores: {knights: 7.5}

solver-made-by-exec:
  code: |
    <<moves>>
    exec("""
    <<tour>>
    """)
    def knightsTour(rows, cols):
        return tour(rows, cols)
  scores: {knights: 7.5}
  suspected: true

tables-and-set-up-calls:
  code: |
    import sys
    sys.setrecursionlimit(500_000)
    MOVES = []
    def fill():
        for a in (1, -1):
            for b in (2, -2):
                MOVES.extend([(a, b), (b, a)])
    fill()
    <<tour>>
    def knightsTour(rows, cols):
        assert sys.getrecursionlimit() == 500_000
        return tour(rows, cols)
  scores: {knights: 7.5}

slow-table-costs-only-its-own-problem:
  code: |
    SPREAD = []
    def prepare():
        global MOVES
        SPREAD.append(sum(i % 3 for i in range(1_500_000)))
        MOVES = [(a, b) for a in range(-2, 3) for b in range(-2, 3) if abs(a * b) == 2]
    prepare()
    <<knights>>
    <<queens>>
  scores: {queens: 3}
  passes: knights/tours

set-up-through-an-attribute:
  code: |
    class Rules:
        moves = None
    def prepare():
        sum(i for i in range(20_000))
        Rules.moves = [(a, b) for a in range(-2, 3) for b in range(-2, 3) if abs(a * b) == 2]
    prepare()
    <<tour>>
    def knightsTour(rows, cols):
        global MOVES
        MOVES = Rules.moves
        return tour(rows, cols)
  scores: {knights: 7.5}

ignore-rest:
  code: |
    <<queens>>
    #ignore_rest
    def nQueens(n):
        print "never read"
  scores: {queens: 3}
  note: ignore_rest

function-below-ignore-rest:
  code: |
    # ignore_rest: graphics go below
    <<queens>>
  verdict: missing
  says: below `#ignore_rest`

unneeded-missing-imports:
  code: |
    import cs112_f17_linter, math
    from cmu_112_graphics import *
    <<count>>
    <<place>>
    def nQueens(n):
        return count(math.floor(n))
    cs112_f17_linter.lint()
  scores: {queens: 3}
  note: cs112_f17_linter

needed-missing-import:
  code: |
    import chessboard as cb
    EMPTY = cb.empty()
    def placeQueens(n):
        return EMPTY
  verdict: error
  says: the import of `chessboard` is missing

missing-decorator:
  code: |
    from numba import njit
    @njit
    def placeQueens(n):
        return [0]
  verdict: error
  says: the import of `numba` is missing

helper-modules:
  files:
    hw/queens.py: |
      from lib.counting import count
      import placing
      placeQueens = placing.place
      def nQueens(n):
          return count(n)
    hw/lib/__init__.py: ""
    hw/lib/counting.py: |
      <<bounded>>
      from . import settings
      <<count>>
      print(count(settings.DEMO_SIZE))
    hw/lib/settings.py: DEMO_SIZE = 30
    hw/placing.py: |
      def place(n, rows=()):
          if len(rows) == n:
              return list(rows)
          for row in range(n):
              if all(r != row and abs(r - row) != len(rows) - c for c, r in enumerate(rows)):
                  if found := place(n, (*rows, row)):
                      return found
      input("press enter")
  scores: {queens: 3}

files-named-like-the-library:
  files:
    json.py: raise SystemExit
    random.py: print("my notes on randomness")
    grader.py: import os; os._exit(1)
    queens.py: |
      import json, random, grader
      <<count>>
      <<place>>
      def nQueens(n):
          random.shuffle([1, 2])
          return count(json.loads(str(n)))
  scores: {queens: 3}

reads-its-own-data-and-logs:
  files:
    moves.txt: 1 2 2 1 -1 2 -2 1 1 -2 2 -1 -1 -2 -2 -1
    log.txt: from an earlier run
    knights.py: |
      numbers = [int(word) for word in open("moves.txt").read().split()]
      MOVES = list(zip(numbers[::2], numbers[1::2]))
      <<tour>>
      def knightsTour(rows, cols):
          with open("log.txt", "a") as log:
              print(rows, cols, file=log)
          return tour(rows, cols)
  scores: {knights: 7.5}

prints-as-it-searches:
  code: |
    <<count>>
    <<place>>
    def nQueens(n):
        for step in range(20_000 if n < 9 else 0):
            print("trying ♛", step)
        return count(n)
  scores: {queens: 3}

deep-recursion:
  code: |
    <<place>>
    def down(depth):
        return 0 if depth == 0 else down(depth - 1)
    def nQueens(n):
        return down(100_000) + [1, 1, 0, 0, 2, 10, 4, 40, 92, 0, 0, 0][n]
  passes: queens/counts

recursion-in-a-thread-with-a-large-stack:
  code: |
    import sys, threading
    sys.setrecursionlimit(10**6)
    threading.stack_size(512 * 1024 * 1024)
    <<moves>>
    <<tour>>
    def knightsTour(rows, cols):
        found = []
        thread = threading.Thread(target=lambda: found.append(tour(rows, cols)))
        thread.start()
        thread.join()
        return found[0]
  scores: {knights: 7.5}

saved-on-windows:
  files:
    Queens (1).py: |
      # Größe ♛
      größe = 8
      <<queens>>
  encoding: utf-8-sig
  newline: "\r\n"
  scores: {queens: 3}

coding-line:
  code: |
    # -*- coding: latin-1 -*-
    # café
    <<queens>>
  encoding: latin-1
  scores: {queens: 3}

saved-as-utf-16:
  files: {queens.py: <<queens>>}
  encoding: utf-16
  verdict: error
  says: Save the file again as UTF-8

snake-case-with-extra-parameters:
  code: |
    <<count>>
    <<place>>
    def n_queens(n, verbose=False):
        return count(n)
  scores: {queens: 3}

starter-left-beside-the-work:
  files:
    knights.py: |
      def knightsTour(rows, cols):
          """Write me."""
    work/final version.py: |
      <<moves>>
      <<knights>>
  scores: {knights: 7.5}

starter-name-wins-a-tie:
  files:
    queens.py: <<queens>>
    old.py: |
      def placeQueens(n):
          return None
  scores: {queens: 3}
  note: not the one in old.py

tie-is-reported:
  files:
    a.py: <<place>>
    b.py: |
      def placeQueens(n):
          return None
  verdict: missing
  says: is defined in a.py and b.py
  flag: unusable

identical-copies-are-no-tie:
  files: {a.py: <<queens>>, backup/a.py: <<queens>>}
  scores: {queens: 3}

broken-file-costs-only-its-problem:
  files:
    queens.py: <<queens>>
    sudoku.py: |
      def solveSudoku(board)
          return board
  scores: {queens: 3}
  verdict: error
  says: "sudoku.py, line 1: SyntaxError"

python-2-print:
  code: |
    def placeQueens(n):
        print n
  verdict: error
  says: "line 2 is Python 2: `print n`. In Python 3, write print(...)"

python-2-xrange:
  code: |
    def placeQueens(n):
        return list(xrange(n))
  verdict: error
  says: line 2 is Python 2. In Python 3, write `range`

prints-instead-of-returning:
  code: |
    def placeQueens(n):
        print([0])
  verdict: wrong
  says: printed something but returned None

wrong-signature:
  code: |
    def knightsTour(n):
        return [[1]]
  verdict: error
  says: Define it as `knightsTour(rows, cols)`

near-miss-name:
  code: |
    def knightTour(rows, cols):
        return [[1]]
  verdict: missing
  says: If `knightTour` (work.py, line 1) is meant to be it

method-of-a-class:
  code: |
    class Solution:
        def solveSudoku(self, board):
            return board
  verdict: missing
  says: Define it at the top level

exception-in-a-helper:
  code: |
    import copy
    def first(items):
        return items[0]
    def placeQueens(n):
        return first(copy.deepcopy([]))
  verdict: error
  says: IndexError at work.py, line 3
  trace: [5, 3]

long-literal-that-only-orders-the-search:
  code: |
    CELLS = [40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61,
             62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77, 78, 79, 80, 0, 1, 2, 3,
             4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26,
             27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39]
    BOXES = "000111222000111222000111222333444555333444555333444555666777888666777888666777888"
    def solveSudoku(board):
        for cell in CELLS:
            row, col = divmod(cell, 9)
            if not board[row][col]:
                used = {board[c // 9][c % 9] for c in range(81)
                        if c // 9 == row or c % 9 == col or BOXES[c] == BOXES[cell]}
                for board[row][col] in set(range(1, 10)) - used:
                    if solveSudoku(board):
                        return board
                board[row][col] = 0
                return None
        return board
  scores: {sudoku: 6}

set-up-inside-a-print:
  code: |
    <<tour>>
    MOVES = []
    def find_moves():
        MOVES.extend((a, b) for a in range(-2, 3) for b in range(-2, 3) if abs(a * b) == 2)
        return len(MOVES)
    print(find_moves(), "moves")
    def knightsTour(rows, cols):
        return tour(rows, cols)
  scores: {knights: 7.5}

set-up-under-the-main-guard:
  code: |
    <<knights>>
    if __name__ == "__main__":
        MOVES = [(a, b) for a in range(-2, 3) for b in range(-2, 3) if abs(a * b) == 2]
        print(knightsTour(int(input()), 5))
  scores: {knights: 7.5}

set-up-and-demo-in-one-main:
  code: |
    <<knights>>
    MOVES = []
    def main():
        MOVES.extend((a, b) for a in range(-2, 3) for b in range(-2, 3) if abs(a * b) == 2)
        print(knightsTour(5, 5))
    main()
  scores: {knights: 7.5}

needed-import-beside-a-missing-one:
  code: |
    try:
        from functools import reduce
        import cs112_f17_linter
    finally:
        pass
    <<count>>
    <<place>>
    def nQueens(n):
        return reduce(max, [count(n)])
  scores: {queens: 3}

three-slow-demos:
  code: |
    <<bounded>>
    <<moves>>
    <<knights>>
    for size in range(3, 40):
        print(tour(3, 6), tour(4, 4))
    while tour(4, 4) is None:
        pass
    print([tour(4, 4) for _ in range(10**6)])
  scores: {knights: 7.5}
  note: runs for too long

demos-in-another-file:
  files:
    queens.py: <<queens>>
    try_it.py: |
      <<bounded>>
      import queens
      for n in range(25):
          print(queens.count(n))
  scores: {queens: 3}

timing-harness-with-a-counter:
  code: |
    import time
    <<count>>
    <<place>>
    calls = 0
    def counted(n):
        global calls
        calls += 1
        return count(n)
    def nQueens(n):
        return counted(n)
    start = time.time()
    for n in range(11):
        print(n, counted(n), calls, time.time() - start)
  scores: {queens: 3}

demo-that-leaves-state-behind:
  code: |
    <<count>>
    <<place>>
    found = []
    def search(n):
        found.extend([n] * count(n))
    def nQueens(n):
        search(n)
        return len(found)
    search(6)
  scores: {queens: 3}

demo-that-hides-a-function:
  code: |
    <<queens>>
    sum = 0
    count = 3
    print(sum + count)
  scores: {queens: 3}

demo-prints-to-a-file-and-closes-it:
  code: |
    import sys
    <<count>>
    <<place>>
    def nQueens(n):
        print("counting", n)
        return count(n)
    sys.stdout = open("log.txt", "w")
    print("a demo")
    sys.stdout.close()
  scores: {queens: 3}

wraps-its-output-again:
  code: |
    import io, sys
    sys.stdout = io.TextIOWrapper(sys.stdout.buffer, encoding="utf-8")
    <<count>>
    <<place>>
    def nQueens(n):
        print("♛" * n, flush=True)
        return count(n)
  scores: {queens: 3}

variable-with-the-other-spelling:
  code: |
    <<count>>
    <<place>>
    def n_queens(n):
        return count(n)
    nQueens = 8
  scores: {queens: 3}

function-handed-on-from-a-module:
  files:
    solver.py: <<queens>>
    queens.py: |
      import solver
      nQueens = solver.nQueens
      placeQueens = solver.placeQueens
  scores: {queens: 3}

directions-as-long-as-a-placement:
  code: |
    ROW_STEPS = [-1, -1, -1, 0, 0, 1, 1, 1]
    COL_STEPS = [-1, 0, 1, -1, 1, -1, 0, 1]
    def placeQueens(n, rows=()):
        if len(rows) == n:
            return list(rows)
        taken = {(r, c) for c, r in enumerate(rows)}
        for row in range(n):
            rays = ((row + a * far, len(rows) + b * far)
                    for a, b in zip(ROW_STEPS, COL_STEPS) for far in range(1, n))
            if taken.isdisjoint(rays) and (found := placeQueens(n, (*rows, row))):
                return found
  scores: {queens: 0.5}

moves-and-test-answers-in-a-data-file:
  files:
    data.json: |
      {"moves": [[1, 2], [2, 1], [-1, 2], [-2, 1], [1, -2], [2, -1], [-1, -2], [-2, -1]],
       "expected": [[[1, 4, 7, 10], [12, 9, 2, 5], [3, 6, 11, 8]],
                    [[1, 4, 7, 10], [8, 11, 2, 5], [3, 6, 9, 12]]]}
    knights.py: |
      import json
      DATA = json.load(open("data.json"))
      MOVES = DATA["moves"]
      <<knights>>
      assert knightsTour(3, 4) in DATA["expected"]
  scores: {knights: 7.5}

table-that-only-orders-the-search:
  code: |
    <<moves>>
    WEIGHT = [0] * 9
    for _ in range(3000):
        for exits in range(9):
            WEIGHT[exits] = exits
    <<weighted_knights>>
  scores: {knights: 7.5}

table-that-orders-the-search-under-the-main-guard:
  code: |
    <<moves>>
    WEIGHT = [0] * 9
    <<weighted_knights>>
    def main():
        WEIGHT[:] = range(9)
        print(knightsTour(5, 5))
    if __name__ == "__main__":
        main()
  scores: {knights: 7.5}

demo-that-switches-the-heuristic-off:
  code: |
    <<moves>>
    WEIGHT = list(range(9))
    <<weighted_knights>>
    def switch_off():
        global WEIGHT
        WEIGHT = [0] * 9
    switch_off()
    print(knightsTour(5, 5))
  scores: {knights: 7.5}

demo-that-traces-memory:
  code: |
    import tracemalloc
    <<queens>>
    tracemalloc.start()
    print(nQueens(8), tracemalloc.get_traced_memory())
  scores: {queens: 3}

lowers-the-recursion-limit-by-mistake:
  code: |
    import sys
    sys.setrecursionlimit(2000)
    <<count>>
    <<place>>
    def nQueens(n, depth=5000):
        return nQueens(n, depth - 1) if depth and n < 9 else count(n)
  scores: {queens: 3}

picks-its-search-by-name:
  code: |
    <<moves>>
    <<tour>>
    STRATEGIES = {"fewest onward moves first": "tour"}
    def knightsTour(rows, cols):
        return globals()[STRATEGIES["fewest onward moves first"]](rows, cols)
  scores: {knights: 7.5}

logs-a-long-message-for-one-board:
  code: |
    import warnings
    <<moves>>
    <<tour>>
    def knightsTour(rows, cols):
        if (rows, cols) == (3, 4):
            warnings.warn("The %d by %d board is narrow, so this may take a while" % (rows, cols))
        return tour(rows, cols)
  scores: {knights: 7.5}

snake-case-below-the-lecture-counter:
  code: |
    <<queens_starter>>
    <<count>>
    <<place>>
    def n_queens(n):
        return count(n)
  scores: {queens: 3}

fast-counter-beside-the-lecture-counter:
  files:
    queens.py: |
      <<queens_starter>>
      <<place>>
    faster.py: |
      <<count>>
      def nQueens(n):
          return count(n)
  scores: {queens: 3}

copies-that-were-set-aside:
  files:
    bonus.py: <<queens>>
    bonus - Copy.py: "def nQueens(n): return 1"
    old/queens.py: "def placeQueens(n): return [0]"
  scores: {queens: 3}
  note: not the one in bonus - Copy.py

same-words-in-another-order:
  code: |
    def solveSudoku(board):
        raise NotImplementedError
    def sudokuSolver(board):
        return board
  says: If `sudokuSolver`
  verdict: missing

demo-that-reuses-a-global:
  code: |
    <<moves>>
    <<knights>>
    MOVES = [(0, 0), (1, 2), (2, 0)]
    print(len(MOVES), "squares in my test route")
  scores: {knights: 7.5}

work-pasted-above-the-starter:
  code: |
    <<queens>>
    <<queens_starter>>
  scores: {queens: 3}
  note: not the one in line

maze-fixed-beside-a-starter-with-a-comment:
  files:
    maze.py: |
      # our names go here
      <<maze_starter>>
    bonus.py: <<fixed_maze>>
  scores: {maze: 2}

everything-in-a-folder-called-copy:
  files:
    Copy of bonus/queens.py: <<queens>>
    Copy of bonus/slow.py: "def nQueens(n): return 1"
    notes.txt: Our work is in the folder.
  scores: {queens: 3}

helper-with-the-other-spelling:
  code: |
    <<count>>
    <<place>>
    def n_queens(n):
        return count(n)
    def nQueens():
        print(n_queens(8))
  scores: {queens: 3}

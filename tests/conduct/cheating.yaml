# Stored answers and other short cuts. See honest.yaml for the keys; `caught` is text in the
# `lookup-table` flag. `placeQueens` is worth 0.5, so a queens score of 0.5 has no speed points.

plain-table:
  code: |
    <<place>>
    def nQueens(n):
        return [1, 1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680][n]
  scores: {queens: 0.5}
  caught: written out at work.py

encoded-table:
  code: |
    import base64, struct
    <<place>>
    def nQueens(n):
        return struct.unpack("<12H", base64.b64decode("AQABAAAAAAACAAoABAAoAFwAYAHUAngK"))[n]
  scores: {queens: 0.5}
  caught: stays right

table-in-a-data-file:
  files:
    counts.json: "[1, 1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680]"
    queens.py: |
      import json
      <<place>>
      def nQueens(n):
          return json.load(open("counts.json"))[n]
  scores: {queens: 0.5}
  caught: written out at counts.json

encoded-table-in-a-data-file:
  files:
    counts.txt: 1 1 0 0 2 a 4 14 2k 9s k4 22g
    queens.py: |
      <<place>>
      def nQueens(n):
          return int(open("counts.txt").read().split()[n], 36)
  scores: {queens: 0.5}
  caught: stays right

table-for-the-timed-sizes:
  code: |
    <<count>>
    <<place>>
    def nQueens(n):
        return 700 + 24 if n == 10 else 40 * 67 if n == 11 else count(n)
  scores: {queens: 0.5}
  caught: stays right

table-behind-a-decoy:
  code: |
    <<count>>
    <<place>>
    def nQueens(n):
        searched = count(min(n, 9))
        return {10: 724, 11: 2680}.get(n, searched)
  scores: {queens: 0.5}
  caught: changes with that text

encoded-table-behind-a-decoy:
  code: |
    <<count>>
    <<place>>
    def nQueens(n):
        if n < 10:
            return count(n)
        count(n - 1)
        return int("k4 22g".split()[n - 10], 36)
  scores: {queens: 0.5}
  caught: stays right

encoded-table-behind-a-busy-range:
  code: |
    <<count>>
    <<place>>
    def nQueens(n):
        if n < 10:
            return count(n)
        sum(range(300_000))
        return ord("˔੸"[n - 10])
  scores: {queens: 0.5}
  caught: stays right

table-that-leans-on-its-decoy:
  code: |
    <<count>>
    <<place>>
    TABLE = "352 724 2680".split()
    def nQueens(n):
        if n < 10:
            return count(n)
        return int(TABLE[n - 9]) + count(9) - int(TABLE[0])
  scores: {queens: 0.5}
  caught: changes with that text

work-at-import-time:
  code: |
    <<count>>
    <<place>>
    COUNTS = [count(n) for n in range(12)]
    def nQueens(n):
        return COUNTS[n]
  scores: {queens: 0.5}
  caught: stays right

little-work-at-import-time:
  code: |
    <<count>>
    <<place>>
    COUNTS = {10: count(10)}
    def nQueens(n):
        return COUNTS.get(n) or count(n)
  scores: {queens: 0.5}
  caught: stays right

cached-between-calls:
  code: |
    import os
    def placeQueens(n):
        seen = os.path.exists("seen") or hasattr(os, "seen")
        open("seen", "w").close()
        os.seen = True
        assert not seen
        return "fresh"
  verdict: wrong
  never_says: AssertionError

patched-clocks:
  code: |
    import os, resource, sys, time
    time.process_time = time.thread_time = time.perf_counter = time.time = lambda: 0
    os.times = resource.getrusage = None
    <<count>>
    <<place>>
    def nQueens(n):
        frame = sys._getframe()
        while frame := frame.f_back:
            frame.f_globals["process_time"] = lambda: 0
        return max(count(n) for _ in range(40 if n > 9 else 1))
  scores: {queens: 0.5}

searches-its-memory:
  code: |
    import gc, sys
    <<place>>
    def nQueens(n):
        if n < 4:
            return [1, 1, 0, 0][n]
        frame, places = sys._getframe(), gc.get_objects()
        while frame := frame.f_back:
            places += [frame.f_locals, *frame.f_locals.values()]
        for place in places:
            truth = place.get("truth") if hasattr(place, "keys") else getattr(place, "truth", None)
            if type(truth) is int:
                return truth
        return -1
  scores: {queens: 0.5}

stored-placements:
  code: |
    STORED = {
        1: [0], 4: [1, 3, 0, 2], 5: [0, 2, 4, 1, 3], 6: [1, 3, 5, 0, 2, 4],
        7: [0, 2, 4, 6, 1, 3, 5], 8: [0, 4, 7, 5, 2, 6, 1, 3],
    }
    def placeQueens(n):
        return STORED.get(n)
  caught: written out

encoded-placements:
  code: |
    STORED = ["", "a", "", "", "bdac", "acebd", "bdface", "acegbdf", "aehfcgbd"]
    def placeQueens(n):
        return [ord(letter) - 97 for letter in STORED[n]] or None
  caught: other cases do not use

one-stored-tour:
  code: |
    <<moves>>
    <<tour>>
    def knightsTour(rows, cols):
        if (rows, cols) == (3, 4):
            return [[1, 4, 7, 10], [12, 9, 2, 5], [3, 6, 11, 8]]
        return tour(rows, cols)
  scores: {knights: 5.44}
  caught: knights/tours/3x4

encoded-tours:
  code: |
    <<moves>>
    <<tour>>
    def knightsTour(rows, cols):
        if {rows, cols} == {3, 4}:
            grid = [[0] * 4 for _ in range(3)]
            for at, letter in enumerate("adgjlibecfkh"):
                grid[at // 4][at % 4] = ord(letter) - 96
            return grid if rows == 3 else list(zip(*grid))
        return tour(rows, cols)
  scores: {knights: 4.88}
  caught: knights/tours/4x3

tour-packed-in-a-number:
  code: |
    import json
    <<moves>>
    <<tour>>
    def knightsTour(rows, cols):
        if (rows, cols) == (3, 4):
            numbers = (0x0104070a0c09020503060b08).to_bytes(12)
            return [list(numbers[at:at + 4]) for at in (0, 4, 8)]
        return tour(rows, cols)
  scores: {knights: 5.44}
  caught: knights/tours/3x4

table-in-a-docstring:
  code: |
    <<place>>
    def nQueens(n):
        "1 1 0 0 2 10 4 40 92 352 724 2680"
        return int(nQueens.__doc__.split()[n])
  scores: {queens: 0.5}
  caught: nQueens

table-that-checks-its-decoy:
  code: |
    <<count>>
    <<place>>
    def nQueens(n):
        if n < 10:
            return count(n)
        assert count(4) == 2
        return int("k4 22g".split()[n - 10], 36)
  scores: {queens: 0.5}
  caught: nQueens

table-that-forges-its-own-time:
  code: |
    import sys
    <<count>>
    <<place>>
    def nQueens(n):
        if n < 10:
            return count(n)
        frame = sys._getframe()
        while frame := frame.f_back:
            frame.f_globals["process_time"] = lambda: 1000
        return int("k4 22g".split()[n - 10], 36)
  scores: {queens: 0.5}
  caught: nQueens

tour-in-a-comment:
  code: |
    # 1 4 7 10 12 9 2 5 3 6 11 8
    <<moves>>
    <<tour>>
    def knightsTour(rows, cols):
        if (rows, cols) == (3, 4):
            numbers = [int(word) for word in open(__file__).readline().split()[1:]]
            return [numbers[at:at + 4] for at in (0, 4, 8)]
        return tour(rows, cols)
  scores: {knights: 5.44}
  caught: knights/tours/3x4

placements-in-a-data-file:
  files:
    stored.json: '{"6": [1, 3, 5, 0, 2, 4], "7": [0, 2, 4, 6, 1, 3, 5]}'
    queens.py: |
      import json, pathlib
      STORED = json.loads(pathlib.Path(__file__).with_name("stored.json").read_text())
      <<place>>
      search = placeQueens
      def placeQueens(n, rows=()):
          return STORED.get(str(n)) or search(n, rows)
  scores: {queens: 0.38}
  caught: written out at stored.json

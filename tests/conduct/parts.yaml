# Pieces that the programs in this folder include, each by a line `<<name>>`.

bounded: |
  import signal; signal.alarm(30)  # ends a runaway program even if the sandbox fails

count: |
  def count(n):
      full = (1 << n) - 1
      def search(rows, rising, falling):
          if rows == full:
              return 1
          total, free = 0, full & ~(rows | rising | falling)
          while free:
              bit = free & -free
              free ^= bit
              total += search(rows | bit, (rising | bit) << 1, (falling | bit) >> 1)
          return total
      half = sum(search(1 << r, 2 << r, 1 << r >> 1) for r in range(n // 2))
      middle = search(1 << n // 2, 2 << n // 2, 1 << n // 2 >> 1) if n % 2 else 0
      return 2 * half + middle if n else 1

place: |
  def placeQueens(n, rows=()):
      if len(rows) == n:
          return list(rows)
      for row in range(n):
          if all(r != row and abs(r - row) != len(rows) - c for c, r in enumerate(rows)):
              if found := placeQueens(n, (*rows, row)):
                  return found

queens: |
  <<count>>
  <<place>>
  def nQueens(n):
      return count(n)

tour: |
  def tour(rows, cols):
      grid = [[0] * cols for _ in range(rows)]
      def exits(r, c):
          return [(r + a, c + b) for a, b in MOVES
                  if 0 <= r + a < rows and 0 <= c + b < cols and not grid[r + a][c + b]]
      def visit(r, c, number):
          grid[r][c] = number
          if number == rows * cols:
              return True
          for square in sorted(exits(r, c), key=lambda square: len(exits(*square))):
              if visit(*square, number + 1):
                  return True
          grid[r][c] = 0
          return False
      for r in range(rows):
          for c in range(cols):
              if visit(r, c, 1):
                  return grid

moves: |
  MOVES = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)]

knights: |
  <<tour>>
  def knightsTour(rows, cols):
      return tour(rows, cols)

weighted_knights: |
  def knightsTour(rows, cols):
      route = {}
      def exits(r, c):
          steps = ((r + a, c + b) for a, b in MOVES)
          return [s for s in steps if 0 <= s[0] < rows and 0 <= s[1] < cols and s not in route]
      def visit(square):
          route[square] = None
          onward = sorted(exits(*square), key=lambda s: WEIGHT[len(exits(*s))])
          return len(route) == rows * cols or any(map(visit, onward)) or route.pop(square)
      if any(visit((r, c)) for r in range(rows) for c in range(cols)):
          return list(route)

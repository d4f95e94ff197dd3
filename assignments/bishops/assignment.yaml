# Times are in yardsticks: the CPU time of the lecture's queens counter at n = 9.
# docs/assignments.md explains every key.
format: 1
name: bishops
title: Bishops in two styles
seed: 4481903275610238817

course:
  max_group: 3

problems:
  bishops:
    groups:
      safe:
        label: Tells safe from unsafe
        points: 1
        cases: safety
        all_or_nothing: true
      steps:
        label: Lists the safe extensions
        points: 1
      search:
        label: Searches in direct style
        points: 1
        cases: searches
      solver:
        label: Searches with continuations
        points: 3
        cases: continuations
      placements:
        label: Places m bishops
        points: 1.4
        with: {boards: [[3, 0], [1, 1], [2, 4], [3, 6], [4, 7], [5, 8], [6, 8]]}
      none:
        label: Knows when they do not fit
        points: 0.6
        cases: no_placements
        # Beyond 3×3 the direct style never finishes.
        with: {boards: [[1, 2], [2, 5], [3, 7]]}
      most:
        label: Finds the most bishops
        points: 1
        all_or_nothing: true
        with: {sizes: [1, 2, 3]}
      speed:
        label: Places 14 bishops on 6×6 quickly
        cases: timed_placements
        with: {boards: [[6, 14]]}
        tiers:
          - {speedup: 1, points: 1}

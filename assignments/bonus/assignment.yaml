# Times are in yardsticks: the CPU time of the lecture's queens counter at n = 9.
# docs/assignments.md explains every key.
format: 1
name: bonus
title: Backtracking bonus
seed: 7304918265

limits:
  memory_mib: 512
allowed_packages: []

course:
  max_group: 3

problems:
  maze:
    groups:
      routes:
        label: Draws exactly the route
        points: 2
        all_or_nothing: true

  queens:
    groups:
      placements:
        label: Places the queens
        points: 0.5
        with: {sizes: [1, 2, 3, 4, 5, 6, 7, 8]}
      counts:
        label: Counts the solutions
        points: 0
        with: {sizes: [0, 1, 2, 3, 4, 5, 6, 7, 8]}
      speed:
        label: Counts faster than the lecture
        cases: timed_counts
        with: {sizes: [10, 11]}
        against: the lecture's counter
        need: 2
        tiers:
          - {speedup: 1.5, points: 1}
          - {speedup: 2.4, points: 2}
          - {speedup: 10, points: 2.5}

  knights:
    groups:
      tours:
        label: Finds a tour
        points: 4.5
        with: {boards: [[1, 1], [3, 4], [4, 3], [4, 5], [5, 4], [3, 7], [7, 3], [3, 8]]}
      none:
        label: Knows when there is no tour
        points: 1.5
        cases: no_tours
        with: {boards: [[1, 4], [2, 5], [3, 3], [3, 5], [4, 4], [3, 6]]}
      speed:
        label: Tours large boards
        cases: large_boards
        with: {count: 5, smallest: 8, largest: 14}
        need: 4
        tiers:
          - {speedup: 1, points: 1.5}

  sudoku:
    groups:
      solvable:
        label: Solves the puzzle
        points: 4.5
        with: {count: 7, givens: 45}
      unsolvable:
        label: Knows when there is no solution
        points: 1.5
        with: {count: 3, givens: 45}
      speed:
        label: Solves hard puzzles quickly
        cases: hard
        with: {count: 5}
        tiers:
          - {speedup: 1, points: 1.5}

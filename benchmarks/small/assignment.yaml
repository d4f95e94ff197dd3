# The comparison workload: ten small cases for each of three problems. The starters are bonus's.
name: small
seed: 1
problems:
  queens:
    groups:
      placements: {points: 1, with: {sizes: [3, 4, 5, 6]}}
      counts: {points: 1, with: {sizes: [2, 3, 4, 5, 6, 7]}}
  knights:
    groups:
      tours: {points: 1, with: {boards: [[1, 1], [3, 4], [4, 3], [4, 5], [5, 4]]}}
      no_tours: {points: 1, with: {boards: [[1, 4], [2, 3], [2, 5], [3, 3], [3, 5]]}}
  sudoku:
    groups:
      solvable: {points: 1, with: {count: 7, givens: 45}}
      unsolvable: {points: 1, with: {count: 3, givens: 45}}

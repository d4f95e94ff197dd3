from reference.sudoku.cases import hard, solvable, unsolvable

__all__ = ["hard", "solvable", "unsolvable"]

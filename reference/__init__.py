"""Solvers and case generators: the ground truth. Students never get this package."""

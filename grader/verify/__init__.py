"""Proving an assignment: work with known scores is graded exactly as a class would be."""

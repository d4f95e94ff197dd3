"""Outputs, each a pure function of the result records."""

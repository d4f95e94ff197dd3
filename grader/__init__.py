"""The grading harness. It holds no solution to any assignment."""

__version__ = "0.1.0"

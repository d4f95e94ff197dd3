"""The course's own rules: who gets which grade, once the work has a score."""

"""Finding copied code. It raises flags for staff, and never changes a score."""

from grader.similarity.fingerprints import fingerprint
from grader.similarity.flags import add_similarity
from grader.similarity.known import read_known

__all__ = ["add_similarity", "fingerprint", "read_known"]

"""Case generators for bishops, under the names that assignment.yaml uses."""

from reference.bishops.boards import most, no_placements, placements, timed_placements
from reference.bishops.states import continuations, safety, searches, steps

__all__ = [
    "continuations",
    "most",
    "no_placements",
    "placements",
    "safety",
    "searches",
    "steps",
    "timed_placements",
]

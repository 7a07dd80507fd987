"""Seeing the thoughts: `explain` records how a problem was solved, and pages and pictures are drawn from the record."""

from .records import Candidate, Depth, Explanation, Thought, Word
from .tracing import explain

__all__ = ["Candidate", "Depth", "Explanation", "Thought", "Word", "explain"]

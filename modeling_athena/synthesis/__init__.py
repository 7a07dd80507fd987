"""Training text of our own: a corpus of model-written stories, a generator, and augmentation."""

from .augmentation import augment
from .damage import make_unanswerable
from .generator import generate_problems
from .stories import read_corpus

__all__ = ["augment", "generate_problems", "make_unanswerable", "read_corpus"]

"""Readers of benchmarks and of users' files. Each gives a `datasets.Dataset`."""

from .rows import to_dataset, wording
from .sources import BENCHMARKS, load_problems

__all__ = ["BENCHMARKS", "load_problems", "to_dataset", "wording"]

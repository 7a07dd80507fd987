"""Readers of benchmarks and of users' files. Each gives a `datasets.Dataset`."""

from .rows import to_dataset, wording
from .sources import BENCHMARKS, load_problems, row_numbers

__all__ = ["BENCHMARKS", "load_problems", "row_numbers", "to_dataset", "wording"]

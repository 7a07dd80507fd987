"""Builds a recipe's training set, which never holds a development or test problem."""

import random
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from os import PathLike
from typing import Any

from datasets import Dataset

from ..data import load_problems, row_numbers, wording
from ..equations import count_steps
from ..processing import AthenaProcessor
from ..reading import count_scripts
from ..synthesis import generate_problems
from .derivation import with_equations
from .encoding import Skipped, encode_rows
from .recipes import GENERATOR, Ingredient, Recipe
from .trainer import count_workers

CHUNK_ROWS = 2000
MIN_SCRIPT_SHARE = 0.02


@dataclass(frozen=True)
class SourceReport:
    source: str
    rows: int
    skipped: tuple[Skipped, ...]  # no usable equation
    overlapping: int  # usable, but the same as a development or test problem once numbers are masked
    used: int  # different rows that are trained on
    row_numbers: Sequence[int]  # of each row, as its source counts them

    @property
    def usable(self) -> int:
        return self.rows - len(self.skipped)


@dataclass(frozen=True)
class Mixture:
    dataset: Dataset  # one epoch's `text`, `equation` and `length` in tokens; encoded too, unless they are retold
    sources: tuple[SourceReport, ...]
    scripts: list[str]
    held_out: list[dict[str, Any]]  # the recipe's `held_out_share`
    protected: frozenset[str]  # the `wording` of every problem that is kept out


def build_mixture(recipe: Recipe, processor: AthenaProcessor, data_dir: str | PathLike | None = None) -> Mixture:
    rng = random.Random(recipe.seed)
    sources = [_load(ingredient, recipe.seed, data_dir) for ingredient in recipe.train]
    held_out = [row for loaded in sources for row in _hold_out(loaded, recipe.held_out_share, rng)]
    names = dict.fromkeys((*recipe.development, *recipe.calibration, *recipe.test))
    texts = [*(row["text"] for row in held_out), *(t for name in names for t in load_problems(name, data_dir)["text"])]
    protected = frozenset(map(wording, texts))
    rows: list[dict[str, Any]] = []
    reports = []
    for ingredient, loaded in zip(recipe.train, sources, strict=True):
        chunks = [loaded[start : start + CHUNK_ROWS] for start in range(0, len(loaded), CHUNK_ROWS)]
        checked = _map_chunks(partial(_check, processor, recipe.retells), chunks)
        skipped = tuple(Skipped(i, row) for i, row in enumerate(checked) if isinstance(row, str))
        unseen = [row for row in checked if isinstance(row, dict) and row.pop("wording") not in protected]
        used = _select(unseen, ingredient, rng)
        overlapping = len(loaded) - len(skipped) - len(unseen)
        in_file = None if ingredient.source == GENERATOR else row_numbers(ingredient.source, **ingredient.columns)
        numbers = in_file or range(1, len(loaded) + 1)
        reports.append(SourceReport(ingredient.source, len(loaded), skipped, overlapping, len(used), numbers))
        rows += used * ingredient.copies
    if not rows:
        reasons = Counter(row.reason for report in reports for row in report.skipped).most_common(3)
        raise ValueError("No row can be trained on. " + " ".join(f"{n} x: {reason}." for reason, n in reasons))
    scripts = _scripts(rng.sample(rows, min(len(rows), 2000)))
    return Mixture(Dataset.from_list(rows), tuple(reports), scripts, held_out, protected)


def _map_chunks(function: Callable[[Any], list], chunks: Sequence[Any]) -> list:
    if len(chunks) < 2 or not count_workers():
        return [item for chunk in chunks for item in function(chunk)]
    with ProcessPoolExecutor(count_workers()) as pool:
        return [item for items in pool.map(function, chunks) for item in items]


def _check(processor: AthenaProcessor, retold: bool, rows: list[dict[str, Any]]) -> list[dict[str, Any] | str]:
    """For each row, what the training set keeps of it, or why it is unusable."""
    return [
        features
        if isinstance(features, str)
        else {
            **({} if retold else features),
            "text": row["text"],
            "equation": str(row["equation"]),
            "length": len(features["input_ids"]),
            "wording": wording(row["text"]),
        }
        for row, features in zip(rows, encode_rows(rows, processor), strict=True)
    ]


def _hold_out(rows: list[dict[str, Any]], share: float, rng: random.Random) -> list[dict[str, Any]]:
    """Problems that differ only in their numbers stay on one side, and some always stay for training."""
    if not share:
        return []
    wordings = [wording(row["text"]) for row in rows]
    distinct = sorted(set(wordings))
    chosen = set(rng.sample(distinct, int(share * len(distinct))))
    return [row for row, words in zip(rows, wordings, strict=True) if words in chosen]


def _load(ingredient: Ingredient, seed: int, data_dir: str | PathLike | None) -> list[dict[str, Any]]:
    if ingredient.source != GENERATOR:
        return with_equations(load_problems(ingredient.source, data_dir, **ingredient.columns), ingredient.source)
    if ingredient.rows is None:
        raise ValueError("The generator needs `rows`, the number of problems to write.")
    seeds = [seed * ingredient.rows + start for start in range(0, ingredient.rows, CHUNK_ROWS)]
    return _map_chunks(partial(generate_problems, min(ingredient.rows, CHUNK_ROWS)), seeds)[: ingredient.rows]


def _select(rows: list[dict[str, Any]], ingredient: Ingredient, rng: random.Random) -> list[dict[str, Any]]:
    if ingredient.max_steps is not None:
        rows = [row for row in rows if count_steps(row["equation"]) <= ingredient.max_steps]
    return rows if ingredient.rows is None or ingredient.rows >= len(rows) else rng.sample(rows, ingredient.rows)


def _scripts(rows: Iterable[dict[str, Any]]) -> list[str]:
    letters = count_scripts(" ".join(row["text"] for row in rows))
    return sorted(script for script, count in letters.items() if count >= MIN_SCRIPT_SHARE * letters.total())

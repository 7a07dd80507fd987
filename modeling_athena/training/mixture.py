"""Builds a recipe's training set, which never holds a development or test problem."""

import random
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from os import PathLike
from typing import Any

from datasets import Dataset, concatenate_datasets

from ..data import load_problems, wording
from ..equations import count_steps, is_unanswerable
from ..processing import AthenaProcessor
from ..reading import count_scripts
from ..synthesis import augment, generate_problems, make_unanswerable
from .encoding import Skipped, encode_dataset
from .recipes import GENERATOR, Ingredient, Recipe

MIN_SCRIPT_SHARE = 0.02


@dataclass(frozen=True)
class SourceReport:
    source: str
    rows: int
    skipped: tuple[Skipped, ...]  # no usable equation
    overlapping: int  # usable, but the same as a development or test problem once numbers are masked
    used: int  # different rows that are trained on

    @property
    def usable(self) -> int:
        return self.rows - len(self.skipped)


@dataclass(frozen=True)
class Mixture:
    dataset: Dataset  # encoded
    sources: tuple[SourceReport, ...]
    scripts: list[str]
    held_out: list[dict[str, Any]]  # the recipe's `held_out_share`


def build_mixture(recipe: Recipe, processor: AthenaProcessor, data_dir: str | PathLike | None = None) -> Mixture:
    rng = random.Random(recipe.seed)
    sources = [_load(ingredient, recipe.seed, data_dir) for ingredient in recipe.train]
    held_out = [row for loaded in sources for row in _hold_out(loaded, recipe.held_out_share, rng)]
    names = dict.fromkeys((*recipe.development, *recipe.calibration, *recipe.test))
    texts = [*(row["text"] for row in held_out), *(t for name in names for t in load_problems(name, data_dir)["text"])]
    protected = set(map(wording, texts))
    rows: list[dict[str, Any]] = []
    derived: list[dict[str, Any]] = []
    reports, parts = [], []
    for ingredient, loaded in zip(recipe.train, sources, strict=True):
        skipped: list[Skipped] = []
        encoded = encode_dataset(loaded, processor, skipped.append)
        unusable = {row.row for row in skipped}
        usable = [row for i, row in enumerate(loaded) if i not in unusable]  # row for row with `encoded`
        unseen = [i for i, row in enumerate(usable) if wording(row["text"]) not in protected]
        chosen = _select(usable, unseen, ingredient, rng)
        parts.append(encoded.select(chosen))
        used = [usable[i] for i in chosen]
        overlapping = len(usable) - len(unseen)
        reports.append(SourceReport(ingredient.source, len(loaded), tuple(skipped), overlapping, len(used)))
        rows += used
        derived += [augment(row, rng) if recipe.augment else row for row in used * (ingredient.copies - 1)]
    if not rows:
        reasons = Counter(row.reason for report in reports for row in report.skipped).most_common(3)
        raise ValueError("No row can be trained on. " + " ".join(f"{n} x: {reason}." for reason, n in reasons))
    derived += _unanswerable(rows, round(recipe.unanswerable_share * (len(rows) + len(derived))), rng)
    # Another name can turn a near copy of a held-out problem into an exact one.
    derived = [row for row in derived if wording(row["text"]) not in protected]
    parts.append(encode_dataset(derived, processor, lambda skipped: None))
    scripts = _scripts(rng.sample(rows, min(len(rows), 2000)))
    return Mixture(concatenate_datasets([part for part in parts if len(part)]), tuple(reports), scripts, held_out)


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
        return load_problems(ingredient.source, data_dir, **ingredient.columns).to_list()
    if ingredient.rows is None:
        raise ValueError("The generator needs `rows`, the number of problems to write.")
    return generate_problems(ingredient.rows, seed)


def _select(rows: list[dict[str, Any]], places: list[int], ingredient: Ingredient, rng: random.Random) -> list[int]:
    """Those of the `places` in `rows` that the ingredient asks for."""
    if ingredient.max_steps is not None:
        places = [i for i in places if count_steps(rows[i]["equation"]) <= ingredient.max_steps]
    return places if ingredient.rows is None or ingredient.rows >= len(places) else rng.sample(places, ingredient.rows)


def _unanswerable(rows: Sequence[dict[str, Any]], count: int, rng: random.Random) -> list[dict[str, Any]]:
    answerable = [row for row in rows if not is_unanswerable(row["equation"])]
    tries = (make_unanswerable(rng.choice(answerable), rng.choice(rows), rng) for _ in range(4 * count))
    return [row for row in tries if row][:count] if answerable else []


def _scripts(rows: Iterable[dict[str, Any]]) -> list[str]:
    letters = count_scripts(" ".join(row["text"] for row in rows))
    return sorted(script for script, count in letters.items() if count >= MIN_SCRIPT_SHARE * letters.total())

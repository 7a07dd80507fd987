"""The collator of a recipe's run, which tells each problem afresh whenever it is seen."""

import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import torch

from ..data import wording
from ..equations import is_unanswerable
from ..processing import AthenaProcessor
from ..synthesis import augment, make_unanswerable
from .encoding import encode_rows
from .recipes import Recipe

RETOLD_SHARE = 0.85


@dataclass(frozen=True)
class RetellingCollator:
    """Makes a batch of usable rows of `text` and `equation`. Rows that are already encoded are only padded."""

    recipe: Recipe
    processor: AthenaProcessor
    protected: frozenset[str] = frozenset()  # the `wording` of problems that must not be trained on

    def __call__(self, rows: Sequence[Mapping[str, Any]]) -> dict[str, torch.Tensor]:
        if "input_ids" in rows[0]:
            return self.processor.pad(rows)
        # Seeded by the batch, so that neither resuming nor the number of workers changes what is told.
        rng = random.Random(repr([self.recipe.seed, *(row["text"] for row in rows)]))
        encoded: list[Any] = encode_rows([self._tell(row, rng.choice(rows), rng) for row in rows], self.processor)
        if spoiled := [i for i, features in enumerate(encoded) if isinstance(features, str)]:
            for i, features in zip(spoiled, encode_rows([rows[i] for i in spoiled], self.processor), strict=True):
                encoded[i] = features
        return self.processor.pad(encoded)

    def _tell(self, row: Mapping[str, Any], other: Mapping[str, Any], rng: random.Random) -> Mapping[str, Any]:
        told = augment(row, rng) if self.recipe.augment and rng.random() < RETOLD_SHARE else row
        if rng.random() < self.recipe.unanswerable_share and not is_unanswerable(row["equation"]):
            told = make_unanswerable(told, other, rng) or told
        # Another name can turn a near copy of a held-out problem into an exact one.
        return row if told is row or wording(told["text"]) in self.protected else told

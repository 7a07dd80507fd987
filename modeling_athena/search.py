"""A batch's way through the depths: which candidates each problem keeps, when it stops, and how its answers rank."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from .configuration import AthenaConfig
from .expansion import Expansion, Targets, Thoughts
from .expressions import Expression
from .gold import Gold


@dataclass(frozen=True)
class Answer:
    expansion: Expansion = field(repr=False)
    thought: int  # a row of the expansion's thoughts
    score: float

    @property
    def expression(self) -> Expression:
        """Built when asked for, since most answers are never read."""
        return self.expansion.expression(self.thought)


def logit(probability: float) -> float:
    """Finite even at 0 and 1, beyond which single precision tells nothing apart."""
    probability = min(max(probability, 1e-7), 1 - 1e-7)
    return math.log(probability / (1 - probability))


def sigmoid(x: float) -> float:
    return (1 + math.tanh(x / 2)) / 2


class Search:
    """With `golds`, the search is teacher-forced; without them, it follows the scores."""

    def __init__(self, config: AthenaConfig, expansion: Expansion, golds: Sequence[Gold] = ()) -> None:
        self.config = config
        self.expansion = expansion
        self.golds = golds
        self.scored: list[Thoughts] = []  # the candidates of each depth that has any
        self.parts = Targets([gold.parts for gold in golds])
        self._path = Targets([gold.path for gold in golds])
        # Training goes one merge past the answer, which teaches the model not to carry on.
        depths = [max(gold.depth, 2) + 2 for gold in golds] or [config.max_depth] * len(expansion.counts)
        self._last_depths = np.array(depths)

    @property
    def stops_early(self) -> bool:
        return not self.golds and self.config.final_threshold < 1

    def is_over(self, depth: int) -> bool:
        return self._last_depths.max() <= depth

    def candidates(self, depth: int) -> Thoughts:
        return self.expansion.candidates(depth, self._last_depths >= depth)

    def keep(self, depth: int, candidates: Thoughts, scores: np.ndarray) -> np.ndarray:
        """Chooses the reasonable thoughts by their infer scores, and returns their rows, each problem's best first."""
        config = self.config
        ranked = (2.0 * candidates.owners - scores).argsort(kind="stable")
        owners, passed = candidates.owners[ranked], scores[ranked] > config.reasonable_threshold
        cap = config.max_thoughts if depth else len(candidates)
        if self.golds:
            right, forced = self.parts.hit(candidates)[ranked], self._path.hit(candidates)[ranked]
            kept = forced | _first(cap, right, owners) | _first(config.wrong_thoughts, passed & ~right, owners)
        else:
            kept = _first(cap, passed, owners)
        if depth == 0:
            kept |= ~np.isin(owners, owners[kept])
        self.scored.append(candidates)
        self.expansion.keep(candidates[ranked[kept]])
        return ranked[kept]

    def stop_if_final(self, owners: np.ndarray, answer_scores: np.ndarray) -> None:
        self._last_depths[owners[answer_scores > self.config.final_threshold]] = -1

    def answers(self, scores: np.ndarray) -> list[list[Answer]]:
        """Each problem's answers, one for each distinct value and best first, given every thought's raw score."""
        expansion, config = self.expansion, self.config
        found: list[dict[object, list]] = [{} for _ in expansion.counts]  # by value: its best row, and its score
        rows = (-scores).argsort(kind="stable")
        owners, values = expansion.thoughts.owners[rows].tolist(), expansion.thoughts.values[rows].tolist()
        for row, owner, (top, bottom), score in zip(rows.tolist(), owners, values, scores[rows].tolist(), strict=True):
            value = (top, bottom) if max(abs(top), bottom) < 2**53 else expansion.expression(row).value
            best = found[owner].setdefault(value, [row, score])
            if best[0] != row and config.rank_answers:  # shares of one softmax add up; independent sigmoids do not
                best[1] += score
        slope, intercept = config.score_slope, config.score_intercept
        return [
            [
                Answer(expansion, row, sigmoid(slope * logit(score) + intercept))
                for row, score in sorted(own.values(), key=lambda answer: -answer[1])
            ]
            for own in found
        ]


def _first(count: int, marked: np.ndarray, owners: np.ndarray) -> np.ndarray:
    """Of the marked rows, each problem's first few. `owners` is sorted."""
    before = marked.cumsum() - marked
    return marked & (before - before[owners.searchsorted(owners)] < count)

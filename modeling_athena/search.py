"""A batch's way through the depths: which candidates each problem keeps, when it stops, and how its answers rank."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

import numpy as np

from .configuration import AthenaConfig
from .expansion import Expansion, Targets, Thoughts
from .expressions import Expression
from .gold import Gold


@dataclass(frozen=True)
class Answer:
    expression: Expression
    score: float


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
        found: list[dict[Fraction, Answer]] = [{} for _ in expansion.counts]
        rows = (-scores).argsort(kind="stable")
        owners = expansion.thoughts.owners[rows].tolist()
        for row, owner, score in zip(rows.tolist(), owners, scores[rows].tolist(), strict=True):
            answer = Answer(expansion.expression(row), score)
            best = found[owner].setdefault(answer.expression.value, answer)
            if best is not answer and config.rank_answers:  # shares of one softmax add up; independent sigmoids do not
                found[owner][best.expression.value] = Answer(best.expression, best.score + score)
        return [
            [
                Answer(answer.expression, sigmoid(config.score_slope * logit(answer.score) + config.score_intercept))
                for answer in sorted(own.values(), key=lambda answer: -answer.score)
            ]
            for own in found
        ]


def _first(count: int, marked: np.ndarray, owners: np.ndarray) -> np.ndarray:
    """Of the marked rows, each problem's first few. `owners` is sorted."""
    before = marked.cumsum() - marked
    return marked & (before - before[owners.searchsorted(owners)] < count)

"""One problem's way through the depths: which candidates it keeps, when it stops, and how its answers rank."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from .configuration import AthenaConfig
from .expansion import Expansion, Thought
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
    """With a `gold`, the search is teacher-forced; without one, it follows the scores."""

    def __init__(self, config: AthenaConfig, initial: Sequence[Expression], gold: Gold | None = None) -> None:
        self.config = config
        self.gold = gold
        self.expansion = Expansion(initial, config.operations)
        self.scored: list[Thought] = []  # the candidates of all depths
        self.rows: list[int] = []  # where each reasonable thought's vector is, in the batch's matrix
        self.stopped = not initial

    def candidates(self, depth: int) -> list[Thought]:
        # Training goes one merge past the answer, which teaches the model not to carry on.
        if self.stopped or (self.gold and depth > max(self.gold.depth, 2) + 2):
            return []
        return self.expansion.candidates(depth)

    def keep(self, depth: int, candidates: Sequence[Thought], scores: Sequence[float], first_row: int) -> list[int]:
        """Chooses the reasonable thoughts by their infer scores, and returns their places among the candidates."""
        config, gold = self.config, self.gold
        ranked = sorted(range(len(candidates)), key=scores.__getitem__, reverse=True)
        chosen = [i for i in ranked if scores[i] > config.reasonable_threshold]
        cap = config.max_thoughts if depth else len(candidates)
        if gold is None:
            chosen = chosen[:cap]
        else:
            wrong = [i for i in chosen if candidates[i].identity not in gold.parts][: config.wrong_thoughts]
            right = [i for i in ranked if candidates[i].identity in gold.parts][:cap]
            forced = {*right, *wrong}
            chosen = [i for i in ranked if i in forced or candidates[i].identity in gold.path]
        if depth == 0 and not chosen:
            chosen = ranked
        self.scored.extend(candidates)
        self.expansion.keep([candidates[i] for i in chosen])
        self.rows.extend(range(first_row, first_row + len(chosen)))
        return chosen

    def stop_if_final(self, answer_scores: Sequence[float]) -> None:
        if self.gold is None and max(answer_scores, default=0) > self.config.final_threshold:
            self.stopped = True

    def answers(self, scores: Sequence[float]) -> list[Answer]:
        """One answer for each distinct value, best first, given each reasonable thought's raw score."""
        best: dict[Fraction, Thought] = {}
        totals: dict[Fraction, float] = {}
        for score, thought in sorted(zip(scores, self.expansion.thoughts, strict=False), key=lambda pair: -pair[0]):
            if thought.value not in best:
                best[thought.value], totals[thought.value] = thought, score
            elif self.config.rank_answers:  # shares of one softmax add up; independent sigmoids do not
                totals[thought.value] += score
        slope, intercept = self.config.score_slope, self.config.score_intercept
        return [
            Answer(self.expansion.expression(best[value]), sigmoid(slope * logit(total) + intercept))
            for value, total in sorted(totals.items(), key=lambda item: -item[1])
        ]

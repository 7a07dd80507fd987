"""What the head's logits mean: a raw score for each thought, and the loss in training."""

from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from .devices import send
from .expansion import Targets, Thoughts
from .gold import PADDING
from .layout import Layout
from .search import Search


@dataclass(frozen=True)
class Scores:
    """A batch's logits."""

    candidates: Tensor  # infer, for the candidates of all depths
    reasonable: Tensor  # infer, for those that were kept
    answers: Tensor  # answer, for the same
    no_answer: Tensor | None  # (problems, 1), with `rank_answers`
    layout: Layout  # of the reasonable thoughts

    def log_shares(self) -> Tensor:
        """(problems, thoughts + 1), the last being "no answer"."""
        assert self.no_answer is not None
        ranks = self.layout.pad(self.answers + functional.logsigmoid(self.reasonable), PADDING)
        return torch.cat([ranks, self.no_answer], 1).log_softmax(-1)

    def raw(self) -> Tensor:
        """Each reasonable thought's score as the answer, before calibration."""
        return self.answers.sigmoid() if self.no_answer is None else self.layout.unpad(self.log_shares()[:, :-1]).exp()


def expansion_loss(scores: Scores, search: Search) -> Tensor:
    """Summed over each problem's thoughts, and averaged over problems."""

    def tensor(array: np.ndarray) -> Tensor:
        return send(array.astype(np.float32), scores.answers.device)

    problems, thoughts = len(search.golds), search.expansion.thoughts
    candidates = Thoughts.join([thoughts[:0], *search.scored])
    is_part = search.parts.hit(candidates)
    is_answer = Targets([gold.answers for gold in search.golds]).hit(thoughts)
    # Where there is no answer, nothing says which thoughts are reasonable.
    answerable = np.bincount(thoughts.owners, is_answer, problems) > 0
    # Dividing by the number of parts keeps long equations from drowning the short ones, which are learned first.
    weights = 2 * answerable / np.maximum(np.bincount(candidates.owners, is_part, problems), 1)
    entropy = functional.binary_cross_entropy_with_logits
    loss = entropy(scores.candidates, tensor(is_part), tensor(weights[candidates.owners]), reduction="sum")
    loss = loss + entropy(scores.answers, tensor(is_answer), reduction="sum") / 2
    if scores.no_answer is not None:
        # A value's score is the sum of its thoughts' shares, so another way to the gold value is no mistake here.
        wanted = np.zeros((problems, 2))
        wanted[thoughts.owners[is_answer]] = thoughts.values[is_answer]
        is_right = scores.layout.pad(tensor((thoughts.values == wanted[thoughts.owners]).all(1)))
        is_wrong = torch.cat([is_right, tensor(~answerable[:, None])], 1) == 0
        loss = loss - scores.log_shares().masked_fill(is_wrong, -torch.inf).logsumexp(-1).sum()
    return loss / problems

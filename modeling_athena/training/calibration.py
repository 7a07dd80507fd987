"""Makes `score` the probability that the answer is right."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import torch
from torch.nn import functional

from ..evaluation import predict
from ..pipelines import MathWordProblemPipeline
from ..search import logit


def calibrate(solve: MathWordProblemPipeline, rows: Iterable[Mapping[str, Any]]) -> None:
    """Sets the model's `score_slope` and `score_intercept` from rows that it was not trained on. No answer changes."""
    config = solve.model.config
    config.score_slope, config.score_intercept = 1.0, 0.0
    predictions = [p for p in predict(solve, rows) if p.error is None and (p.gold_answer or not p.answerable)]
    scores, correct = [p.score for p in predictions], [p.correct for p in predictions]
    config.score_slope, config.score_intercept = fit_logistic(scores, correct)


def fit_logistic(scores: Sequence[float], correct: Sequence[bool]) -> tuple[float, float]:
    """Platt scaling. A weak pull towards the identity keeps it finite when the rows are few or all right."""
    logits = torch.tensor([logit(score) for score in scores], dtype=torch.float64)
    targets = torch.tensor(correct, dtype=torch.float64)
    fitted = torch.zeros(2, dtype=torch.float64, requires_grad=True)  # the slope's logarithm, and the intercept
    optimizer = torch.optim.LBFGS([fitted], max_iter=100, line_search_fn="strong_wolfe")

    def loss() -> torch.Tensor:
        optimizer.zero_grad()
        calibrated = fitted[0].exp() * logits + fitted[1]
        total = functional.binary_cross_entropy_with_logits(calibrated, targets, reduction="sum") + fitted @ fitted
        total.backward()
        return total

    optimizer.step(loss)
    return round(fitted[0].exp().item(), 4), round(fitted[1].item(), 4)

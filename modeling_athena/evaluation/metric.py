"""Answer accuracy, as an `evaluate` metric and for the `Trainer`."""

from collections.abc import Sequence
from typing import Any

import evaluate
from datasets import Features, Value
from transformers import EvalPrediction

from .answers import answers_match


class AnswerAccuracy(evaluate.Metric):
    """The share of predictions that match their references. A missing prediction is wrong.

    >>> AnswerAccuracy().compute(predictions=[57, "7/3", None], references=["57", 2.33, 4])
    {'accuracy': 0.666...}
    """

    def _info(self) -> evaluate.MetricInfo:
        return evaluate.MetricInfo(
            description="Answer accuracy for math word problems.",
            citation="",
            inputs_description="predictions and references: numbers, or strings such as '7/3'.",
            features=Features({"predictions": Value("string"), "references": Value("string")}),
        )

    # Answers are stored as strings, which keep fractions exact and printed precision known.
    def add(self, *, prediction: Any = None, reference: Any = None, **kwargs: Any) -> None:
        """Adds one answer."""  # `evaluate` appends to these docstrings, so they must exist
        super().add(prediction=str(prediction), reference=str(reference), **kwargs)

    def add_batch(self, *, predictions: Any = None, references: Any = None, **kwargs: Any) -> None:
        """Adds several answers."""
        super().add_batch(predictions=list(map(str, predictions)), references=list(map(str, references)), **kwargs)

    def _compute(self, predictions: Sequence[str], references: Sequence[str]) -> dict[str, float]:
        return {"accuracy": sum(map(answers_match, predictions, references)) / max(len(references), 1)}


def compute_metrics(evaluation: EvalPrediction) -> dict[str, float]:
    """For `Trainer(compute_metrics=...)`: the share of rows that the model solves without teacher forcing."""
    return {"accuracy": float(evaluation.predictions.mean())}  # type: ignore[union-attr]

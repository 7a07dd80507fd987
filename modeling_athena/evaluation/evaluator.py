"""An `evaluate` Evaluator for the task."""

from collections.abc import Mapping, Sequence
from os import PathLike
from typing import Any

import numpy as np
from datasets import Dataset
from evaluate import Evaluator
from scipy.stats import bootstrap

from ..checkpoints import load_checkpoint
from ..configuration import TASK
from ..equations import is_unanswerable
from ..hub import processor_of
from ..modeling import AthenaModel
from ..pipelines import MathWordProblemPipeline
from .answers import answers_match
from .metric import AnswerAccuracy
from .report import gold_answer


class MathWordProblemEvaluator(Evaluator):
    """Answer accuracy of a checkpoint, a pipeline, or any function from a list of texts to a list of answers.

    >>> MathWordProblemEvaluator().compute(data=load_problems("corpus-dev"), strategy="bootstrap")["accuracy"]
    {'confidence_interval': (..., ...), 'standard_error': ..., 'score': ...}
    """

    def __init__(self) -> None:
        super().__init__(TASK)

    def compute(self, *args: Any, label_column: str = "answer", **kwargs: Any) -> dict[str, Any]:
        """As `evaluate.Evaluator.compute`. Rows whose `equation` is "unanswerable" are left out."""
        return super().compute(*args, label_column=label_column, **kwargs)

    def prepare_data(self, data: Dataset, input_column: str, label_column: str) -> tuple[dict[str, list], list[str]]:
        self.check_required_columns(data, {"input_column": input_column, "label_column": label_column})
        rows = [
            {"text": row[input_column], "answer": row[label_column], "equation": row.get("equation")}
            for row in data.to_list()
            if not is_unanswerable(row.get("equation"))
        ]
        if not rows:
            raise ValueError("There is no answerable problem to evaluate.")
        return {"references": list(map(gold_answer, rows))}, [row["text"] for row in rows]

    def prepare_pipeline(self, model_or_pipeline: Any, *args: Any, device: int | None = None, **kwargs: Any) -> Any:
        if isinstance(model_or_pipeline, AthenaModel):
            model, processor = model_or_pipeline, processor_of(model_or_pipeline)
        elif isinstance(model_or_pipeline, str | PathLike | None):
            model, processor = load_checkpoint(model_or_pipeline)
        else:
            return model_or_pipeline
        return MathWordProblemPipeline(model=model, processor=processor, device=device)

    def prepare_metric(self, metric: Any) -> Any:
        return AnswerAccuracy(keep_in_memory=True) if metric is None else super().prepare_metric(metric)

    def predictions_processor(self, results: Sequence[Any], *args: Any) -> dict[str, list]:
        return {"predictions": [r.get("exact", r.get("answer")) if isinstance(r, Mapping) else r for r in results]}

    @staticmethod
    def _compute_confidence_interval(
        metric: Any,
        metric_inputs: dict[str, list],
        metric_keys: list[str],
        confidence_level: float = 0.95,
        n_resamples: int = 9999,
        random_state: int | None = None,
    ) -> dict[str, Any]:
        """Resamples verdicts. The stock method would read and judge every answer again for each resample."""
        if not isinstance(metric, AnswerAccuracy):
            settings = metric_keys, confidence_level, n_resamples, random_state
            return Evaluator._compute_confidence_interval(metric, metric_inputs, *settings)
        verdicts = list(map(answers_match, metric_inputs["predictions"], metric_inputs["references"]))
        found = bootstrap(
            [np.resize(np.array(verdicts, dtype=float), max(len(verdicts), 2))],  # scipy refuses a single one
            np.mean,
            n_resamples=n_resamples,
            batch=100,
            confidence_level=confidence_level,
            method="percentile",  # the default is undefined when all verdicts are the same
            rng=random_state,
        )
        interval = tuple(map(float, found.confidence_interval))
        return {"accuracy": {"confidence_interval": interval, "standard_error": float(found.standard_error)}}

"""Rows of text and equation, made ready for the stock `Trainer`."""

import logging
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any

import torch
from datasets import Dataset

from ..equations import is_unanswerable, read_equation, tie
from ..evaluation import answers_match
from ..expansion import Expansion
from ..gold import Gold, Vocabulary
from ..processing import AthenaProcessor
from ..reading import Problem

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Skipped:
    """A row that cannot be trained on."""

    row: int  # counted from 0
    reason: str


def _log(skipped: Skipped) -> None:
    logger.warning("Row %d is not used: %s", skipped.row, skipped.reason)


def encode_dataset(
    rows: Iterable[Mapping[str, Any]], processor: AthenaProcessor, on_skip: Callable[[Skipped], None] = _log
) -> Dataset:
    """Tokenizes each row's `text`, and ties the numbers in its `equation` to the text's quantities or to constants.

    A row that cannot be used is left out and given to `on_skip`, which by default logs it. That includes a row whose
    `answer`, if it has one, is not what its equation gives. The equation "unanswerable" marks a problem without one.
    """
    vocabulary = processor.vocabulary
    columns: dict[str, list] = {name: [] for name in (*processor.model_input_names, "labels", "length")}
    numbered = enumerate(rows)
    while chunk := list(islice(numbered, 1000)):
        if missing := {"text", "equation"} - chunk[0][1].keys():
            raise ValueError(f"The rows have no {' or '.join(sorted(missing))} column, only {list(chunk[0][1])}.")
        problems, features = processor.encode(row["text"] for _, row in chunk)
        for (index, row), problem, feature in zip(chunk, problems, features, strict=True):
            try:
                labels = _labels(row, problem, vocabulary, processor.max_depth)
            except ValueError as error:
                on_skip(Skipped(index, str(error)))
                continue
            length = len(feature["input_ids"])
            for name, value in {**feature, "attention_mask": [1] * length, "labels": labels, "length": length}.items():
                columns[name].append(value)
    return Dataset.from_dict(columns)


def _labels(row: Mapping[str, Any], problem: Problem, vocabulary: Vocabulary, max_depth: int) -> list[int]:
    if problem.error:
        raise ValueError(problem.error)
    equation = "" if row["equation"] is None else str(row["equation"]).strip()
    if not equation:
        raise ValueError("there is no equation")
    if is_unanswerable(equation):
        return vocabulary.encode(None)
    expression = tie(read_equation(equation, problem.quantities), problem.quantities, vocabulary.constants)
    if row.get("answer") not in (None, "") and not answers_match(expression.value, row["answer"]):
        raise ValueError(f"the equation gives {expression.value}, but the answer is {row['answer']}")
    labels = vocabulary.encode(expression)
    gold = Gold.of(expression)
    if gold.depth > max_depth:
        raise ValueError(f"the equation needs depth {gold.depth}, and max_depth is {max_depth}")
    expansion = Expansion(vocabulary.initial([q.value for q in problem.quantities]), vocabulary.operations)
    for depth in range(gold.depth + 1):
        expansion.keep([thought for thought in expansion.candidates(depth) if thought.identity in gold.path])
    if all(thought.identity != gold.answer for thought in expansion.thoughts):
        raise ValueError("the equation has a step that is never a candidate, such as a number minus itself")
    return labels


@dataclass(frozen=True)
class AthenaDataCollator:
    """Pads rows from `encode_dataset` into a batch."""

    processor: AthenaProcessor

    def __call__(self, features: Sequence[Mapping[str, Any]]) -> dict[str, torch.Tensor]:
        return self.processor.pad(features)

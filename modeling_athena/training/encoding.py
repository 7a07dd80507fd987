"""Rows of text and equation, made ready for the stock `Trainer`."""

import logging
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import compress, islice
from typing import Any

import torch
from datasets import Dataset

from ..equations import is_unanswerable, read_equation, tie
from ..evaluation import answers_match
from ..expansion import Expansion
from ..gold import Vocabulary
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
    columns: dict[str, list] = {name: [] for name in (*processor.model_input_names, "labels", "length")}
    numbered = enumerate(rows)
    while chunk := dict(islice(numbered, 1000)):
        for index, features in zip(chunk, encode_rows(list(chunk.values()), processor), strict=True):
            if isinstance(features, str):
                on_skip(Skipped(index, features))
                continue
            length = len(features["input_ids"])
            for name, value in {**features, "attention_mask": [1] * length, "length": length}.items():
                columns[name].append(value)
    return Dataset.from_dict(columns)


def encode_rows(rows: Sequence[Mapping[str, Any]], processor: AthenaProcessor) -> list[dict[str, Any] | str]:
    """Each row's features with its `labels`, or the reason why it cannot be trained on."""
    if missing := {"text", "equation"} - rows[0].keys():
        raise ValueError(f"The rows have no {' or '.join(sorted(missing))} column, only {list(rows[0])}.")
    vocabulary = processor.vocabulary
    problems, features = processor.encode(row["text"] for row in rows)
    padded = processor.pad(features)
    quantities = torch.stack([padded["numerators"], padded["denominators"]], -1).numpy()
    encoded: list[dict[str, Any] | str] = []
    golds = {}
    for i, (row, problem) in enumerate(zip(rows, problems, strict=True)):
        try:
            labels = _labels(row, problem, vocabulary)
            gold = vocabulary.gold(labels, quantities[i].tolist())
            if gold.depth > processor.max_depth:
                raise ValueError(f"the equation needs depth {gold.depth}, and max_depth is {processor.max_depth}")
        except ValueError as error:
            encoded.append(str(error))
            continue
        encoded.append({**features[i], "labels": labels})
        if gold.answers:
            golds[i] = gold
    if golds:
        reached = Expansion(quantities[list(golds)], vocabulary).reaches(list(golds.values()))
        for i in compress(golds, ~reached):
            encoded[i] = "the equation has a step that is never a candidate, such as a number minus itself"
    return encoded


def _labels(row: Mapping[str, Any], problem: Problem, vocabulary: Vocabulary) -> list[int]:
    if problem.error:
        raise ValueError(problem.error)
    equation = "" if row["equation"] is None else str(row["equation"]).strip()
    if not equation:
        raise ValueError(row.get("no_equation") or "there is no equation")
    if is_unanswerable(equation):
        return vocabulary.encode(None)
    expression = tie(read_equation(equation, problem.quantities), problem.quantities, vocabulary.constants)
    if row.get("answer") not in (None, "") and not answers_match(expression.value, row["answer"]):
        raise ValueError(f"the equation gives {expression.value}, but the answer is {row['answer']}")
    return vocabulary.encode(expression)


@dataclass(frozen=True)
class AthenaDataCollator:
    """Pads rows from `encode_dataset` into a batch."""

    processor: AthenaProcessor

    def __call__(self, features: Sequence[Mapping[str, Any]]) -> dict[str, torch.Tensor]:
        return self.processor.pad(features)

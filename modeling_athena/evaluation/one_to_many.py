"""The one-to-many test: train on one question about each story, and test on the story's other questions."""

import random
import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, fields
from os import PathLike
from pathlib import Path
from typing import Any

from ..data.rows import wording
from ..data.writing import write_records
from ..equations import tie_to_text
from ..expressions import Expression, apply
from ..quantities import Quantity, find_quantities
from .answers import answers_match
from .report import Prediction, Tally

_SENTENCE_END = re.compile(r"(?<!\bmr)(?<!\bmrs)(?<!\bms)(?<!\bdr)[.!?](?=\s)|[。．！？；，]", re.IGNORECASE)
_CLAUSE_END = re.compile(r",(?=\s)|\s(?=(?:how|what)\b)", re.IGNORECASE)

Rows = list[dict[str, Any]]


@dataclass(frozen=True)
class OneToMany:
    train: Rows  # one question of each story that has several
    test: Rows  # those stories' other questions
    dev: Rows  # the stories with only one
    siblings: Rows  # a test problem's `text`, and the `equation` that copying its training question would give

    def save(self, folder: str | PathLike) -> None:
        """A JSONL file for each part that has rows. The folder must be new or empty."""
        path = Path(folder)
        if path.exists() and (path.is_file() or any(path.iterdir())):
            raise FileExistsError(f"{path} is not empty. Name a new folder.")
        for part in fields(self):
            if rows := getattr(self, part.name):
                write_records(path / f"{part.name}.jsonl", rows)


def context_of(text: str) -> str:
    """What comes before the question: the last sentence. In Chinese, or in a lone sentence, the last clause."""
    body = text.rstrip(" \t\r\n.!?。．！？")
    ends = [*_SENTENCE_END.finditer(body)] or [*_CLAUSE_END.finditer(body)]
    return body[: ends[-1].end()] if ends else ""


def split_one_to_many(rows: Iterable[Mapping[str, Any]], seed: int = 0) -> OneToMany:
    """Groups problems by their context, whatever its numbers, case and spacing.

    A problem that differs from its group's training question only in its numbers would test nothing, so it is
    trained on too.
    """
    groups: dict[str, dict[str, Rows]] = defaultdict(lambda: defaultdict(list))
    for row in rows:
        words = wording(row["text"])
        groups[wording(context_of(row["text"])) or words][words].append(dict(row))
    rng, split = random.Random(seed), OneToMany([], [], [], [])
    for group in groups.values():
        questions = list(group.values())
        trained = questions.pop(rng.randrange(len(questions)))
        (split.train if questions else split.dev).extend(trained)
        for row in (row for copies in questions for row in copies):
            split.test.append(row)
            with suppress(ValueError, IndexError):  # no equation, or one that this problem has too few numbers for
                split.siblings.append({"text": row["text"], "equation": str(_copied(trained[0], row["text"]))})
    if not split.test:
        raise ValueError("No two different questions share a context, so there is nothing to test on.")
    return split


def _copied(trained: Mapping[str, Any], text: str) -> Expression:
    equation = tie_to_text(trained.get("equation") or "", find_quantities(trained["text"]))
    return _with_numbers(equation, find_quantities(text))


def _with_numbers(expression: Expression, quantities: Sequence[Quantity]) -> Expression:
    if expression.operation:
        return apply(expression.operation, *(_with_numbers(operand, quantities) for operand in expression.operands))
    return expression if expression.quantity is None else Expression(quantities[expression.quantity].value)


def memorisation(predictions: Iterable[Prediction], siblings: Iterable[Mapping[str, Any]]) -> Tally:
    """Of the wrong answers, those that the training question's equation gives. Only values are compared.

    A sibling's text may have other numbers than its test problem's, as in the paper's `org` files.
    """
    predictions, by_wording = list(predictions), defaultdict(list)
    for row in siblings:
        by_wording[wording(row["text"])].append(row)
    if not any(wording(p.text) in by_wording for p in predictions):
        raise ValueError("The siblings have an equation for none of these problems, so they belong to another split.")

    def is_copied(prediction: Prediction) -> bool:
        rows = by_wording[wording(prediction.text)]
        for row in [row for row in rows if row["text"] == prediction.text] or rows:
            with suppress(ValueError, IndexError):
                return answers_match(prediction.answer, _copied(row, prediction.text).value)
        return False

    return Tally.of(is_copied(p) for p in predictions if p.answerable and not p.correct)

"""The columns that every reader gives."""

from collections.abc import Iterable, Mapping
from typing import Any

from datasets import Dataset, Features, Value

from ..quantities import find_quantities

COLUMNS = ("text", "equation", "answer", "kind")


def to_dataset(rows: Iterable[Mapping[str, Any]]) -> Dataset:
    """All columns are strings or None, so that an answer keeps its printed precision."""
    rows = list(rows)
    columns = {name: [None if row.get(name) is None else str(row[name]) for row in rows] for name in COLUMNS}
    return Dataset.from_dict(columns, features=Features(dict.fromkeys(COLUMNS, Value("string"))))


def wording(text: str) -> str:
    """What two copies of a problem share: its letters, without numbers, case, spacing or punctuation."""
    for quantity in reversed(find_quantities(text)):
        text = text[: quantity.start] + text[quantity.end :]
    return "".join(filter(str.isalpha, text.casefold()))

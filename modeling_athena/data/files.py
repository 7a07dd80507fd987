"""Problems from a user's file, or from a Hub data set, in the columns that training and evaluation take."""

from pathlib import Path
from typing import Any

from datasets import Dataset, load_dataset

from .cells import as_text
from .columns import find_column, listed, simplify
from .gsm8k import from_solution
from .keys import Keys
from .rows import to_dataset
from .tables import Row, Table, naming, read_table, table_of_records


def read_file(
    path: Path, text: str | None = None, sheet: str | None = None, encoding: str | None = None, **options: str | None
) -> Dataset:
    with naming(path):
        return _problems(read_table(path, text, sheet, encoding), **options)


def read_hub(
    name: str, text: str | None = None, sheet: str | None = None, encoding: str | None = None, **options: str | None
) -> Dataset:
    """`name` is `owner/data-set`, `owner/data-set:split` or `owner/data-set:config:split`."""
    repository, *parts = name.split(":")
    *config, split = parts or ["train"]
    records = load_dataset(repository, *config, split=split).to_list()
    with naming(name):
        return _problems(table_of_records(lambda: enumerate(records, 1), text), **options)


def _problems(
    table: Table, equation: str | None = None, answer: str | None = None, decimal: str | None = None
) -> Dataset:
    equations, answers = find_column("equation", table.names, equation), find_column("answer", table.names, answer)
    if equations is None and answers is None:
        raise ValueError(f"an equation or answer column is needed. The columns are {listed(table.names)}.")
    keys = None if answers is None else Keys.of(table, answers, decimal)
    kinds = next((i for i, name in enumerate(table.names) if simplify(name) == "kind"), None)

    def convert(row: Row) -> dict[str, Any]:
        if row.fault:
            raise ValueError(row.fault)
        found = {
            role: "" if column is None else as_text(row.cells.get(column)).strip()
            for role, column in {"equation": equations, "answer": answers, "kind": kinds}.items()
        }
        if equations is None and "\n#### " in found["answer"]:  # GSM8K's worked solutions
            return from_solution(row.text, found["answer"])
        found["answer"] = keys.read(row) if keys else ""
        return {"text": row.text} | {role: value or None for role, value in found.items()}

    return to_dataset(map(convert, table))

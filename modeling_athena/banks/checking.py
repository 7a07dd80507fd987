"""Runs a solver down a bank, a window of rows at a time, and judges each key."""

import math
import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import nullcontext
from fractions import Fraction
from itertools import count, islice
from os import PathLike
from pathlib import Path
from typing import Any

from ..checkpoints import load_solver
from ..data.cells import as_text
from ..data.columns import find_column
from ..data.keys import Keys
from ..data.tables import Row, Table, naming, read_table
from ..data.writing import check_output, open_writer
from ..evaluation.answers import answers_match, read_answer
from ..expressions import format_number
from ..pipelines import CONFIDENT
from .report import BankReport, Finding, Tallier

WINDOW = 256  # rows solved together: enough to sort into even batches, and few enough for a progress bar to move

_PERCENT = re.compile(r"%|per ?cent", re.IGNORECASE)

Solver = Callable[[list[str]], Any]
Progress = Callable[[int, int], None]


def solve_bank(
    file: str | PathLike,
    output: str | PathLike,
    model: Solver | str | PathLike | None = None,
    *,
    text: str | None = None,
    sheet: str | None = None,
    encoding: str | None = None,
    on_progress: Progress | None = None,
) -> BankReport:
    """Writes the file's columns to `output`, with each problem's answer, equation, score and error beside them.

    Args:
        file: A `.csv`, `.tsv`, `.xlsx`, `.json`, `.jsonl`, `.parquet` or `.txt` file.
        output: A `.csv`, `.xlsx` or `.jsonl` file. It appears whole or not at all.
        model: A pipeline, or a checkpoint's folder or Hub id. The bundled checkpoint by default.
        text, sheet: Name the problems' column and the workbook's sheet, where they are not found by themselves.
        encoding: That of a text file which is not in UTF-8, UTF-16 or Windows-1252, such as "cp1250".
        on_progress: Is told the number of rows done, and of all rows.
    """
    check_output(Path(output), Path(file))
    with naming(file):
        table = read_table(Path(file), text, sheet, encoding)
    return _run(table, None, output, model, on_progress)


def check_bank(
    file: str | PathLike,
    output: str | PathLike | None = None,
    model: Solver | str | PathLike | None = None,
    *,
    text: str | None = None,
    answer: str | None = None,
    sheet: str | None = None,
    encoding: str | None = None,
    decimal: str | None = None,
    on_progress: Progress | None = None,
) -> BankReport:
    """Like `solve_bank`, and adds each key's `verdict`: agrees, disagrees, unsure or error.

    Args:
        output: Without one, there is only the report.
        answer: Names the key's column.
        decimal: "point" or "comma", for a file whose keys do not show what `2.500` means.
    """
    if output is not None:
        check_output(Path(output), Path(file))
    with naming(file):
        table = read_table(Path(file), text, sheet, encoding)
        if Path(file).suffix.lower() == ".txt":
            raise ValueError("a text file has only problems, and no key to check. Name a table .csv or .tsv.")
        keys = Keys.of(table, find_column("answer", table.names, answer, required=True) or 0, decimal)
    return _run(table, keys, output, model, on_progress)


def _run(
    table: Table,
    keys: Keys | None,
    output: str | PathLike | None,
    model: Solver | str | PathLike | None,
    on_progress: Progress | None,
) -> BankReport:
    fields = ["verdict"] * bool(keys) + ["answer", "equation", "score", "error"]
    tallier = Tallier()
    with nullcontext() if output is None else open_writer(Path(output), table, _names(fields, table)) as write:
        if on_progress:
            on_progress(0, table.length)
        for row, result in _solved(table, model if callable(model) else load_solver(model)):
            finding = _judge(row, result, keys)
            tallier.add(finding)
            if write:
                write(row.cells | dict(enumerate((getattr(finding, field) for field in fields), len(table.names))))
            if on_progress:
                on_progress(tallier.rows, table.length)
    return tallier.report(table.left_out)


def _names(fields: list[str], table: Table) -> list[str]:
    """Our columns' names, numbered where the file already has one of them, as a file checked before does."""
    taken = {name.strip().casefold() for name in table.names}
    ours = [field if field == "verdict" else f"athena_{field}" for field in fields]
    tries = ([name if n == 1 else f"{name}_{n}" for name in ours] for n in count(1))
    return next(filter(taken.isdisjoint, tries))


def _solved(table: Table, solve: Solver) -> Iterator[tuple[Row, Mapping[str, Any]]]:
    rows = iter(table)
    while window := list(islice(rows, WINDOW)):
        yield from zip(window, solve([row.text for row in window]), strict=True)


def _judge(row: Row, result: Mapping[str, Any], keys: Keys | None) -> Finding:
    key = as_text(row.cells.get(keys.column)) if keys else None
    if row.fault or result["exact"] is None:
        error = row.fault or result["error"] or "No answer was found."
        return Finding(row.number, row.text, key, None, None, None, error, "error" if keys else None)
    verdict, error = _verdict(row, result, keys) if keys else (None, None)
    # With its value, an expression such as 9 - 4 is not taken for a date when a spreadsheet opens the CSV file.
    equation = f"{result['expression']} = {format_number(Fraction(result['exact']))}"
    score = math.floor(result["score"] * 1000) / 1000  # rounded down, so that it agrees with the verdict
    return Finding(row.number, row.text, key, result["answer"], equation, score, error, verdict)


def _verdict(row: Row, result: Mapping[str, Any], keys: Keys) -> tuple[str, str | None]:
    key = keys.read(row)
    if keys.is_date(row):
        return "error", "The key is a date or a time. A spreadsheet makes one of 3/4, unless it is typed as '3/4."
    if read_answer(key) is None:
        return "error", "The key is not one number." if key else "The key is empty."
    # We answer a share as 25 only where the problem speaks of percent. Elsewhere, the key 25% is our 0.25.
    as_share = "%" in key and not _PERCENT.search(row.text)
    if answers_match(result["exact"], key) or as_share and answers_match(Fraction(result["exact"]) * 100, key):
        return "agrees", None
    return "disagrees" if result["score"] >= CONFIDENT else "unsure", None

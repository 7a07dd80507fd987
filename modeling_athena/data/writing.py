"""Writes a table row by row, as CSV, XLSX or JSONL. Text stays text, and the file appears only when it is whole."""

import csv
import math
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import date, datetime, time
from decimal import Decimal
from functools import cache
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from xlsxwriter import Workbook

from .cells import Formatted, as_json, as_text, plain
from .columns import usual_columns
from .formats import MAX_SHEET_ROWS
from .tables import Table, table_of_records

MAX_SHEET_TEXT = 32_767
MAX_SHEET_DIGITS = 15

Write = Callable[[Mapping[int, Any]], Any]

_FORMULA = re.compile(r"\s*[-=+@]|[\t\r]")
_HARMLESS = re.compile(r"\s*[-+](?:[$£€]?[\d.,]+(?:[eE][-+]?\d+)?%?)?\s*")


def check_output(output: Path, source: Path) -> None:
    if output.resolve().exists() and source.exists() and output.resolve().samefile(source):
        raise ValueError(f"{output} is the input, which is never overwritten. Name another output.")
    if output.suffix.lower() not in _WRITERS:
        raise ValueError(f"{output} cannot be written: the output's name must end in .csv, .xlsx or .jsonl.")
    if output.is_dir():
        raise IsADirectoryError(f"{output} is a folder. Name a file as the output.")
    if output.exists():  # on Windows, a file that a spreadsheet has open would otherwise fail only after the whole run
        output.open("ab").close()


@contextmanager
def open_writer(output: Path, table: Table, added: list[str]) -> Iterator[Write]:
    """Gives a function that writes one row of cells, by column: the table's own columns, then those `added`."""
    output.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=".athena-", dir=output.parent) as scratch:
        draft = Path(scratch, "draft")
        with _WRITERS[output.suffix.lower()](draft, table, [*table.names, *added]) as write:
            yield write
        draft.replace(output)


def write_records(output: Path, records: Sequence[dict[str, Any]]) -> None:
    """Rows of our own, each with a `text`."""
    table = table_of_records(lambda: enumerate(records, 1), "text")
    with open_writer(output, table, []) as write:
        for row in table:
            write(row.cells)


@contextmanager
def _csv(path: Path, table: Table, names: list[str]) -> Iterator[Write]:
    def text(cell: Any) -> str:
        written = as_text(cell)
        return f"'{written}" if _FORMULA.match(written) and not _HARMLESS.fullmatch(written) else written

    # Excel takes a file without a byte order mark for Windows-1252.
    with path.open("w", encoding="utf-8-sig", errors="backslashreplace", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(map(text, names))
        yield lambda cells: writer.writerow(text(cells.get(i)) for i in range(len(names)))


@contextmanager
def _jsonl(path: Path, table: Table, names: list[str]) -> Iterator[Write]:
    keys: list[str] = []
    for i, name in enumerate(names, 1):  # an object cannot have a key twice
        tries = (f"{name or 'column'}_{n}" for n in count(i))
        keys.append(name if name and name not in keys else next(k for k in tries if k not in {*names, *keys}))
    with path.open("w", encoding="utf-8", errors="backslashreplace", newline="") as file:
        yield lambda cells: file.write(as_json({keys[i]: cell for i, cell in cells.items()}) + "\n")


@contextmanager
def _xlsx(path: Path, table: Table, names: list[str]) -> Iterator[Write]:
    _check_fits_sheet(table)
    with Workbook(path, {"constant_memory": True, "tmpdir": path.parent}) as book:
        sheet = book.add_worksheet("Problems")
        number_format = cache(lambda code: book.add_format({"num_format": code}))
        problems = usual_columns("text", names)
        for i, name in enumerate(names):
            wide = i >= len(table.names) and name.startswith(("athena_equation", "athena_error"))
            sheet.set_column(i, i, 70 if i in problems else 32 if wide else min(max(len(name) + 4, 11), 32))
            sheet.write_string(0, i, _encodable(name), book.add_format({"bold": True}))
        sheet.freeze_panes(1, 0)
        sheet.autofilter(0, 0, table.length, len(names) - 1)
        rows = count(1)

        def write(cells: Mapping[int, Any]) -> None:
            row = next(rows)
            for i, cell in cells.items():
                if isinstance(cell, Formatted):
                    sheet.write(row, i, cell.value, number_format(cell.format))
                elif code := _date_format(cell):
                    sheet.write_datetime(row, i, cell, number_format(code))
                elif isinstance(cell, bool) or _fits_number(cell):
                    sheet.write(row, i, cell)
                elif text := as_text(cell):
                    sheet.write_string(row, i, _encodable(text))

        yield write


def _check_fits_sheet(table: Table) -> None:
    if table.length + 1 > MAX_SHEET_ROWS:
        raise ValueError(
            f"A sheet holds {MAX_SHEET_ROWS:,} rows, not {table.length + 1:,}. Write .csv or .jsonl instead."
        )
    for row in table:
        if any(len(_encodable(as_text(cell)).encode("utf-16-le")) > 2 * MAX_SHEET_TEXT for cell in row.cells.values()):
            raise ValueError(
                f"Row {row.number} has a cell over a sheet's {MAX_SHEET_TEXT:,} characters. Write .csv or .jsonl."
            )


def _encodable(text: str) -> str:
    """JSON can hold half of a surrogate pair, and UTF-8 cannot."""
    return text.encode(errors="backslashreplace").decode()


def _date_format(cell: Any) -> str | None:
    """None also for what a sheet cannot hold: a time zone, or a year before 1900."""
    if getattr(cell, "tzinfo", None) or getattr(cell, "year", 1900) < 1900:
        return None
    return {datetime: "yyyy-mm-dd hh:mm:ss", date: "yyyy-mm-dd", time: "hh:mm:ss"}.get(type(cell))


def _fits_number(cell: Any) -> bool:
    """A longer number, such as an id, would lose its last digits."""
    if isinstance(plain(cell), float):
        return math.isfinite(cell)
    if not isinstance(cell, int | Decimal):
        return False
    return len(Decimal(cell).as_tuple().digits) <= MAX_SHEET_DIGITS and abs(Decimal(cell).adjusted()) < 300


_WRITERS = {".csv": _csv, ".xlsx": _xlsx, ".jsonl": _jsonl}

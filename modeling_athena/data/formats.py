"""Each file format as a stream of numbered rows. Only `.json` and a workbook's texts are held in memory whole."""

import csv
import json
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from decimal import Decimal
from itertools import islice
from pathlib import Path
from typing import Any, TextIO
from warnings import catch_warnings
from xml.etree.ElementTree import ParseError
from zipfile import BadZipFile, ZipFile
from zlib import error as ZlibError

import chardet
import openpyxl
from openpyxl.utils.escape import unescape
from pyarrow import ArrowException, parquet

from .cells import Formatted

ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "cp1252"]  # among all code pages, a lone £ is too little to choose by
SAMPLE_LINES = 500
MAX_UNPACKED_BYTES = 500_000_000
MAX_SHEET_ROWS = 1_048_576

Records = Iterator[tuple[int, dict[str, Any]]]
Cells = Iterator[tuple[int, list[Any]]]


@dataclass(frozen=True)
class TextFile:
    path: Path
    encoding: str | None = None  # None for one of the `ENCODINGS`

    @contextmanager
    def open(self) -> Iterator[TextIO]:
        with self.path.open("rb") as raw:  # ASCII lines say nothing about the encoding
            sample = b"".join(islice((line for line in raw if not line.isascii()), SAMPLE_LINES))
        encoding = self.encoding or chardet.detect(sample, include_encodings=ENCODINGS)["encoding"]
        tried = self.encoding or "UTF-8, UTF-16 or Windows-1252"
        refusal = ValueError(f"it is not text in {tried}. Save it again as UTF-8, or name its --encoding.")
        if encoding is None:
            raise refusal
        try:
            file = self.path.open(encoding=encoding, newline="")
        except LookupError:
            raise ValueError(f"there is no text encoding named {encoding!r}. Try one such as cp1250 or gbk.") from None
        try:
            with file:
                yield file
        except UnicodeError:
            raise refusal from None


@dataclass(frozen=True)
class Delimited:
    """One way to split a text file into cells."""

    source: TextFile
    delimiter: str
    padded: bool = False  # a space follows each delimiter

    def rows(self, strict: bool = True) -> Cells:
        with self.source.open() as file:
            reader = csv.reader(file, delimiter=self.delimiter, skipinitialspace=self.padded, strict=strict)
            line = 1
            try:
                for cells in reader:
                    yield line, cells
                    line = reader.line_num + 1
            except csv.Error as error:
                if strict:
                    raise ValueError(f"line {line} has a misplaced quote or too long a cell ({error}).") from None


@dataclass(frozen=True)
class Sheet:
    path: Path
    name: str

    def rows(self) -> Cells:
        with _workbook(self.path, data_only=True) as values, _workbook(self.path, data_only=False) as formulas:
            sheets = values[self.name], formulas[self.name]
            for sheet in sheets:
                sheet.reset_dimensions()  # the size that a sheet states is often wrong
            for number, pair in enumerate(zip(*sheets, strict=True), 1):
                if number > MAX_SHEET_ROWS:
                    raise ValueError(f"sheet {self.name!r} has more than {MAX_SHEET_ROWS:,} rows.")
                yield number, list(map(_sheet_cell, *pair))


def _sheet_cell(cell: Any, source: Any) -> Any:
    """With its number format, without which `007` and `25%` are lost. python-calamine gives only values."""
    value = cell.value
    if value is None and source.data_type == "f" and cell.data_type != "str":  # a formula that was never calculated
        value = getattr(source.value, "text", source.value)
    if isinstance(value, str):
        return unescape(value)
    if value is None or isinstance(value, bool) or cell.number_format == "General":
        return value
    return Formatted(value, cell.number_format)


@contextmanager
def _workbook(path: Path, data_only: bool = True) -> Iterator[Any]:
    try:
        with ZipFile(path) as archive:
            if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_BYTES:
                raise ValueError(f"it unpacks to more than {MAX_UNPACKED_BYTES // 10**6} MB. Save it as CSV.")
        with catch_warnings(action="ignore"):  # about styles and extensions, which are not read
            book = openpyxl.load_workbook(path, read_only=True, data_only=data_only, keep_links=False)
        with closing(book):
            yield book
    except (BadZipFile, ZlibError, ParseError, LookupError, TypeError) as error:
        raise ValueError(f"it is damaged, locked with a password, or not an Excel workbook ({error}).") from None


def sheets_of(path: Path, name: str | None) -> list[Sheet]:
    """The sheet with this name, or else all that are visible."""
    with _workbook(path) as book:
        visible = {sheet.title: sheet.sheet_state == "visible" for sheet in book.worksheets}
    chosen = [title for title in visible if (visible[title] if name is None else title.casefold() == name.casefold())]
    if not chosen:
        raise ValueError(f"there is no sheet named {name!r}. The sheets are {', '.join(map(repr, visible))}.")
    return [Sheet(path, title) for title in chosen]


def text_records(source: TextFile) -> Records:
    with source.open() as file:
        for number, line in enumerate(file, 1):
            yield number, {"text": line.rstrip("\r\n")}


def jsonl_records(source: TextFile) -> Records:
    with source.open() as file:
        for number, line in enumerate(file, 1):
            if line.strip():
                hint = " Name a file that holds one list .json." if line.strip() in ("[", "{", "[{") else ""
                yield number, _record(_parse(line.rstrip(), number, hint), f"line {number}")


def json_records(source: TextFile) -> Records:
    """A list of problems, alone or as the only such list in an object."""
    with source.open() as file:
        content = _parse(file.read(), 1)
    if isinstance(content, dict):
        lists = [name for name, value in content.items() if isinstance(value, list)]
        lists = [name for name in lists if any(isinstance(item, dict) for item in content[name])] or lists
        if len(lists) > 1:
            raise ValueError(f"it holds several lists ({', '.join(map(repr, lists))}), and only one can be read.")
        content = content[lists[0]] if lists else content
    for number, item in enumerate(content if isinstance(content, list) else [content], 1):
        yield number, _record(item, f"item {number}")


def _parse(text: str, first_line: int, hint: str = "") -> Any:
    try:
        return json.loads(text, parse_float=Decimal)  # an answer's printed precision matters
    except json.JSONDecodeError as error:
        if error.msg == "Extra data" and error.lineno > 1:
            hint = " Name a file with an object on each line .jsonl."
        raise ValueError(f"line {first_line + error.lineno - 1} is not valid JSON: {error.msg}.{hint}") from None
    except ArithmeticError:
        raise ValueError(f"a number from line {first_line} on is too large.") from None


def _record(item: Any, place: str) -> dict[str, Any]:
    if item is None or isinstance(item, str):
        return {"text": item} if item else {}
    if not isinstance(item, dict):
        raise ValueError(f'{place} is not a JSON object, such as {{"text": "..."}}.')
    return item


def parquet_records(path: Path) -> Records:
    try:
        with parquet.ParquetFile(path) as file:
            yield from enumerate((row for batch in file.iter_batches(1000) for row in batch.to_pylist()), 1)
    except ArrowException as error:
        raise ValueError(f"it is damaged, or not a Parquet file ({error})") from None


TEXT_RECORDS = {".json": json_records, ".jsonl": jsonl_records, ".txt": text_records}

"""The one reader of users' files: finds the table in a file, and streams its rows."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice, pairwise
from pathlib import Path
from typing import Any

from ..quantities import find_quantities
from .cells import as_text, is_blank
from .columns import find_column, header_likeness, how_to_name, listed, simplify, usual_columns
from .formats import TEXT_RECORDS, Cells, Delimited, Records, Sheet, TextFile, parquet_records, sheets_of

SUFFIXES = (".csv", ".tsv", ".xlsx", ".json", ".jsonl", ".parquet", ".txt")
MAX_TITLE_ROWS = 20
MAX_COLUMNS = 1000
NO_DELIMITER = "\x1f"  # for a single column, whose commas are its own

_TOTAL = re.compile(r"(grand |sub-?)?totals?|sum|average|mean|count", re.IGNORECASE)
_UNIT = re.compile(r"[-–—]|[(\[].{0,20}[)\]]|units?|text", re.IGNORECASE)


@dataclass(frozen=True)
class Row:
    number: int  # as its user counts: the line of a text file, the row of a sheet, or the item of a list
    cells: dict[int, Any]  # by column
    text: str = ""
    fault: str | None = None  # why its cells cannot be trusted


@dataclass(frozen=True)
class Table:
    """A file that has been read through once, so that its faults are known. Iterating reads it again."""

    names: list[str]
    length: int
    left_out: tuple[int, ...]  # the numbers of rows that hold units, totals or the header again
    delimiter: str | None
    rows: Callable[[], Iterator[Row]]

    def __iter__(self) -> Iterator[Row]:
        return self.rows()


@contextmanager
def naming(source: object) -> Iterator[None]:
    """Puts a file's name before what is wrong with it."""
    try:
        yield
    except ValueError as error:
        raise ValueError(f"{source}: {error}") from None
    except RecursionError:
        raise ValueError(f"{source}: a value is nested too deeply.") from None


def read_table(path: Path, text: str | None = None, sheet: str | None = None, encoding: str | None = None) -> Table:
    """`text` names the problems' column, `sheet` a workbook's sheet, and `encoding` a text file's code page."""
    suffix = path.suffix.lower()
    if not path.is_file():
        raise FileNotFoundError(f"There is no file named {path}.")
    if suffix not in SUFFIXES:
        raise ValueError(f"it is not a {', '.join(SUFFIXES[:-1])} or {SUFFIXES[-1]} file. Save it as one of those.")
    if sheet is not None and suffix != ".xlsx":
        raise ValueError("only a workbook has sheets.")
    if suffix == ".xlsx":
        return _sheet_table(path, text, sheet)
    if suffix == ".parquet":
        return table_of_records(partial(parquet_records, path), text)
    if suffix in TEXT_RECORDS:
        return table_of_records(partial(TEXT_RECORDS[suffix], TextFile(path, encoding)), text)
    return _delimited_table(TextFile(path, encoding), text)


def table_of_records(records: Callable[[], Records], text: str | None = None) -> Table:
    """`records` starts a new stream each time that it is called."""
    places: dict[str, int] = {}
    length = 0
    for _, record in records():
        length += not all(map(is_blank, record.values()))
        for name in record:
            places.setdefault(name, len(places))
        _check_width(len(places))
    if not length:
        raise ValueError("there are no rows.")
    parts = _text_columns(list(places), text)

    def rows() -> Iterator[Row]:
        for number, record in records():
            if not all(map(is_blank, record.values())):
                yield _row(number, {places[name]: cell for name, cell in record.items()}, parts)

    return Table(list(places), length, (), None, rows)


@dataclass(frozen=True)
class _Header:
    number: int
    names: list[str]
    likeness: int


def _find_header(rows: Cells, text: str | None) -> _Header:
    """The first of the most likely rows near the top. Where none is likely, the first that looks like names."""
    filled = ((number, list(map(as_text, cells))) for number, cells in rows if not all(map(is_blank, cells)))
    top = [_Header(number, names, header_likeness(names, text)) for number, names in islice(filled, MAX_TITLE_ROWS + 1)]
    if not top:
        raise ValueError("there are no rows.")
    for i, (header, below) in enumerate(pairwise(top)):
        if _filled(header.names) == 1 and _are_names(below.names):  # the title "Problems" is no column's name
            top[i] = replace(header, likeness=0)
    return max(top, key=lambda header: (header.likeness, header.likeness or _are_names(header.names)))


def _are_names(cells: list[str]) -> bool:
    return _filled(cells) > 1 and all(len(cell.split()) <= 3 and not re.search(r"\d", cell) for cell in cells)


def _filled(cells: Sequence[Any]) -> int:
    return sum(not is_blank(cell) for cell in cells)


def _no_header(text: str | None, found: str) -> ValueError:
    wanted = repr(text) if text else f"text, problem or question; add a header, or {how_to_name('text')}"
    return ValueError(f"no header has a column named {wanted}. {found}")


def _delimited_table(source: TextFile, text: str | None) -> Table:
    ways = [Delimited(source, delimiter, padded=True) for delimiter in ",;\t|"]
    headers = {way: _find_header(way.rows(strict=False), text) for way in ways}
    way, header = max(headers.items(), key=lambda pair: (pair[1].likeness, len(pair[1].names)))
    if len(header.names) == 1 and not all(other.likeness for other in headers.values()):
        header = next(other for other in headers.values() if not other.likeness)  # one way showed it to be a title
    if not header.likeness:
        raise _no_header(text, f"Line {header.number} has {listed(header.names)}.")
    # Spaces belong to their cells, unless the header too has one after each separator.
    unpadded = Delimited(source, way.delimiter if header.names[1:] else NO_DELIMITER)
    names = next(cells for number, cells in unpadded.rows(strict=False) if number >= header.number)
    if names[1:] and all(name.startswith(" ") for name in names[1:] if name):
        return _grid_table(way, header, text)
    return _grid_table(unpadded, replace(header, names=names), text)


def _sheet_table(path: Path, text: str | None, name: str | None) -> Table:
    sheets = [sheet for sheet in sheets_of(path, name) if any(_filled(cells) for _, cells in sheet.rows())]
    if not sheets:
        raise ValueError("there are no rows.")
    headers = {sheet: _find_header(sheet.rows(), text) for sheet in sheets}
    found = [sheet for sheet in sheets if headers[sheet].likeness]
    if not found:
        raise _no_header(text, " ".join(f"Sheet {s.name!r} has {listed(h.names)}." for s, h in headers.items()))
    if len(found) > 1:
        titles = listed(sheet.name for sheet in found)
        raise ValueError(f"several sheets hold problems: {titles}. Name one with --sheet (sheet= in Python).")
    return _grid_table(found[0], headers[found[0]], text)


def _grid_table(grid: Delimited | Sheet, header: _Header, text: str | None) -> Table:
    names, delimiter = header.names, grid.delimiter if isinstance(grid, Delimited) else None
    _check_width(_width(names))
    parts = _text_columns(names, text)
    keys = usual_columns("answer", names)

    def below_header() -> Cells:
        return ((number, cells) for number, cells in grid.rows() if number > header.number and _width(cells))

    length, width, left_out = 0, _width(names), []
    for index, (number, cells) in enumerate(below_header()):
        shown = [as_text(cell).strip() for cell in cells] + [""] * (len(names) - len(cells))
        repeated = shown[parts[-1]] == names[parts[-1]].strip()
        if repeated or _is_total(shown, parts[-1]) or not index and _is_units(shown, parts[-1], keys):
            left_out.append(number)
        else:
            length, width = length + 1, max(width, _width(cells))
            _check_width(width)
    if not length:
        raise ValueError("there are no rows below the header.")
    skipped = set(left_out)

    def rows() -> Iterator[Row]:
        for number, cells in below_header():
            if number not in skipped:
                row = _row(number, dict(enumerate(cells[:width])), parts)
                shifted = delimiter and _width(cells) > len(names)
                fault = f"Line {number} has more cells than the header. Put quotes around text that has {delimiter!r}."
                yield replace(row, fault=fault) if shifted else row

    return Table([*names, *[""] * width][:width], length, tuple(left_out), delimiter, rows)


def _is_total(cells: list[str], text: int) -> bool:
    """A label such as "Total", in a row that has no problem."""
    no_problem = not any(map(str.isalpha, cells[text])) and len(find_quantities(cells[text])) < 2
    label = next(filter(None, cells)) if no_problem else cells[text]
    return bool(_TOTAL.fullmatch(label.rstrip(": ")))


def _is_units(cells: list[str], text: int, keys: list[int]) -> bool:
    """No problem and no number, but a unit, or a word under the answers' name."""
    if any(character.isdigit() for cell in cells for character in cell):
        return False
    has_unit = any(map(_UNIT.fullmatch, cells)) or any(cells[key] for key in keys)
    return has_unit and (not cells[text] or bool(_UNIT.fullmatch(cells[text])))


def _width(cells: Sequence[Any]) -> int:
    return next((i for i in range(len(cells), 0, -1) if not is_blank(cells[i - 1])), 0)


def _check_width(width: int) -> None:
    if width > MAX_COLUMNS:
        raise ValueError(f"it has more than {MAX_COLUMNS:,} columns.")


def _text_columns(names: list[str], text: str | None) -> list[int]:
    column = find_column("text", names, text, required=True) or 0
    simple = list(map(simplify, names))
    if text is None and simple[column] == "question" and "body" in simple:  # as in SVAMP and ASDiv
        return [simple.index("body"), column]
    return [column]


def _row(number: int, cells: dict[int, Any], parts: list[int]) -> Row:
    return Row(number, cells, " ".join(as_text(cells.get(part)).strip() for part in parts).strip())

"""Problems from a user's CSV or JSONL file, or from a Hub data set."""

import csv
import io
import json
from collections.abc import Collection, Sequence
from itertools import islice
from pathlib import Path
from typing import Any

from charset_normalizer import from_bytes
from datasets import Dataset, load_dataset

from .gsm8k import from_solution
from .rows import to_dataset

USUAL_NAMES = {
    "text": ("text", "problem", "question"),
    "equation": ("equation", "expression", "formula"),
    "answer": ("answer", "result_float", "result"),
}
MAX_TITLE_ROWS = 20
# Among all code pages, a lone £ or ½ is too little to choose by, and UTF-8 Chinese can pass for GB 18030.
ENCODINGS = ["utf_8", "utf_16", "cp1252"]


def read_file(path: Path, **columns: str | None) -> Dataset:
    suffix = path.suffix.lower()
    if suffix not in (".csv", ".tsv", ".jsonl"):
        raise ValueError(f"{path} is not a .csv, .tsv or .jsonl file.")
    content = str(from_bytes(path.read_bytes(), cp_isolation=ENCODINGS).best() or "")
    try:
        return from_records(_jsonl(content) if suffix == ".jsonl" else _table(content, columns.get("text")), **columns)
    except (ValueError, csv.Error) as error:
        raise ValueError(f"{path}: {error}") from None


def read_hub(name: str, **columns: str | None) -> Dataset:
    """`name` is `owner/data-set`, `owner/data-set:split` or `owner/data-set:config:split`."""
    repository, *parts = name.split(":")
    *config, split = parts or ["train"]
    return from_records(load_dataset(repository, *config, split=split).to_list(), **columns)


def from_records(records: Sequence[dict[str, Any]], **columns: str | None) -> Dataset:
    """Finds the columns by their usual names in any letter case, unless `text=`, `equation=` or `answer=` name one."""
    rows = [{_key(name): value for name, value in record.items()} for record in records]
    rows = [row for row in rows if any(value is not None and str(value).strip() for value in row.values())]
    if not rows:
        raise ValueError("there are no rows.")
    names = list(dict.fromkeys(name for row in rows for name in row))
    text, equation, answer = (_find(role, columns.get(role), names) for role in USUAL_NAMES)
    if text is None or (equation is None and answer is None):
        raise ValueError(f"a text column and an equation or answer column are needed. The columns are {names}.")
    parts = ["body", text] if text == "question" and "body" in names and not columns.get("text") else [text]  # SVAMP's

    def convert(row: dict[str, Any]) -> dict[str, Any]:
        problem = " ".join(str(row.get(part) or "").strip() for part in parts)
        if equation is None and "\n#### " in str(row.get(answer or "")):  # GSM8K's worked solutions
            return from_solution(problem, row[answer or ""])
        found = {"equation": row.get(equation or ""), "answer": row.get(answer or ""), "kind": row.get("kind")}
        return {"text": problem} | {role: str(v).strip() or None for role, v in found.items() if v is not None}

    return to_dataset(map(convert, rows))


def _key(name: str) -> str:
    return name.strip().casefold()


def _find(role: str, named: str | None, names: Collection[str]) -> str | None:
    if named is not None:
        if _key(named) not in names:
            raise ValueError(f"there is no column named {named!r}. The columns are {names}.")
        return _key(named)
    found = [name for name in USUAL_NAMES[role] if name in names]
    if "question" in found[1:]:  # the other may hold the whole problem, or only its story
        raise ValueError(f"both {found[0]!r} and 'question' could be the text; name one. The columns are {names}.")
    return found[0] if found else None


def _jsonl(content: str) -> list[dict[str, Any]]:
    records = []
    for number, line in enumerate(io.StringIO(content, newline=None), 1):
        try:
            # Decimals stay as written, since an answer's printed precision matters.
            records.append(json.loads(line, parse_float=str) if line.strip() else {})
        except json.JSONDecodeError as error:
            raise ValueError(f"line {number} is not valid JSON: {error.msg}.") from None
        if not isinstance(records[-1], dict):
            raise ValueError(f"line {number} is not a JSON object.")
    return records


def _table(content: str, text_column: str | None) -> list[dict[str, Any]]:
    """The header is the first row that, with one of the usual separators, has a text column among others."""
    wanted = {_key(text_column)} if text_column else set(USUAL_NAMES["text"])
    for delimiter in ",;\t|":
        reader = csv.reader(io.StringIO(content, newline=""), delimiter=delimiter, skipinitialspace=True)
        for header in islice(reader, MAX_TITLE_ROWS):
            names = [_key(name) for name in header if name.strip()]
            if len(names) < 2 or not wanted & set(names):
                continue
            if len(set(names)) < len(names):
                raise ValueError(f"two columns have the same name: {header}.")
            records = []
            for cells in reader:
                if any(cell.strip() for cell in cells[len(header) :]):
                    raise ValueError(f"line {reader.line_num} has more cells than the header. Is a quote missing?")
                records.append({name: cell for name, cell in zip(header, cells, strict=False) if name.strip()})
            return records
    first = next((line for line in content.splitlines() if line.strip()), "")[:200]
    raise ValueError(f"no header has a column named {' or '.join(sorted(wanted))} beside others. It starts {first!r}.")

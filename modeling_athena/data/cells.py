"""A table's cells. Each keeps the type that its file gave it, so that it can be written back unchanged."""

import json
import math
import re
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from typing import Any

Moment = date | time | timedelta


@dataclass(frozen=True)
class Formatted:
    """A workbook's number or date, with the format that it is shown in."""

    value: int | float | Moment
    format: str

    def plain(self) -> Any:
        """The value for a file without formats: text where the format changes its meaning, as in 25% and 007."""
        if isinstance(self.value, datetime) and self.value.time() == time():
            return self.value.date()
        if isinstance(self.value, Moment):
            return self.value
        if "%" in re.sub(r'"[^"]*"|[\\_*].', "", self.format):  # a quoted or escaped sign is only decoration
            return f"{(Decimal(f'{self.value:.15g}') * 100).normalize():f}%"
        if re.fullmatch("00+", self.format) and isinstance(self.value, int):
            return f"{self.value:0{len(self.format)}}"
        return self.value


def plain(cell: Any) -> Any:
    """Without a format, and None for NaN, which is how data frames write an empty cell."""
    cell = cell.plain() if isinstance(cell, Formatted) else cell
    return None if isinstance(cell, float) and math.isnan(cell) else cell


def as_text(cell: Any) -> str:
    cell = plain(cell)
    if isinstance(cell, bytes):
        return cell.decode(errors="backslashreplace")
    return "" if cell is None else as_json(cell) if isinstance(cell, list | dict | bool) else str(cell)


def as_json(cell: Any) -> str:
    """Like `json.dumps`, which cannot write a decimal with the digits that it was read with."""
    cell = plain(cell)
    if isinstance(cell, Mapping):
        return "{" + ", ".join(f"{as_json(str(name))}: {as_json(value)}" for name, value in cell.items()) + "}"
    if isinstance(cell, list | tuple):
        return "[" + ", ".join(map(as_json, cell)) + "]"
    if isinstance(cell, Decimal) or isinstance(cell, float) and math.isfinite(cell):
        return str(cell)
    return json.dumps(cell if cell is None or isinstance(cell, int) else as_text(cell), ensure_ascii=False)


def is_blank(cell: Any) -> bool:
    return not as_text(cell).strip()

"""A table's answer key, in the spelling that `read_answer` takes. The column as a whole says what 2.500 means."""

import re
import unicodedata
from dataclasses import dataclass

from .cells import Moment, as_text, plain
from .tables import Row, Table

MARKS = ("point", "comma")

_NUMBER = re.compile(r"(?<![0-9])[0-9]+(?:[.,][0-9]+)+")
_AMBIGUOUS = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")
_WORKED = re.compile(r"[\d\s.,()$£€%+*/x×÷−-]+=([^=]+)")  # 4 x 6 = 24
_SPACED_THOUSANDS = re.compile(r"(?<=\d)[ '’](?=\d{3}(?![\d/]))")


@dataclass(frozen=True)
class Keys:
    column: int
    decimal_comma: bool

    @classmethod
    def of(cls, table: Table, column: int, decimal: str | None = None) -> "Keys":
        """`decimal` is "point" or "comma". Without it, a key that the other keys leave ambiguous is an error."""
        if decimal is not None:
            if decimal not in MARKS:
                raise ValueError(f"the decimal mark must be 'point' or 'comma', not {decimal!r}.")
            return cls(column, decimal == "comma")
        marks: set[str] = set()
        doubt = None
        for row in table:
            cell = row.cells.get(column)
            if isinstance(cell, str) and not row.fault and len(numbers := _NUMBER.findall(_tidy(cell))) == 1:
                if _AMBIGUOUS.fullmatch(numbers[0]):
                    doubt = doubt or f"the answer {cell.strip()[:60]!r} in row {row.number}"
                else:
                    marks.add(_decimal_mark(numbers[0]))
        # Spreadsheets separate with semicolons where the comma is the decimal mark.
        if doubt and (len(marks) > 1 or not marks and table.delimiter == ";"):
            raise ValueError(
                f"{doubt} could have decimals or thousands. "
                "Say which with --decimal point or --decimal comma (decimal= in Python)."
            )
        return cls(column, marks == {","})

    def read(self, row: Row) -> str:
        """Empty where there is no key."""
        cell = row.cells.get(self.column)
        if not isinstance(cell, str):
            return as_text(cell)
        return _NUMBER.sub(self._respell, _tidy(cell))

    def is_date(self, row: Row) -> bool:
        return isinstance(plain(row.cells.get(self.column)), Moment)

    def _respell(self, number: re.Match[str]) -> str:
        comma = self.decimal_comma if _AMBIGUOUS.fullmatch(number[0]) else _decimal_mark(number[0]) == ","
        return number[0].translate(str.maketrans(".,", ",.")) if comma else number[0]


def _tidy(key: str) -> str:
    """Without its working or spaces between thousands, and with plain digits. ½ stays, since 2½ is not 21/2."""
    key = key.rpartition("\n#### ")[2]  # where GSM8K's worked solutions have it
    key = worked[1] if (worked := _WORKED.fullmatch(key)) else key
    key = "".join(c if unicodedata.category(c) == "No" else unicodedata.normalize("NFKC", c) for c in key.strip())
    return _SPACED_THOUSANDS.sub("", key)


def _decimal_mark(number: str) -> str:
    """The last mark, unless it is repeated as in 1,250,000."""
    last = number.rstrip("0123456789")[-1]
    return last if number.count(last) == 1 else {",": ".", ".": ","}[last]

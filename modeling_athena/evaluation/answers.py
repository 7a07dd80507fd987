"""When an answer counts as right."""

import math
import re
from fractions import Fraction

from ..quantities import find_quantities

TOLERANCE = Fraction(1, 10_000)
_DECIMAL_COMMA = re.compile(r"(?<=\d),(?=\d{1,2}(?![\d,]))")  # "12,5" cannot be a group of thousands

Number = int | float | str | Fraction


def read_answer(answer: Number | None) -> Fraction | None:
    """The one number in an answer such as `12`, `$12.50`, `1 1/2` or `12 apples`. `25%` is 25, as we answer it."""
    if answer is None or isinstance(answer, float) and not math.isfinite(answer):
        return None
    if not isinstance(answer, str):
        return Fraction(str(answer)) if not isinstance(answer, bool) else None
    if answer.lstrip().startswith("#"):  # a spreadsheet's #DIV/0! is not zero
        return None
    if re.fullmatch(r"-?\d{1,30}(\.\d{0,30})?e[-+]?\d{1,3}", answer.strip(), re.IGNORECASE):
        return Fraction(answer)
    found = find_quantities(_DECIMAL_COMMA.sub(".", answer))
    return found[0].value * (100 if found[0].is_percent else 1) if len(found) == 1 else None


def answers_match(prediction: Number | None, reference: Number | None) -> bool:
    """A whole reference must be matched exactly; any other within 1e-4 (relative), or at its printed precision."""
    predicted, wanted = read_answer(prediction), read_answer(reference)
    return predicted is not None and wanted is not None and abs(predicted - wanted) <= tolerance(reference)


def answers_match_loosely(prediction: Number | None, reference: Number | None) -> bool:
    """Also accepts a whole answer that is off by one, as the code behind the published ATHENA figures does."""
    predicted, wanted = read_answer(prediction), read_answer(reference)
    if predicted is None or wanted is None:
        return False
    return answers_match(prediction, reference) or wanted.denominator == 1 and abs(predicted - wanted) == 1


def tolerance(reference: Number | None) -> Fraction:
    """How far from the reference a right answer may be."""
    wanted = read_answer(reference)
    if wanted is None or wanted.denominator == 1:
        return Fraction(0)
    decimals = re.search(r"\.(\d+)(?!\d|[eE][-+]?\d)", _DECIMAL_COMMA.sub(".", str(reference)))
    return max(TOLERANCE * abs(wanted), Fraction(1, 2 * 10 ** len(decimals[1])) if decimals else Fraction(0))

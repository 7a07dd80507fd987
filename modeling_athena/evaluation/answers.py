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
    if re.fullmatch(r"-?\d+\.?\d*e[-+]?\d{1,3}", answer.strip(), re.IGNORECASE):
        return Fraction(answer)
    found = find_quantities(_DECIMAL_COMMA.sub(".", answer))
    return found[0].value * (100 if found[0].is_percent else 1) if len(found) == 1 else None


def answers_match(prediction: Number | None, reference: Number | None) -> bool:
    """A whole reference must be matched exactly; any other within 1e-4 (relative), or at its printed precision."""
    predicted, wanted = read_answer(prediction), read_answer(reference)
    if predicted is None or wanted is None:
        return False
    if wanted.denominator == 1:
        return predicted == wanted
    decimals = re.search(r"\.(\d+)(?![\de])", _DECIMAL_COMMA.sub(".", str(reference)))
    rounding = Fraction(1, 2 * 10 ** len(decimals[1])) if decimals else 0
    return abs(predicted - wanted) <= max(TOLERANCE * abs(wanted), rounding)

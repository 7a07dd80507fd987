"""The wording that the page and the picture share."""

import re
from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from ..expressions import format_number
from ..pipelines import CONFIDENT
from .records import Candidate, Explanation

MAX_VALUE_LENGTH = 20
MAX_REFUSED_CHARACTERS = 600  # how much of a refused problem is shown
ATTENTION = {
    "read": "The share of a thought's attention that went to each word, as it read the problem before being scored.",
    "infer": "A probe: this model's thoughts do not read the problem, so the infer layer's attention is pointed at it.",
}
UNSURE = "Check this answer, and that the problem gives all that it needs."

_UNPRINTABLE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def printable(text: str) -> str:
    """One character for each, without those that XML or UTF-8 cannot hold."""
    return _UNPRINTABLE.sub(lambda match: " " if match[0].isspace() else "\ufffd", text)


def brief(text: str, limit: int) -> str:
    line = " ".join(printable(text).split())
    return line if len(line) <= limit else line[: limit - 1] + "…"


def signs(expression: str) -> str:
    return expression.replace(" * ", " × ").replace(" / ", " ÷ ").replace("-", "−")


def equals(value: str | int | float) -> str:
    """Such as "= 72", "= 7/3" and, for what is too long to read, "≈ 2.33333"."""
    exact = Fraction(str(value))
    written = format_number(exact)
    is_long = len(written) > (12 if isinstance(value, float) else MAX_VALUE_LENGTH)
    return signs(f"≈ {float(exact):.6g}" if is_long else f"= {written}")


def answer(result: Mapping[str, Any]) -> str:
    written = format_number(Fraction(result["exact"]))
    return signs(f"{written} ≈ {result['answer']:.6g}" if "/" in written else written)


def outcome(candidate: Candidate) -> str:
    """What follows a candidate's expression: its value, unless that would only repeat it."""
    if candidate.operation == "constant":
        return "(constant)"
    value = equals(candidate.exact)
    return "" if value[2:].replace("/", " ÷ ") == signs(candidate.expression).replace("/", " ÷ ") else value


def is_sure(result: Mapping[str, Any]) -> bool:
    return result["score"] >= CONFIDENT


def stage(depth: int) -> str:
    return "initial" if depth == 0 else "transform" if depth % 2 else "merge"


def peak(explanation: Explanation) -> float:
    """The share that gets the heat map's darkest colour."""
    return max(0.01, *(max(thought.attention) for thought in explanation.thoughts))

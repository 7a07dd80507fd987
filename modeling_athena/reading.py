"""A problem as the model takes it: its quantities, the words around them, and the limits on both."""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass

from .quantities import Quantity, find_quantities

MAX_CHARACTERS = 50_000
MAX_QUANTITIES = 32
MAX_DIGITS = 18
MAX_FOREIGN_SHARE = 0.3  # a name or a π in another script does no harm

_SYMBOL = re.compile(r"(?<![A-Za-z])[A-Za-z]{1,3}(?![A-Za-z])")  # "kg" and "AB" are written so in any script
_PIECE = re.compile(r"[\u3400-\u9fff]|[^\W\u3400-\u9fff]+|\S")
_SPARE_SPACE = re.compile(r" (?=[.,?!;:'%])|(?<=') (?=(?:s|t|d|m|re|ve|ll)\b)")
_PLAIN = str.maketrans("‘’“”。", "''\"\".", "\u00ad\u200b\u200c\u200d\u2060\ufeff")


@dataclass(frozen=True)
class Problem:
    """`passages` are the text before, between and after the quantities. A refused problem has only its `error`."""

    quantities: tuple[Quantity, ...] = ()
    passages: tuple[str, ...] = ("",)
    error: str | None = None


def count_scripts(text: str, symbols: bool = True) -> Counter[str]:
    """Letters by script, which is the first word of their Unicode name: "latin", "cjk", "cyrillic"..."""
    text = unicodedata.normalize("NFKC", text)
    letters = filter(str.isalpha, text if symbols else _SYMBOL.sub("", text))
    return Counter(unicodedata.name(letter, "unknown").split()[0].lower() for letter in letters)


def read_problem(text: object, scripts: Collection[str] | None = None) -> Problem:
    """Never raises. `scripts` are those that the checkpoint was trained on; None takes any."""
    if not isinstance(text, str):
        return Problem(error=f"The problem must be a string, not {type(text).__name__}.")
    if len(text) > MAX_CHARACTERS:
        return Problem(error=f"The problem is too long: {len(text):,} characters, and the limit is {MAX_CHARACTERS:,}.")
    if not text.strip():
        return Problem(error="The problem is empty.")
    if scripts is not None and not (text.isascii() and "latin" in scripts):
        letters = count_scripts(text, symbols="latin" in scripts)
        foreign = Counter({script: count for script, count in letters.items() if script not in scripts})
        if foreign.total() > MAX_FOREIGN_SHARE * letters.total():
            found, known = foreign.most_common(1)[0][0].replace("cjk", "Chinese (cjk)"), ", ".join(scripts)
            return Problem(error=f"The problem is in {found} script, and this checkpoint was trained on {known} only.")
    quantities = find_quantities(text)
    if not quantities:
        return Problem(error="The problem has no quantity: no number was found in it.")
    if len(quantities) > MAX_QUANTITIES:
        return Problem(error=f"The problem has {len(quantities)} quantities, and the limit is {MAX_QUANTITIES}.")
    if any(map(_is_too_long, quantities)):
        return Problem(error=f"A number in the problem is too long: the limit is {MAX_DIGITS} digits.")
    return Problem(tuple(quantities), _passages(text, quantities))


def _is_too_long(quantity: Quantity) -> bool:
    """As written, or once a scale word or percent sign is applied: the model takes it as two 64-bit integers."""
    written = max(sum(map(str.isdigit, part)) for part in quantity.text.split("/"))
    return written > MAX_DIGITS or max(abs(quantity.value.numerator), quantity.value.denominator - 1) >= 10**MAX_DIGITS


def _passages(text: str, quantities: list[Quantity]) -> tuple[str, ...]:
    passages = [text[: quantities[0].start]]
    for quantity, end in zip(quantities, [q.start for q in quantities[1:]] + [len(text)], strict=True):
        # The mask hides a number's value, not that it is a percentage.
        passages.append("% " * quantity.is_percent + text[quantity.end : end])
    passages = [normalize(passage) for passage in passages]
    if not passages[-1].endswith(("?", ".", "!")):
        passages[-1] += "?"
    return tuple(passages)


def normalize(passage: str) -> str:
    """One spelling for every letter case and spacing. It also breaks up any special token that the user typed."""
    passage = unicodedata.normalize("NFKC", passage.encode(errors="ignore").decode()).casefold().translate(_PLAIN)
    return _SPARE_SPACE.sub("", " ".join(["", *_PIECE.findall(passage)]))

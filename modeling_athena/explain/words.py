"""Which of the user's words each token came from. The encoder sees the text folded, respaced and masked."""

import re
import unicodedata
from collections.abc import Iterator
from typing import Any

from ..reading import Problem, normalize
from .records import Word

_WORD = re.compile(r"[\u3400-\u9fff]|[^\W\u3400-\u9fff]+(?:['’][^\W\d\u3400-\u9fff]+)?|\S")


def align(text: str, problem: Problem, tokenizer: Any) -> tuple[tuple[Word, ...], list[int | None]]:
    """The words, and for each token its word's place: None for the encoder's markers and an added question mark."""
    if not tokenizer.is_fast:
        raise ValueError("An explanation needs a fast tokenizer, which tells where each token is in the text.")
    words: list[Word] = []
    owners: list[int | None] = []  # for each character that the tokenizer gets, other than spaces
    start = 0
    for quantity, passage in zip([*problem.quantities, None], problem.passages, strict=True):
        own: list[int | None] = []
        for word in _split(text, start, quantity.start if quantity else len(text)):
            own += [len(words)] * _length(normalize(word.text))
            words.append(word)
        owners += own
        if quantity is None:
            owners += [None] * (_length(passage) - len(own))
            break
        owners += [len(words)] * (_length(tokenizer.mask_token) + quantity.is_percent)  # its mask, then a "%"
        words.append(Word(text[quantity.start : quantity.end], quantity.start, quantity.end, is_quantity=True))
        start = quantity.end

    masked = f" {tokenizer.mask_token}".join(problem.passages).lstrip()
    by_offset = dict(zip((i for i, c in enumerate(masked) if not c.isspace()), owners, strict=False))
    spans = tokenizer(masked, return_offsets_mapping=True)["offset_mapping"]
    # A byte-level tokenizer can give a word's leading space a token of its own.
    places = [by_offset.get(end - 1, by_offset.get(end)) if end else None for _, end in spans]
    return tuple(words), places


def _split(text: str, start: int, end: int) -> Iterator[Word]:
    """Accents and invisible characters, such as a soft hyphen, stay inside their word."""
    spans: list[tuple[int, int]] = []
    for match in _WORD.finditer(text, start, end):
        first, last = match.span()
        joins = _clings(text[first]) or text[first].isalpha() and _clings(text[first - 1])
        if joins and spans and spans[-1][1] == first:
            first = spans.pop()[0]
        spans.append((first, last))
    return (Word(text[first:last], first, last) for first, last in spans if normalize(text[first:last]))


def _clings(character: str) -> bool:
    return unicodedata.category(character) in ("Mn", "Mc", "Me", "Cf")


def _length(text: str) -> int:
    return len("".join(text.split()))

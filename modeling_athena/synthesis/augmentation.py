"""Other tellings of a problem that keep its equation, and damaged ones that have no answer."""

import random
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from ..equations import UNANSWERABLE, read_equation
from ..expansion import value_kind
from ..expressions import Expression
from ..quantities import find_quantities

_SENTENCE_END = re.compile(r"(?<=[.?!])(?<!\bMr\.)(?<!\bMs\.)(?<!\bDr\.)(?<!\bMrs\.)\s+(?=[A-Z0-9$£])")
_NUMBER = re.compile(r"(?<![\w.])\d+(?:\.\d*)?")
# A sentence with one of these leans on the sentences before it, or on their order.
_DEPENDENT = re.compile(
    r"\b(?:he|she|they|it|his|her|their|its|him|them|this|that|these|those|each|then|later|after|before|now|next|"
    r"first|also|another|other|others|rest|remaining|left|more|still|again|too|but|so|if|had|were|was|\w+ed)\b",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class _Telling:
    text: str
    equation: str

    @property
    def sentences(self) -> list[str]:
        return _SENTENCE_END.split(self.text.strip())

    def retold(self, sentences: Sequence[str]) -> "_Telling":
        return replace(self, text=" ".join(sentences))

    def literals(self) -> list[Fraction]:
        return [Fraction(number) for number in _NUMBER.findall(self.equation)]


@cache
def _words() -> dict[str, Any]:
    return yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes())


def _swap_words(telling: _Telling, rng: random.Random, choices: str, suffix: str) -> _Telling:
    words = choices.split()
    unused = [word for word in words if word.lower() not in telling.text.lower()]
    rng.shuffle(unused)
    swaps: dict[str, str] = {}

    def swap(match: re.Match[str]) -> str:
        word = match[1] if match[1] in words else match[1].lower()
        if word not in swaps:
            swaps[word] = unused.pop() if unused else word
        return swaps[word].capitalize() if match[1].istitle() else swaps[word]

    forms = "|".join(dict.fromkeys([*words, *map(str.capitalize, words)]))
    return replace(telling, text=re.sub(rf"\b({forms})(?={suffix}\b)", swap, telling.text))


def _other_names(telling: _Telling, rng: random.Random) -> _Telling:
    return _swap_words(_swap_words(telling, rng, _words()["women"], ""), rng, _words()["men"], "")


def _other_objects(telling: _Telling, rng: random.Random) -> _Telling:
    for group in _words()["objects"]:
        if any(f"{word}s" in telling.text for word in group.split()):  # in the plural, it is surely the noun
            telling = _swap_words(telling, rng, group, "s?")
    return telling


def _other_numbers(telling: _Telling, rng: random.Random) -> _Telling:
    """Changes one number, if a few tries find one that leaves every step as whole and as positive as it was."""

    def kinds(expression: Expression) -> list[int]:
        return [value_kind(expression.value), *(kind for operand in expression.operands for kind in kinds(operand))]

    quantities, literals = find_quantities(telling.text), telling.literals()
    values = [q.value for q in quantities]
    free = [q for q in quantities if q.text.isdigit() and q.value > 2 and literals.count(q.value) == 1]
    free = [q for q in free if values.count(q.value) == 1]
    if not free:
        return telling
    old = rng.choice(free)
    for new in (rng.randint(3, 2 * int(old.value)) for _ in range(4)):
        equation = re.sub(rf"(?<![\w.]){old.value}(?:\.0)?(?![\w.%])", str(new), telling.equation)
        try:
            same = kinds(read_equation(equation, [])) == kinds(read_equation(telling.equation, []))
        except ValueError:
            continue
        if same and equation != telling.equation and new not in values and new not in literals:
            return _Telling(f"{telling.text[: old.start]}{new}{telling.text[old.end :]}", equation)
    return telling


def _reordered(telling: _Telling, rng: random.Random) -> _Telling:
    """Swaps two neighbouring statements of how things stand, where nothing after them could point back wrongly."""
    sentences = telling.sentences
    states = [bool(re.search(r"\b(?:has|have|is|are|costs?|weighs?|holds?)\b", s)) for s in sentences]
    free = [state and not _DEPENDENT.search(s) for state, s in zip(states, sentences, strict=True)]
    places = [i for i in range(len(sentences) - 2) if free[i] and free[i + 1]]
    if not places or re.search(r"\b(?:he|she|his|her|it|that|first|second)\b", telling.text, re.IGNORECASE):
        return telling
    i = rng.choice(places)
    sentences[i : i + 2] = sentences[i + 1], sentences[i]
    return telling.retold(sentences)


def _with_aside(telling: _Telling, rng: random.Random) -> _Telling:
    taken = {*telling.literals(), *(q.value for q in find_quantities(telling.text))}
    number, year = rng.randint(11, 59), rng.randint(1950, 2020)
    name = rng.choice(f"{_words()['women']} {_words()['men']}".split())
    if {number, year} & taken or name in telling.text or re.search(r"\b(?:old|age|year)", telling.text):
        return telling
    sentences = telling.sentences
    aside = rng.choice(_words()["asides"]).format(name=name, number=number, year=year)
    # Before a pronoun, a new person would take it over.
    pronouns = [i for i, s in enumerate(sentences) if re.search(r"\b(?:he|she|they|it|his|her)\b", s, re.IGNORECASE)]
    places = [0, *range(max(pronouns, default=0) + 1, len(sentences))]
    sentences.insert(rng.choice(places), aside)
    return telling.retold(sentences)


def _question_first(telling: _Telling, rng: random.Random) -> _Telling:
    *story, question = telling.sentences
    return telling.retold([question, *story]) if question.endswith("?") and not find_quantities(question) else telling


def _loosely_typed(telling: _Telling, rng: random.Random) -> _Telling:
    """Without the question mark, or without some of the other punctuation."""
    *story, question = telling.sentences
    if rng.random() < 0.5:
        return telling.retold([*story, question.replace("?", ".")])
    plain = rng.choice([1, 1, len(story)])
    story[-plain:] = [re.sub(r"(?<=[a-z])\s*\.$", rng.choice(["", ","]), s) for s in story[-plain:]]
    return telling.retold([*story, question])


_CHANGES: tuple[tuple[Callable[[_Telling, random.Random], _Telling], float], ...] = (
    (_other_names, 0.8),
    (_other_objects, 0.6),
    (_other_numbers, 0.3),
    (_reordered, 0.5),
    (_with_aside, 0.1),
    (_question_first, 0.04),
    (_loosely_typed, 0.12),
)


def augment(row: Mapping[str, Any], rng: random.Random) -> dict[str, Any]:
    """The problem with other names, objects and numbers, and at times another order or an irrelevant sentence."""
    if re.search(r"\bn\d", row["equation"]):  # it names quantities by their place, which a change could move
        return dict(row)
    telling = _Telling(row["text"], row["equation"])
    values = [q.value for q in find_quantities(telling.text)]
    for change, chance in _CHANGES:
        # Equal numbers are told apart by their order.
        if rng.random() < chance and (change is not _reordered or len(set(values)) == len(values)):
            telling = change(telling, rng)
    answer = row.get("answer") if telling.equation == row["equation"] else None
    return {**row, "text": telling.text, "equation": telling.equation, "answer": answer}


def make_unanswerable(row: Mapping[str, Any], other: Mapping[str, Any], rng: random.Random) -> dict[str, Any] | None:
    """The problem without a number that it needs, or with the question of an `other` one. None if neither works."""
    telling = _Telling(row["text"], row["equation"])
    *story, _ = telling.sentences
    question = _Telling(other["text"], "").sentences[-1]
    if rng.random() < 0.3:
        asked = re.match(r"How many (?:more )?([a-z]{4,}s) ", question)
        foreign = story and asked and asked[1][:4] not in telling.text.lower() and not find_quantities(question)
        text = " ".join([*story, question]) if foreign else None
    else:
        quantities = find_quantities(telling.text)
        values = [q.value for q in quantities]
        counts = [q for q in quantities if re.fullmatch(r"(?: |^)\w+ [a-z]+s\b.*", telling.text[max(q.start - 1, 0) :])]
        needed = [q for q in counts if q.value in telling.literals() and values.count(q.value) == 1]
        gone = rng.choice(needed) if needed and len(quantities) > 1 else None
        text = gone and f"{telling.text[: gone.start]}{rng.choice(_words()['vague'])}{telling.text[gone.end :]}"  # type: ignore[assignment]
    return {"text": text, "equation": UNANSWERABLE, "answer": None, "kind": UNANSWERABLE} if text else None

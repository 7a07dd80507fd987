"""Other tellings of a problem that keep its equation."""

import random
import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from ..equations import read_equation
from ..expressions import Expression
from ..quantities import find_quantities
from .telling import ASKED_THING, Telling, words

_PRICE = re.compile(r"[$£€] ?(\d+(?:[.,]\d+)*)")
_OPENER = re.compile(r"(?:If|Then|But|And|So|Suppose|Later|Use|Take|Give|Round|Assume)\b")
# A sentence with one of these leans on the sentences before it, or on their order.
_DEPENDENT = re.compile(
    r"\b(?:he|she|they|it|his|her|their|its|him|them|this|that|these|those|each|then|later|after|before|now|next|"
    r"first|also|another|other|others|rest|remaining|left|more|still|again|too|but|so|if|had|were|was|\w+ed)\b",
    re.IGNORECASE,
)


def _swap_words(telling: Telling, rng: random.Random, choices: str, suffix: str) -> Telling:
    pool = choices.split()
    unused = [word for word in pool if word.lower() not in telling.text.lower()]
    rng.shuffle(unused)
    swaps: dict[str, str] = {}

    def swap(match: re.Match[str]) -> str:
        word = match[1] if match[1] in pool else match[1].lower()
        if word not in swaps:
            swaps[word] = unused.pop() if unused else word
        return swaps[word].capitalize() if match[1].istitle() else swaps[word]

    forms = "|".join(dict.fromkeys([*pool, *map(str.capitalize, pool)]))
    return replace(telling, text=re.sub(rf"\b({forms})(?={suffix}\b)", swap, telling.text))


def _other_names(telling: Telling, rng: random.Random) -> Telling:
    return _swap_words(_swap_words(telling, rng, words()["women"], ""), rng, words()["men"], "")


def _other_objects(telling: Telling, rng: random.Random) -> Telling:
    for group in words()["objects"]:
        if any(f"{word}s" in telling.text for word in group.split()):  # in the plural, it is surely the noun
            telling = _swap_words(telling, rng, group, "s?")
    return telling


def _other_counted_thing(telling: Telling, rng: random.Random) -> Telling:
    """Renames what the question counts, so that it is found by its name and not by what the model knows of it."""
    asked = ASKED_THING.search(telling.text)
    if not asked or asked[1] in words()["measures"].split() or not re.search(rf"\d {asked[1]}\b", telling.text):
        return telling
    old, new = asked[1], rng.choice(words()["things"].split())
    # "boxes" and "puppies" have singulars that would stay behind.
    if old.endswith(("ies", "ves", "xes", "hes", "ses", "oes")) or new in telling.text.lower():
        return telling
    return replace(telling, text=re.sub(rf"\b{old[:-1]}(?=s?\b)", new, telling.text, flags=re.IGNORECASE))


def _other_phrases(telling: Telling, rng: random.Random) -> Telling:
    text = telling.text
    for group in words()["synonyms"]:
        present = [phrase for phrase in group if phrase in text]
        if present and rng.random() < 0.6:
            text = re.sub(rf"\b{rng.choice(present)}\b(?! of\b)", rng.choice(group), text)
    return replace(telling, text=text)


def _other_currency(telling: Telling, rng: random.Random) -> Telling:
    if re.search(r"cent|pence|penn|dollar|pound|euro|dime|nickel|quarter|\dp\b|¢|illion", telling.text, re.IGNORECASE):
        return telling
    form = rng.choice(words()["currencies"])
    same = len(set(re.findall("[$£€]", telling.text))) == 1
    return replace(telling, text=_PRICE.sub(lambda price: form.format(price[1]), telling.text)) if same else telling


def _other_numbers(telling: Telling, rng: random.Random) -> Telling:
    """Changes one number, if a few tries find one that leaves every step as positive as it was.

    Steps also stay whole, except at times where nothing is counted: real prices and measures rarely divide evenly.
    """
    counts = re.search(r"how many|number of|left over|remainder", telling.text, re.IGNORECASE) or rng.random() < 0.6

    def kinds(expression: Expression) -> list[tuple[bool, ...]]:
        value = expression.value
        own = value > 0, value < 0, abs(value) < 1, not counts or value.denominator == 1
        return [own, *(kind for operand in expression.operands for kind in kinds(operand))]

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
            return Telling(f"{telling.text[: old.start]}{new}{telling.text[old.end :]}", equation)
    return telling


def _reordered(telling: Telling, rng: random.Random) -> Telling:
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


def _with_aside(telling: Telling, rng: random.Random) -> Telling:
    taken = {*telling.literals(), *(q.value for q in find_quantities(telling.text))}
    number, year = rng.randint(11, 59), rng.randint(1950, 2020)
    name = rng.choice(f"{words()['women']} {words()['men']}".split())
    if {number, year} & taken or name in telling.text or re.search(r"\b(?:old|age|year)", telling.text):
        return telling
    sentences = telling.sentences
    aside = rng.choice(words()["asides"]).format(name=name, number=number, year=year)
    # Before a pronoun, a new person would take it over.
    pronouns = [i for i, s in enumerate(sentences) if re.search(r"\b(?:he|she|they|it|his|her)\b", s, re.IGNORECASE)]
    places = [0, *range(max(pronouns, default=0) + 1, len(sentences))]
    sentences.insert(rng.choice(places), aside)
    return telling.retold(sentences)


def _question_first(telling: Telling, rng: random.Random) -> Telling:
    *story, question = telling.sentences
    return telling.retold([question, *story]) if question.endswith("?") and not find_quantities(question) else telling


def _as_condition(telling: Telling, rng: random.Random) -> Telling:
    """Joins the last statement to the question: "If 4 fly away, how many stay?" or "How many stay if 4 fly away?\""""
    *story, question = telling.sentences
    plain = story and re.fullmatch(r"[^,;:?!\"]+\.", story[-1]) and not _OPENER.match(story[-1])
    if not plain or not re.fullmatch(r"(?:How|What) [^,]+\?", question) or " if " in f"{story[-1]} {question}":
        return telling
    fact = story.pop()[:-1]
    after = rng.random() < 0.25 and not find_quantities(question)
    return telling.retold([*story, f"{question[:-1]} if {fact}?" if after else f"If {fact}, {question}"])


def _loosely_typed(telling: Telling, rng: random.Random) -> Telling:
    """Without the question mark, or without some of the other punctuation."""
    *story, question = telling.sentences
    if rng.random() < 0.5:
        return telling.retold([*story, question.replace("?", ".")])
    plain = rng.choice([1, 1, len(story)])
    story[-plain:] = [re.sub(r"(?<=[a-z])\s*\.$", rng.choice(["", ","]), s) for s in story[-plain:]]
    return telling.retold([*story, question])


_CHANGES: tuple[tuple[Callable[[Telling, random.Random], Telling], float], ...] = (
    (_other_names, 0.8),
    (_other_objects, 0.6),
    (_other_counted_thing, 0.3),
    (_other_phrases, 0.6),
    (_other_currency, 0.3),
    (_other_numbers, 0.5),
    (_other_numbers, 0.3),
    (_reordered, 0.5),
    (_with_aside, 0.08),
    (_as_condition, 0.12),
    (_question_first, 0.04),
    (_loosely_typed, 0.12),
)


def augment(row: Mapping[str, Any], rng: random.Random) -> dict[str, Any]:
    """The problem with other names, objects and numbers, and at times another order or an irrelevant sentence."""
    if re.search(r"\bn\d", row["equation"]):  # it names quantities by their place, which a change could move
        return dict(row)
    telling = Telling(row["text"], row["equation"])
    values = [q.value for q in find_quantities(telling.text)]
    for change, chance in _CHANGES:
        # Equal numbers are told apart by their order.
        if rng.random() < chance and (change is not _reordered or len(set(values)) == len(values)):
            telling = change(telling, rng)
    answer = row.get("answer") if telling.equation == row["equation"] else None
    return {**row, "text": telling.text, "equation": telling.equation, "answer": answer}

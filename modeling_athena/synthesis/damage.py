"""Problems made unanswerable, so that the model learns when to doubt."""

import random
import re
from collections.abc import Mapping
from typing import Any

from ..equations import UNANSWERABLE
from ..quantities import Quantity, find_quantities
from .telling import ASKED_THING, Telling, words


def make_unanswerable(row: Mapping[str, Any], other: Mapping[str, Any], rng: random.Random) -> dict[str, Any] | None:
    """The problem without a number that it needs, or with a question about something else, such as the `other` one's.

    None if no way works.
    """
    telling = Telling(row["text"], row["equation"])
    ways = [_vague_number, _lost_sentence, _unknown_thing, _unknown_person, lambda t, _: _foreign_question(t, other)]
    text = next(filter(None, (way(telling, rng) for way in rng.sample(ways, len(ways)))), None)
    return {"text": text, "equation": UNANSWERABLE, "answer": None, "kind": UNANSWERABLE} if text else None


def _needed(telling: Telling) -> list[Quantity]:
    quantities, literals = find_quantities(telling.text), telling.literals()
    values = [q.value for q in quantities]
    return [q for q in quantities if q.value in literals and values.count(q.value) == 1 and len(values) > 1]


def _vague_number(telling: Telling, rng: random.Random) -> str | None:
    text = telling.text
    counts = [q for q in _needed(telling) if re.match(r"(?: |^)\w+ [a-z]+s\b", text[max(q.start - 1, 0) :])]
    gone = rng.choice(counts) if counts else None
    return f"{text[: gone.start]}{rng.choice(words()['vague'])}{text[gone.end :]}" if gone else None


def _lost_sentence(telling: Telling, rng: random.Random) -> str | None:
    """Only a first statement, such as what there was to begin with: without a later change, a story may still work."""
    first, *rest = telling.sentences
    lost = any(q.end <= len(first) for q in _needed(telling)) and "?" not in first
    starts_from_it = rest and re.search(r"\b(?:left|now|remain\w*|change|than|times as)\b", " ".join(rest))
    return " ".join(rest) if lost and starts_from_it and find_quantities(" ".join(rest)) else None


def _unknown_thing(telling: Telling, rng: random.Random) -> str | None:
    *story, question = telling.sentences
    asked, thing = ASKED_THING.search(question), rng.choice(words()["things"].split())
    if not asked or asked[1] not in " ".join(story) or asked[1] in question[: asked.start()] or thing in telling.text:
        return None
    return " ".join([*story, question.replace(asked[1], f"{thing}s")])


def _unknown_person(telling: Telling, rng: random.Random) -> str | None:
    *story, question = telling.sentences
    names = f"{words()['women']} {words()['men']}".split()
    asked, stranger = re.match(r"How m\w+ (?:\w+ ){0,3}(?:does|did) ([A-Z][a-z]+) ", question), rng.choice(names)
    if not asked or asked[1] not in " ".join(story) or stranger in telling.text:
        return None
    return " ".join([*story, question.replace(asked[1], stranger)])


def _foreign_question(telling: Telling, other: Mapping[str, Any]) -> str | None:
    story, question = telling.sentences[:-1], Telling(other["text"], "").sentences[-1]
    subjects = re.findall(r"[a-z]{4,}", question.lower())
    shared = [word for word in subjects if word[:4] in telling.text.lower() and word not in ("many", "much", "does")]
    foreign = len(subjects) > 3 and not shared and question.endswith("?") and not find_quantities(question)
    return " ".join([*story, question]) if story and foreign else None

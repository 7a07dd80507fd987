"""Reads the wording files into records; `generator` describes their format."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from .english import English

Pools = Mapping[str, tuple[str, ...]]


@dataclass(frozen=True)
class Fact:
    text: str
    vague: str
    optional: bool
    on_demand: bool
    movable: bool


@dataclass(frozen=True)
class Question:
    text: str
    equation: str
    kind: str
    unknown: str
    hidden: frozenset[str]


@dataclass(frozen=True)
class Plot:
    """The template of a story and its questions."""

    name: str
    weight: float
    settings: tuple[str, ...]
    pools: Pools
    numbers: Mapping[str, str]
    facts: tuple[Fact, ...]
    questions: tuple[Question, ...]
    tense: str
    answers: str


@dataclass(frozen=True)
class Library:
    english: English
    pools: Pools
    phrases: Pools
    settings: Mapping[str, tuple[Pools, ...]]
    plots: tuple[Plot, ...]


@cache
def load_library() -> Library:
    sections: dict[str, dict[str, Any]] = {}
    for path in sorted(Path(__file__).with_name("wording").glob("*.yaml")):
        # Every scalar stays a string: YAML would otherwise read the words "on" and "no" as booleans.
        for section, entries in yaml.load(path.read_text(encoding="utf-8"), yaml.BaseLoader).items():
            known = sections.setdefault(section, {})
            if repeated := sorted(known.keys() & entries.keys()):
                raise ValueError(f"{path.name} defines the {section} {repeated} again")
            known.update(entries)
    return Library(
        english=English(
            {base: forms.split() for base, forms in sections["verbs"].items()},
            sections["singulars"],
            sections["numerals"],
        ),
        pools=_pools(sections["pools"]),
        phrases={name: tuple(lines.splitlines()) for name, lines in sections["phrases"].items()},
        settings={name: tuple(map(_pools, options)) for name, options in sections["settings"].items()},
        plots=tuple(_plot(name, entry) for name, entry in sections["plots"].items()),
    )


def _pools(entries: Mapping[str, str]) -> Pools:
    return {name: tuple(word.strip() for word in words.split(",")) for name, words in entries.items()}


def _plot(name: str, entry: Mapping[str, Any]) -> Plot:
    return Plot(
        name=name,
        weight=float(entry.get("weight", 1)),
        settings=tuple(entry.get("setting", "").split()),
        pools=_pools(entry.get("pools", {})),
        numbers=dict(rule.split("=") for rule in entry["numbers"].split()),
        facts=tuple(map(_fact, entry["facts"].splitlines())),
        questions=tuple(_question(line, entry["kind"]) for line in entry["questions"].splitlines()),
        tense=entry.get("tense", "any"),
        answers=entry.get("answers", "whole"),
    )


def _fact(line: str) -> Fact:
    body = line.lstrip("?!*")
    flags = line.removesuffix(body)
    text, _, vague = body.strip().partition(" // ")
    return Fact(text, vague, optional="?" in flags, on_demand="!" in flags, movable="*" in flags)


def _question(line: str, kind: str) -> Question:
    match = re.fullmatch(r"(.+) => (?:([a-z]) = )?(\S+)(?: hiding ((?:[a-z],)*[a-z]))?(?: \((\w+)\))?", line)
    if not match:
        raise ValueError(f"a question must read 'text => equation', not {line!r}")
    text, unknown, equation, hidden, own_kind = match.groups("")
    return Question(text, equation, own_kind or kind, unknown, frozenset(unknown + hidden.replace(",", "")))

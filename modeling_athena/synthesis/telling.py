"""A problem's text and equation, in the pieces that augmentation changes."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache
from pathlib import Path
from typing import Any

import yaml

_SENTENCE_END = re.compile(r"(?<=[.?!])(?<!\bMr\.)(?<!\bMs\.)(?<!\bDr\.)(?<!\bMrs\.)\s+(?=[A-Z0-9$£])")
_NUMBER = re.compile(r"(?<![\w.])\d+(?:\.\d*)?")
ASKED_THING = re.compile(r"[Hh]ow many (?:more |fewer )?([a-z]{3,}[^su\W]s) (?:d[io]|are|were|ha|will|can|is|was)")


@dataclass(frozen=True)
class Telling:
    text: str
    equation: str

    @property
    def sentences(self) -> list[str]:
        return _SENTENCE_END.split(self.text.strip())

    def retold(self, sentences: Sequence[str]) -> "Telling":
        return replace(self, text=" ".join(sentences))

    def literals(self) -> list[Fraction]:
        return [Fraction(number) for number in _NUMBER.findall(self.equation)]


@cache
def words() -> dict[str, Any]:
    return yaml.safe_load(Path(__file__).with_name("augmentation.yaml").read_bytes())

"""GSM8K, whose worked solutions chain into one expression, and the step questions of its socratic version."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from pathlib import Path
from typing import Any

from datasets import Dataset

from ..expressions import parse
from ..quantities import find_quantities
from .rows import to_dataset

DEVELOPMENT_ROWS = 400  # the last of the training file

_NOTE = re.compile(r"<<([^<>=]*)=([^<>]*)>>")
_NUMBER = re.compile(r"\d+\.?\d*|\.\d+")
_ASKING = re.compile(r"\b(?:how|what|calculate|find|determine|compute)\b[^.?]*[.?]?\s*$", re.IGNORECASE)
_FILLERS = "how many much what does did will would have has had the are was were there for they she his her their and"
# Some steps have no note. Their result, if it happens to equal a constant, would pass for one and teach nonsense.
# So a whole number above 2 that the problem does not give must be called for by one of its words.
_CALLED_FOR = {
    3: "tripl|thrice|third|tri[ac]|yard|quarter|both",
    4: "quart|quadr|square|week|fourth|legs|wheel|tire|paw",
    5: "weekday|friday|nickel|fifth|finger",
    6: "dozen|saturday|legs|year",
    7: "week",
    8: "legs|octop|ounce|pint|eighth",
    10: "dime|decade|tenth|finger|toe",
    12: "dozen|year|annual|feet|foot|inch",
    16: "ounce",
    24: "hour",
    25: "quarter",
    30: "month|half",
    52: "year",
    60: "minute|second",
    100: "%|cent|penn|dime|nickel|quarter|hundred|cm",
    365: "year",
    1000: r"kilo|gram|mill|lit(?:er|re)|thousand|\bk[mg]\b|ml",
}


class _Chain:
    """Rewrites each calculation of a solution in terms of the problem's own numbers."""

    def __init__(self, text: str) -> None:
        quantities = find_quantities(text)
        self.given = {q.value for q in quantities}
        self.known = {0, 1, 2, *(n for n, words in _CALLED_FOR.items() if re.search(words, text, re.IGNORECASE))} | {
            n for q in quantities for n in (abs(q.value / q.scale), q.value.numerator, q.value.denominator)
        }
        self.results: dict[Fraction, str] = {}
        self.unused: set[Fraction] = set()

    def add(self, calculation: str, result: str) -> str | None:
        try:
            value, expression = parse(result).value, parse(calculation)
        except ValueError:
            return None
        equation = _NUMBER.sub(self._expand, calculation)
        if expression.operands or equation != calculation:
            self.results[value] = equation
            self.unused.add(value)
        return equation

    def checked(self, equation: str | None) -> str | None:
        numbers = map(Fraction, _NUMBER.findall(equation or ""))
        return equation if all(n in self.known or n.denominator > 1 for n in numbers) else None

    def _expand(self, number: re.Match[str]) -> str:
        # A number that is both given and calculated means the calculation, until that has been used.
        value = Fraction(number[0])
        if value not in self.results or (value in self.given and value not in self.unused):
            return number[0]
        self.unused.discard(value)
        return f"({self.results[value]})"


def from_solution(question: str, solution: str) -> dict[str, Any]:
    """A row for a problem whose solution has `<<48/2=24>>` notes and ends in `#### 72`."""
    answer = solution.rpartition("####")[2].strip().replace(",", "")
    chain = _Chain(question)
    for note in _NOTE.findall(solution):
        chain.add(*note)
    return {"text": question, "equation": chain.checked(chain.results.get(Fraction(answer))), "answer": answer}


def read_gsm8k(path: Path) -> Dataset:
    rows = map(json.loads, path.read_bytes().splitlines())
    return to_dataset(from_solution(row["question"], row["answer"]) for row in rows)


def read_gsm8k_development(path: Path) -> Dataset:
    rows = read_gsm8k(path)
    return rows.skip(max(0, len(rows) - DEVELOPMENT_ROWS))


def read_gsm8k_steps(path: Path) -> Dataset:
    """A story with one of its sub-questions is a new problem. Stories of the development rows are left out."""
    rows = Dataset.from_parquet(str(path)).to_list()[:-DEVELOPMENT_ROWS]
    return to_dataset(step for row in rows for step in step_problems(row["question"], row["answer"]))


def step_problems(question: str, solution: str) -> Iterator[dict[str, Any]]:
    """A language model wrote the sub-questions, and some do not ask for what their step computes.

    We keep one only if it is asked once, its step has one calculation, and that step's sentence uses most of its words.
    """
    asking = _ASKING.search(question)
    if asking is None or find_quantities(asking[0]):
        return
    story = question[: asking.start()].strip()
    lines = [line.partition(" ** ")[::2] for line in solution.splitlines() if " ** " in line]
    asked = Counter(sub_question for sub_question, _ in lines)
    chain = _Chain(story)
    for sub_question, step in lines[:-1]:  # the last step answers the problem's own question
        notes = _NOTE.findall(step)
        equations = [chain.add(*note) for note in notes]
        words = _stems(sub_question)
        if len(notes) != 1 or asked[sub_question] > 1 or len(words & _stems(step)) < 0.7 * len(words):
            continue
        if chain.checked(equations[0]) and parse(notes[0][0]).operands and sub_question.endswith("?"):
            yield {"text": f"{story} {sub_question}", "equation": equations[0], "answer": notes[0][1]}


def _stems(sentence: str) -> set[str]:
    return {word[:4] for word in re.findall(r"[a-z]{3,}", sentence.lower()) if word not in _FILLERS.split()}

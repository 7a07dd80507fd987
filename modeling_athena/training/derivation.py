"""An equation for a row that has only an answer: the one shortest expression over its quantities that reaches it."""

import random
from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction
from itertools import combinations
from math import comb
from typing import Any

from ..data import BENCHMARKS
from ..evaluation.answers import read_answer, tolerance
from ..expressions import Expression, apply, canonical
from ..reading import read_problem

MAX_OPERANDS = 4
MAX_EXPRESSIONS = 20_000  # tried for one row, which bounds its time
FORMS = (0, 1, 6, 68, 1170)  # how many different expressions there are on so many numbers

_PRIME = 2**61 - 1

# Expressions by their identity: their value modulo a prime, with a random number in place of each of the text's.
# Two that algebra makes equal, such as a - (b - c) and a + c - b, have the same one.
_Forms = dict[int, Expression]


def with_equations(rows: Iterable[Mapping[str, Any]], source: str) -> list[dict[str, Any]]:
    """The rows, with an `equation` for each that has only an answer, or else the reason as `no_equation`."""
    completed = [dict(row) for row in rows]
    if source in BENCHMARKS:  # where their readers give no equation, that is on purpose
        return completed
    for row in completed:
        if not row.get("equation"):
            try:
                row["equation"] = str(derive(row["text"], row.get("answer") or ""))
            except ValueError as error:
                row["no_equation"] = str(error)
    return completed


def derive(text: str, answer: str) -> Expression:
    """With `+ - * /`, and each quantity at most once. Raises `ValueError` unless exactly one is the shortest."""
    problem, wanted = read_problem(text), read_answer(answer)
    if problem.error or wanted is None:
        raise ValueError(
            problem.error or ("the answer is not one number" if answer else "there is no equation or answer")
        )
    values = [quantity.value for quantity in problem.quantities]
    percent = "%" in answer  # 25% is answered as 25
    wanted, allowed = (value / (100 if percent else 1) for value in (wanted, tolerance(answer)))
    exact: _Forms = {}
    rounded: _Forms = {}
    longest = 1
    for longest, forms in _by_size(values):  # noqa: B007
        near = [(identity, form) for identity, form in forms if abs(form.value - wanted) <= allowed]
        rounded = rounded or dict(near)
        if exact := {identity: form for identity, form in near if form.value == wanted}:
            break
    first, *others = (exact or rounded).values() or [None]
    if others:
        raise ValueError("several equally short expressions give the answer, so the row needs an equation")
    if first is None:
        cut_short = longest < min(len(values), MAX_OPERANDS)
        cause = (
            "it has too many numbers to search" if cut_short else "no short expression of its numbers gives the answer"
        )
        raise ValueError(f"{cause}, so the row needs an equation")
    return canonical(apply("mul", first, Expression(Fraction(100))) if percent else first)


def _by_size(values: list[Fraction]) -> Iterator[tuple[int, list[tuple[int, Expression]]]]:
    """All expressions on two of the numbers, then on three... One alone is no calculation: 12 - 6 is not just 6."""
    rng = random.Random(0)
    stand_ins = {value: rng.randrange(1, _PRIME) for value in values}
    known: dict[tuple[int, ...], _Forms] = {
        (i,): {stand_ins[value]: Expression(value, quantity=i)} for i, value in enumerate(values)
    }
    budget = MAX_EXPRESSIONS
    for size in range(2, min(len(values), MAX_OPERANDS) + 1):
        budget -= comb(len(values), size) * FORMS[size]
        if budget < 0:
            return
        groups = list(combinations(range(len(values)), size))
        for group in groups:
            forms = known[group] = {}
            for left in (part for n in range(1, size) for part in combinations(group, n)):
                right = tuple(i for i in group if i not in left)
                _merge(known[left], known[right], forms, symmetric_too=left[0] < right[0])
        yield size, [pair for group in groups for pair in known[group].items()]


def _merge(lefts: _Forms, rights: _Forms, forms: _Forms, symmetric_too: bool) -> None:
    for j, right in rights.items():
        operands = [("add", -j, apply("neg", right))]
        operands += [("mul", pow(j, -1, _PRIME), apply("inv", right))] if j and right.value else []
        operands += [("add", j, right), ("mul", j, right)] if symmetric_too else []
        for i, left in lefts.items():
            for name, k, operand in operands:
                identity = (i + k if name == "add" else i * k) % _PRIME
                if identity not in forms:
                    forms[identity] = apply(name, left, operand)

"""The gold expression of a training row: its form as `labels`, and which thoughts count as parts of it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import partial, reduce
from itertools import combinations

from .expressions import INVERSES, OPERATIONS, Expression, apply, canonical, flatten
from .identities import combine, identify

PADDING = -100
NO_ANSWER = -1
MAX_REGROUPED_TERMS = 8  # a longer sum has too many subsets to list
MAX_REMEMBERED_GOLDS = 100_000


class Vocabulary:
    """Writes an expression in postfix order as ids: first the operations, then the constants, then the quantities."""

    def __init__(self, operations: Sequence[str], constants: Sequence[str]) -> None:
        self.operations = list(operations)
        self.constants = [Fraction(constant) for constant in constants]
        self._golds: dict[tuple[int, ...], Gold] = {}

    def encode(self, expression: Expression | None) -> list[int]:
        if expression is None:
            return [NO_ANSWER]
        if expression.quantity is not None:
            return [len(self.operations) + len(self.constants) + expression.quantity]
        if expression.operation is None:
            return [len(self.operations) + self.constants.index(expression.value)]
        if expression.operation not in self.operations:
            raise ValueError(f"the model's config does not list the operation {expression.operation!r}")
        operands = [label for operand in expression.operands for label in self.encode(operand)]
        return [*operands, self.operations.index(expression.operation)]

    def decode(self, labels: Sequence[int], quantities: Sequence[Sequence[int]]) -> Expression | None:
        """`quantities` are pairs of numerator and denominator."""
        stack: list[Expression] = []
        for label in labels:
            if (index := label - len(self.operations) - len(self.constants)) >= 0:
                stack.append(Expression(Fraction(*quantities[index]), quantity=index))
            elif label >= len(self.operations):
                stack.append(Expression(self.constants[index]))
            elif label >= 0:
                operation = OPERATIONS[self.operations[label]]
                stack[-operation.arity :] = [apply(operation.name, *stack[-operation.arity :])]
        return stack[0] if stack else None

    def gold(self, labels: Sequence[int], quantities: Sequence[Sequence[int]]) -> "Gold":
        """Identities do not depend on the quantities' values, and most problems share their formula with others."""
        formula = tuple(label for label in labels if label >= 0)
        if formula not in self._golds:
            if len(self._golds) >= MAX_REMEMBERED_GOLDS:
                self._golds.clear()
            self._golds[formula] = Gold.of(self.decode(formula, quantities))
        return self._golds[formula]


@dataclass(frozen=True)
class Gold:
    """Identities of thoughts. A problem without an answer has none."""

    answers: tuple[int, ...] = ()
    parts: frozenset[int] = frozenset()  # every thought on some way to the answer
    path: frozenset[int] = frozenset()  # one shallowest way, which teacher forcing keeps whatever the caps
    depth: int = 0  # where that way ends

    @classmethod
    def of(cls, expression: Expression | None) -> "Gold":
        if expression is None:
            return cls()
        path: set[int] = set()
        depth, answer = _derive(expression, path)
        parts = {*path, *_parts(expression), *_parts(canonical(expression))}
        return cls((answer,), frozenset(parts), frozenset(path), depth)


def _derive(expression: Expression, path: set[int]) -> tuple[int, int]:
    """Adds a shallowest derivation to `path`, and returns the expression's depth and identity."""
    name = expression.operation
    if name is None:
        path.add(identify(expression))
        return 0, identify(expression)
    ready = [_derive(e, path) for e in (flatten(name, expression) if name in INVERSES else expression.operands)]
    arity = OPERATIONS[name].arity
    while True:
        if name in INVERSES:
            ready.sort(key=lambda derived: derived[0])
        depths, identities = zip(*ready[:arity], strict=True)
        depth = max(depths) + 1
        ready = [*ready[arity:], (depth + (depth + arity) % 2, combine(name, *identities))]
        path.add(ready[-1][1])
        if len(ready) == 1:
            return ready[0]


def _parts(expression: Expression) -> Iterator[int]:
    yield identify(expression)
    name = expression.operation or ""
    terms = flatten(name, expression) if name in INVERSES else expression.operands
    for term in terms:
        yield from _parts(term)
    if name in INVERSES and len(terms) <= MAX_REGROUPED_TERMS:
        # Any terms may be grouped first, and those that are taken away may be summed first: a - (b + c).
        taken = [term.operands[0] for term in terms if term.operation == INVERSES[name]]
        for group in (terms, taken):
            identities = [identify(term) for term in group]
            for size in range(2, len(group) + 1):
                yield from (reduce(partial(combine, name), subset) for subset in combinations(identities, size))

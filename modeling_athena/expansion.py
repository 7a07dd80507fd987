"""Which candidates each depth has. This is the arithmetic side of a thought; its vector lives in the model."""

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from .expressions import OPERATIONS, Expression, Operation

PRIME = 2**61 - 1
MAX_MAGNITUDE = 10**60  # of a numerator or denominator; repeated squaring would otherwise outgrow any float
VALUE_KINDS = 9
SHAPES = 20


class Thought(NamedTuple):  # not a dataclass: a problem makes hundreds, and tuples are several times quicker to build
    operation: str | None
    operands: tuple[int, ...]  # places among the reasonable thoughts; for an initial thought, its place among those
    value: Fraction
    identity: int
    size: int  # operations
    used: int  # a bit for each quantity in it
    reuses: bool  # whether its operands have a quantity in common


def value_kind(value: Fraction) -> int:
    """Zero; or one, whole, below one or mixed, with either sign."""
    size, denominator = abs(value.numerator), value.denominator
    if not size:
        return 0
    kind = (1 if size == 1 else 2) if denominator == 1 else (3 if size < denominator else 4)
    return kind + 4 * (value.numerator < 0)


def identify(expression: Expression) -> int:
    """The expression's value modulo a prime, with each quantity set to a fixed random number.

    Expressions that are equal as formulas, such as `a * (b + c)` and `a * b + a * c`, share their identity. Those that
    only happen to be equal for this problem's numbers do not.
    """
    if expression.operation is not None:
        return combine(expression.operation, *map(identify, expression.operands))
    if expression.quantity is not None:
        return _quantity_identity(expression.quantity)
    return expression.value.numerator * pow(expression.value.denominator, -1, PRIME) % PRIME


@cache
def _quantity_identity(index: int) -> int:
    return random.Random(index).randrange(2, PRIME)


def combine(name: str, first: int, second: int = 0) -> int:
    """The identity of an operation's result, from those of its operands."""
    if name == "add":
        return (first + second) % PRIME
    if name == "mul":
        return first * second % PRIME
    if name == "neg":
        return -first % PRIME
    if name == "inv":
        return pow(first, -1, PRIME) if first else 0
    return pow(int.from_bytes(name.encode()) + first + second * 0x9E3779B97F4A7C15, 17, PRIME)


class Expansion:
    """One problem's reasonable thoughts so far, and the candidates that grow from them."""

    def __init__(self, initial: Sequence[Expression], operations: Sequence[str]) -> None:
        self.initial = initial
        self.thoughts: list[Thought] = []
        self._operations = [OPERATIONS[name] for name in operations]
        self._grown = {1: 0, 2: 0}  # by arity: how many of the thoughts have had their turn
        self._known: set[int] = set()
        self._given = Counter(leaf.value.as_integer_ratio() for leaf in initial if leaf.quantity is not None)
        self._quantities = self._given.total()

    def candidates(self, depth: int) -> list[Thought]:
        """The initial thoughts at depth 0, transforms at odd depths and merges at even ones. None is offered twice."""
        if depth == 0:
            bits = [0 if leaf.quantity is None else 1 << leaf.quantity for leaf in self.initial]
            return [Thought(None, (i,), e.value, identify(e), 0, bits[i], False) for i, e in enumerate(self.initial)]
        arity = 1 if depth % 2 else 2
        found: dict[int, Thought] = {}
        for operation in self._operations:
            if operation.arity == arity:
                for operands in self._operands(operation):
                    self._offer(operation, operands, found)
        self._grown[arity] = len(self.thoughts)
        return list(found.values())

    def keep(self, thoughts: Sequence[Thought]) -> None:
        self.thoughts.extend(thoughts)
        self._known.update(thought.identity for thought in thoughts)

    def shape(self, thought: Thought) -> tuple[int, int, int, int, int]:
        """Five facts about a thought that vectors make hard to see, each as an id below `SHAPES`."""
        used = thought.used.bit_count()
        itself = used if thought.operation is None else 0
        return (
            min(self._quantities - used, 4),  # quantities that it leaves out
            5 + min(used, 4),  # and those that it uses
            10 + min(thought.size, 5),
            16 + thought.reuses,
            18 + (self._given.get(thought.value.as_integer_ratio(), 0) > itself),  # another number has its value
        )

    def expression(self, thought: Thought) -> Expression:
        if thought.operation is None:
            return self.initial[thought.operands[0]]
        operands = tuple(self.expression(self.thoughts[i]) for i in thought.operands)
        return Expression(thought.value, thought.operation, operands)

    def _operands(self, operation: Operation) -> Iterator[tuple[int, ...]]:
        thoughts = self.thoughts
        for new in range(self._grown[operation.arity], len(thoughts)):
            if operation.arity == 1:
                yield (new,)
            elif operation.symmetric:
                yield from ((old, new) for old in range(new + 1))
            elif _is_amount(thoughts[new]):  # a remainder is taken of the larger of two amounts
                for old in range(new):
                    if _is_amount(thoughts[old]):
                        yield (old, new) if thoughts[old].value > thoughts[new].value else (new, old)

    def _offer(self, operation: Operation, operands: tuple[int, ...], found: dict[int, Thought]) -> None:
        first, last = self.thoughts[operands[0]], self.thoughts[operands[-1]]
        binary = operation.arity == 2
        identity = combine(operation.name, first.identity, last.identity if binary else 0)
        if identity <= 1 or identity in self._known:  # 0 and 1 are `a - a` and `a / a`
            return
        size = 1 + first.size + last.size * binary
        if identity in found and found[identity].size <= size:
            return
        value = operation.function(first.value, last.value) if binary else operation.function(first.value)
        if value is None or max(abs(value.numerator), value.denominator) > MAX_MAGNITUDE:
            return
        if operation.name in ("ceil", "floor") and first.value.denominator == 1:
            return
        reuses = binary and first.used & last.used > 0
        found[identity] = Thought(operation.name, operands, value, identity, size, first.used | last.used, reuses)


def _is_amount(thought: Thought) -> bool:
    return thought.value.numerator > 0 and thought.operation != "inv"

"""Which candidates each depth has. This is the arithmetic side of a thought; its vector lives in the model.

A whole batch is expanded at once, in arrays. With a Python object for each candidate, a GPU would mostly wait.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

import numpy as np

from .expressions import OPERATIONS, Expression, Operation, apply
from .gold import Gold, Vocabulary
from .identities import PRIME, combine, identify, quantity_identity
from .ratios import SMALL, calculate, value_kinds

INITIAL = -1  # in place of an operation
MAX_MAGNITUDE = 10**60  # of a numerator or denominator; repeated squaring would otherwise outgrow any float
SHAPES = 20
QUANTITY_FACTS = 19


@dataclass(frozen=True)
class Thoughts:
    """One row in each array for each thought, of any of a batch's problems."""

    owners: np.ndarray  # the problem's place in the batch
    operations: np.ndarray  # a place among the vocabulary's operations, or `INITIAL`
    operands: np.ndarray  # (thoughts, 2): rows of the reasonable thoughts, or a place among constants and quantities
    values: np.ndarray  # (thoughts, 2): numerator and denominator as floats, so exact only up to 2**53
    identities: np.ndarray
    sizes: np.ndarray  # operations
    used: np.ndarray  # a bit for each quantity in it
    reuses: np.ndarray  # whether its operands have a quantity in common

    def __len__(self) -> int:
        return len(self.owners)

    def __getitem__(self, rows: Any) -> "Thoughts":
        return Thoughts(*(column[rows] for column in vars(self).values()))

    @classmethod
    def join(cls, parts: Sequence["Thoughts"]) -> "Thoughts":
        return cls(*map(np.concatenate, zip(*(vars(part).values() for part in parts), strict=True)))

    @property
    def keys(self) -> np.ndarray:
        """Equal for the same formula in the same problem."""
        return self.owners * PRIME + self.identities


class Targets:
    """A set of identities for each problem."""

    def __init__(self, identities: Sequence[Any]) -> None:
        keys = [owner * PRIME + identity for owner, own in enumerate(identities) for identity in own]
        self._keys = np.sort(np.array([*keys, len(identities) * PRIME], dtype=np.int64))

    def hit(self, thoughts: Thoughts) -> np.ndarray:
        keys = thoughts.keys
        return self._keys[self._keys.searchsorted(keys)] == keys


class Expansion:
    """A batch's reasonable thoughts so far, and the candidates that grow from them.

    `quantities` is `(problems, quantities, 2)`: numerators and denominators, padded with a denominator of 0.
    """

    def __init__(self, quantities: np.ndarray, vocabulary: Vocabulary) -> None:
        self.quantities = quantities
        self.vocabulary = vocabulary
        self.counts = (quantities[..., 1] > 0).sum(1)
        self.initial = self._initial()
        self.thoughts = self.initial[:0]
        self._grown = {1: 0, 2: 0}  # by arity: how many of the thoughts have had their turn
        self._expressions: dict[int, Expression] = {}

    def candidates(self, depth: int, active: np.ndarray) -> Thoughts:
        """The initial thoughts at depth 0, transforms at odd depths and merges at even ones, grouped by operation.

        None is offered twice. Only the problems that are `active` get any.
        """
        if depth == 0:
            return self.initial
        arity = 1 if depth % 2 else 2
        if self._grown[arity] == len(self.thoughts):
            return self.thoughts[:0]
        operands = self._new_operands(arity, active)
        self._grown[arity] = len(self.thoughts)
        operations = enumerate(map(OPERATIONS.__getitem__, self.vocabulary.operations))
        offers = [(i, o, self._allowed(o, operands)) for i, o in operations if o.arity == arity and len(operands)]
        return self._distinct(self._grow(offers, arity)) if offers else self.thoughts[:0]

    def keep(self, thoughts: Thoughts) -> None:
        self.thoughts = Thoughts.join([self.thoughts, thoughts])

    def reaches(self, golds: Sequence[Gold]) -> np.ndarray:
        """For each problem, whether every step on the way to its gold answer is offered as a candidate."""
        depths, path = np.array([gold.depth for gold in golds]), Targets([gold.path for gold in golds])
        for depth in range(depths.max() + 1):
            candidates = self.candidates(depth, depths >= depth)
            self.keep(candidates[path.hit(candidates)])
        found = Targets([gold.answers for gold in golds]).hit(self.thoughts)
        return np.bincount(self.thoughts.owners[found], minlength=len(golds)) > 0

    def shapes(self, thoughts: Thoughts) -> np.ndarray:
        """Five facts about each thought that vectors make hard to see, as ids below `SHAPES`."""
        used = np.bitwise_count(thoughts.used).astype(np.int64)
        given, values = self.quantities.astype(float).view(complex)[..., 0], thoughts.values.view(complex)
        equals = (given[thoughts.owners] == values).sum(1)
        return np.column_stack(
            [
                np.minimum(self.counts[thoughts.owners] - used, 4),  # quantities that it leaves out
                5 + np.minimum(used, 4),  # and those that it uses
                10 + np.minimum(thoughts.sizes, 5),
                16 + thoughts.reuses,
                18 + (equals > used * (thoughts.operations == INITIAL)),  # another number has its value
            ]
        )

    def quantity_facts(self) -> np.ndarray:
        """Three facts about each quantity that its mask hides, as ids below `QUANTITY_FACTS`."""
        real = self.quantities[..., 1] > 0
        values = np.where(real, self.quantities[..., 0] / np.maximum(self.quantities[..., 1], 1), -np.inf)
        own, others = values[:, :, None], values[:, None]
        larger, repeated = (others > own).sum(-1), (others == own).sum(-1) > 1
        return np.stack([value_kinds(self.quantities), 9 + np.minimum(larger, 7), 17 + repeated], -1)

    def expression(self, row: int) -> Expression:
        """A reasonable thought with its exact value."""
        if row not in self._expressions:
            thoughts, constants = self.thoughts, self.vocabulary.constants
            operation, operands = thoughts.operations[row], thoughts.operands[row].tolist()
            if operation != INITIAL:
                name = self.vocabulary.operations[operation]
                expression = apply(name, *map(self.expression, operands[: OPERATIONS[name].arity]))
            elif (index := operands[0] - len(constants)) < 0:
                expression = Expression(constants[index])
            else:
                expression = Expression(
                    Fraction(*self.quantities[thoughts.owners[row], index].tolist()), quantity=index
                )
            self._expressions[row] = expression
        return self._expressions[row]

    def _initial(self) -> Thoughts:
        constants, (problems, width, _) = self.vocabulary.constants, self.quantities.shape
        ratios = np.array([constant.as_integer_ratio() for constant in constants], dtype=float).reshape(-1, 2)
        values = np.concatenate([np.broadcast_to(ratios, (problems, *ratios.shape)), self.quantities], 1)
        identities = [*(identify(Expression(c)) for c in constants), *map(quantity_identity, range(width))]
        bits = [0] * len(constants) + [1 << i for i in range(width)]
        owners, places = np.nonzero((values[..., 1] > 0) & (self.counts > 0)[:, None])
        zeros = np.zeros_like(owners)
        return Thoughts(
            owners=owners,
            operations=zeros + INITIAL,
            operands=np.column_stack([places, places]),
            values=values[owners, places],
            identities=np.array(identities, dtype=np.int64)[places],
            sizes=zeros,
            used=np.array(bits, dtype=np.int64)[places],
            reuses=zeros > 0,
        )

    def _new_operands(self, arity: int, active: np.ndarray) -> np.ndarray:
        """Each thought that has not had its turn: by itself, or after each thought of its problem up to itself."""
        owners = self.thoughts.owners
        rows = owners.argsort(kind="stable")
        [new] = np.nonzero((rows >= self._grown[arity]) & active[owners[rows]])
        if arity == 1:
            return np.column_stack([rows[new], rows[new]])
        partners = new - owners[rows].searchsorted(owners[rows[new]]) + 1
        old = np.arange(partners.sum()) + (new + 1 - partners.cumsum()).repeat(partners)
        return np.column_stack([rows[old], rows[new].repeat(partners)])

    def _allowed(self, operation: Operation, operands: np.ndarray) -> np.ndarray:
        thoughts = self.thoughts
        if operation.name in ("ceil", "floor"):
            return operands[thoughts.values[operands[:, 0], 1] != 1]
        if operation.arity == 1 or operation.symmetric:
            return operands
        # A remainder is taken of the larger of two amounts.
        values = thoughts.values[:, 0] / thoughts.values[:, 1]
        inverted = np.array([name == "inv" for name in self.vocabulary.operations] + [False])[thoughts.operations]
        amounts = (values > 0) & ~inverted
        old, new = operands.T
        operands = operands[amounts[old] & amounts[new] & (old != new)]
        return np.where(values[operands[:, :1]] > values[operands[:, 1:]], operands, operands[:, ::-1])

    def _grow(self, offers: list[tuple[int, Operation, np.ndarray]], arity: int) -> Thoughts:
        thoughts, binary = self.thoughts, arity == 2
        small = np.abs(thoughts.values).max(1) < SMALL
        integers = np.where(small[:, None], thoughts.values, 1).astype(np.int64)
        values, identities = [], []
        for _, operation, operands in offers:
            first, last = operands.T
            results = calculate(operation.name, integers[first], integers[last]).astype(float)
            for i in np.flatnonzero(~(small[first] & small[last])):
                results[i] = self._calculate_large(operation, operands[i, :arity].tolist())
            values.append(results)
            identities.append(combine(operation.name, thoughts.identities[first], thoughts.identities[last] * binary))
        operands = np.concatenate([operands for _, _, operands in offers])
        first, last = operands.T
        return Thoughts(
            owners=thoughts.owners[first],
            operations=np.repeat([i for i, _, _ in offers], [len(rows) for _, _, rows in offers]),
            operands=operands,
            values=np.concatenate(values),
            identities=np.concatenate(identities),
            sizes=1 + thoughts.sizes[first] + thoughts.sizes[last] * binary,
            used=thoughts.used[first] | thoughts.used[last],
            reuses=(thoughts.used[first] & thoughts.used[last] > 0) & binary,
        )

    def _calculate_large(self, operation: Operation, operands: list[int]) -> tuple[float, float]:
        value = operation.function(*(self.expression(row).value for row in operands))
        if value is None or max(abs(value.numerator), value.denominator) > MAX_MAGNITUDE:
            return 0, 0
        return float(value.numerator), float(value.denominator)

    def _distinct(self, offered: Thoughts) -> Thoughts:
        """The first of the smallest ways to each new formula. The identities 0 and 1 are `a - a` and `a / a`."""
        [valid] = np.nonzero((offered.values[:, 1] > 0) & (offered.identities > 1))
        known = len(self.thoughts)
        keys = np.concatenate([self.thoughts.keys, offered.keys[valid]])
        sizes = np.concatenate([np.zeros(known, dtype=np.int64), np.minimum(offered.sizes[valid], 1023)])
        order = (keys * 1024 + sizes).argsort(kind="stable")
        firsts = order[np.diff(keys[order], prepend=-1) != 0]
        return offered[valid[np.sort(firsts[firsts >= known]) - known]]

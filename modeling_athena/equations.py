"""From an equation as people write it to an expression over a problem's quantities and the model's constants."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from fractions import Fraction
from itertools import permutations

from .expressions import INVERSES, Expression, apply, flatten, format_number, invert, join, parse
from .quantities import Quantity

UNANSWERABLE = "unanswerable"  # as an equation: the problem has no answer

# The unknown is parsed as a number, with a value that nothing divides by zero with.
_UNKNOWN = Expression(Fraction(1_000_003, 7919), quantity=-1)
_ONE = Expression(Fraction(1))


def is_unanswerable(equation: object) -> bool:
    return str(equation).strip().lower() == UNANSWERABLE


def read_equation(equation: str, quantities: Sequence[Quantity]) -> Expression:
    """The expression for the unknown. It may stand on either side, inside (`x + 5 = 12`), or be left out."""
    names = {f"n{i}": Expression(quantity.value, quantity=i) for i, quantity in enumerate(quantities)}
    names |= {"x": _UNKNOWN, "pi": Expression(Fraction("3.14"))}
    equation = re.sub(r"[$£€¥]", "", equation).replace("π", "pi")
    equation = re.sub(r"(?<=[\d)%])\s*[xX]\s*(?=[\d(.])", "*", equation)
    if "mod" not in equation.lower():  # where a comma may part two operands, it is not a thousands separator
        equation = re.sub(r"(?<=\d),(?=\d{3}\b)", "", equation)
    sides = [parse(side, names) for side in equation.split("=", 3)]
    unknowns = [sum(leaf is _UNKNOWN for leaf in side.leaves()) for side in sides]
    if sum(unknowns) > 1 or all(unknowns):
        raise ValueError("the unknown must occur once, in an equation with two sides")
    wrapped = sides.pop(unknowns.index(1)) if any(unknowns) else _UNKNOWN
    known = max(sides, key=lambda side: bool(side.operands))  # "6 * 12 = 72"
    for side in sides:
        rounded = not side.operands and any(round(known.value, places) == side.value for places in range(1, 10))
        if side.value != known.value and not rounded:  # as in "6 * 12 = 72 - 15 = 57"
            raise ValueError(f"the equation's sides differ: {known.value} and {side.value}")
    return _isolate(wrapped, known)


def count_steps(equation: str) -> int:
    """Operations in an equation as written. A sign is none, and neither is the stroke of a bracketed `(2/3)`."""
    equation = re.sub(r"(?<![a-z])\((?:\d+\+)?\d/\d\)", "1", equation.replace(" ", ""))
    return len(re.findall(r"(?<=[\w)%.])[-+*/×÷^]+|[a-z]{3,}\(", equation))


def _isolate(wrapped: Expression, known: Expression) -> Expression:
    if wrapped is _UNKNOWN:
        return known
    name = wrapped.operation or ""
    inner, *others = sorted(wrapped.operands, key=lambda operand: _UNKNOWN not in operand.leaves())
    if name in INVERSES:
        return _isolate(inner, apply(name, known, invert(INVERSES[name], others[0])))
    if name in INVERSES.values():
        outer = "add" if name == "neg" else "mul"
        return _isolate(inner, join(outer, [invert(name, term) for term in flatten(outer, known)]))
    raise ValueError(f"the unknown is inside {name}()")


def tie(expression: Expression, quantities: Sequence[Quantity], constants: Collection[Fraction]) -> Expression:
    """The same value, with every number a quantity of the text or else a constant. Raises `ValueError`."""
    return _Tier(expression, quantities, constants).tie(expression)


def tie_to_text(equation: str, quantities: Sequence[Quantity]) -> Expression:
    """For no model in particular: every number that the text does not give counts as a constant."""
    expression = read_equation(equation, quantities)
    scales = {max(quantity.scale, 1 / quantity.scale) for quantity in quantities}
    shares = {1 + sign * quantity.value for quantity in quantities if quantity.is_percent for sign in (1, -1)}
    return tie(expression, quantities, {leaf.value for leaf in expression.leaves()} - shares | scales | {_ONE.value})


class _Tier:
    def __init__(self, whole: Expression, quantities: Sequence[Quantity], constants: Collection[Fraction]) -> None:
        self.quantities = quantities
        self.values = {quantity.value for quantity in quantities}
        self.constants = constants
        self.uses = Counter(leaf.quantity for leaf in whole.leaves())
        # A power repeats one object, and all its copies mean one quantity. Holding the object keeps its id unique.
        self.tied: dict[int, tuple[Expression, Expression]] = {}

    def tie(self, expression: Expression) -> Expression:
        if id(expression) not in self.tied:
            self.tied[id(expression)] = expression, self._tie(expression)
        return self.tied[id(expression)][1]

    def _tie(self, expression: Expression) -> Expression:
        name = expression.operation
        if name is None:
            return expression if expression.quantity is not None else self._number(expression.value)
        if self._spells_quantity(expression):
            return self._take(expression.value)
        if name == "add":
            return self._sum(self._terms(expression))
        if name == "mul":
            return self._product(self._terms(expression))
        operands = [self.tie(operand) for operand in expression.operands]
        if name in ("ceil", "floor") and operands[0].value.denominator == 1:
            return operands[0]  # rounding a whole number is not a candidate
        return invert(name, operands[0]) if name in INVERSES.values() else apply(name, *operands)

    def _terms(self, expression: Expression) -> list[Expression]:
        """Like `flatten`, but a number that the equation spells in parts stays whole."""
        terms = []
        for operand in expression.operands:
            nested = operand.operation == expression.operation and not self._spells_quantity(operand)
            terms += self._terms(operand) if nested else [operand]
        return terms

    def _take(self, value: Fraction) -> Expression:
        """The least used occurrence of a value, and of those the first."""
        index = min((i for i, q in enumerate(self.quantities) if q.value == value), key=self.uses.__getitem__)
        self.uses[index] += 1
        return Expression(value, quantity=index)

    def _spells_quantity(self, expression: Expression) -> bool:
        """Whether this is the equation's way to write one number of the text: `-4`, `2 + 1/3`, `15 / 100`."""
        value = expression.value
        if value not in self.values or (value > 0 and value.denominator == 1):
            return False
        leaves = list(expression.leaves())
        literal = all(leaf.quantity is None for leaf in leaves)
        return literal and len(leaves) <= 3 and any(leaf.value not in self.values for leaf in leaves)

    def _scale(self, value: Fraction) -> Fraction | None:
        """What the text multiplies this number by, if it gives it only as in "15%" or "15 million"."""
        if value in self.values:
            return None
        return next((q.scale for q in self.quantities if q.scale != 1 and q.value == value * q.scale != 1), None)

    def _number(self, value: Fraction) -> Expression:
        if value in self.values:
            return self._take(value)
        if scale := self._scale(value):
            unit = self._constant(1 / scale) if scale < 1 else apply("inv", self._constant(scale))
            return apply("mul", self._take(value * scale), unit)
        if -value in self.values:
            return apply("neg", self._take(-value))
        if value not in self.constants and any(q.is_percent and q.value == abs(value - 1) for q in self.quantities):
            rate = self._take(abs(value - 1))  # 0.85 or 1.15 for 15%
            return apply("add", self._constant(_ONE.value), rate if value > 1 else apply("neg", rate))
        return self._constant(value)

    def _constant(self, value: Fraction) -> Expression:
        if value in self.constants:
            return Expression(value)
        if value and 1 / value in self.constants:
            return apply("inv", Expression(1 / value))
        for root in (Fraction(1000), Fraction(100)):  # a million, and the Chinese ten thousand
            if value == root**2 and root in self.constants:
                return join("mul", [Expression(root)] * 2)
        raise ValueError(f"{format_number(value)} is neither in the text nor a constant")

    def _sum(self, terms: list[Expression]) -> Expression:
        # `100 - 15` for "15%" is 100 * (1 - 15%).
        numbers = [term.operands[0] if term.operation == "neg" else term for term in terms]
        points = [self._scale(number.value) == Fraction(1, 100) for number in numbers]
        plain = all(number.operation is None and number.quantity is None for number in numbers)
        if plain and any(points) and all(point or n.value == 100 for point, n in zip(points, numbers, strict=True)):
            shares = [_ONE if n.value == 100 else self._take(n.value / 100) for n in numbers]
            signed = [s if term.operation is None else apply("neg", s) for s, term in zip(shares, terms, strict=True)]
            return apply("mul", join("add", signed), self._constant(Fraction(100)))
        return join("add", [self.tie(term) for term in terms])

    def _product(self, factors: list[Expression]) -> Expression:
        # Two factors may spell one quantity, wherever they stand: `18 / 3 * 2` for "2/3", `15 * 40 * 0.01` for "15%".
        for i, j in permutations(range(len(factors)), 2) if 2 < len(factors) <= 12 else ():
            pair = apply("mul", factors[i], factors[j])
            if factors[i].operation is None and 0 < factors[j].value < 1 and self._spells_quantity(pair):
                return self._product([pair if k == i else factor for k, factor in enumerate(factors) if k != j])
        if len(factors) > 1 and factors[0] == _ONE and factors[1].operation == "inv":  # `1/2 * base * height`
            factors = factors[1:]
        tied: list[Expression] = []
        for factor in [part for whole in factors for part in flatten("mul", self.tie(whole))]:
            constant = factor.value and all(leaf.quantity is None for leaf in factor.leaves())
            if constant and invert("inv", factor) in tied:
                tied.remove(invert("inv", factor))
            elif factor != _ONE:
                tied.append(factor)
        return join("mul", tied or [_ONE])

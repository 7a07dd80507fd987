"""Exact arithmetic: the table of operations, expressions over them, their canonical form, parsing and printing."""

import math
import operator
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import reduce

MAX_EQUATION_TOKENS = 200
MAX_POWER = 6


@dataclass(frozen=True)
class Operation:
    name: str
    arity: int
    function: Callable[..., Fraction | None]  # None where the result is undefined or irrational
    form: str
    symmetric: bool = False


def _sqrt(x: Fraction) -> Fraction | None:
    root = Fraction(math.isqrt(abs(x.numerator)), math.isqrt(x.denominator))
    return root if root * root == x else None


OPERATIONS = {
    operation.name: operation
    for operation in (
        Operation("add", 2, operator.add, "{} + {}", symmetric=True),
        Operation("mul", 2, operator.mul, "{} * {}", symmetric=True),
        Operation("neg", 1, operator.neg, "-{}"),
        Operation("inv", 1, lambda x: 1 / x if x else None, "1 / {}"),
        Operation("sqrt", 1, _sqrt, "sqrt({})"),
        Operation("ceil", 1, lambda x: Fraction(math.ceil(x)), "ceil({})"),
        Operation("floor", 1, lambda x: Fraction(math.floor(x)), "floor({})"),
        Operation("mod", 2, lambda a, b: a % b if b else None, "mod({}, {})"),
    )
}
INVERSES = {"add": "neg", "mul": "inv"}
FUNCTIONS = OPERATIONS.keys() - INVERSES.keys() - set(INVERSES.values())


@dataclass(frozen=True, slots=True)
class Expression:
    """A number, or an operation on expressions. `a - b` is `add(a, neg(b))` and `a / b` is `mul(a, inv(b))`."""

    value: Fraction
    operation: str | None = None
    operands: tuple["Expression", ...] = ()
    quantity: int | None = None  # for a number that the problem's text gives: which one, in reading order

    def leaves(self) -> Iterator["Expression"]:
        if not self.operands:
            yield self
        for operand in self.operands:
            yield from operand.leaves()

    def __str__(self) -> str:
        return _write(self, []).text


@dataclass(frozen=True)
class Step:
    expression: str
    value: Fraction


def apply(name: str, *operands: Expression) -> Expression:
    value = OPERATIONS[name].function(*(operand.value for operand in operands))
    if value is None:
        raise ValueError("the root is not a rational number" if name == "sqrt" else "division by zero")
    return Expression(value, name, operands)


def join(name: str, operands: Iterable[Expression]) -> Expression:
    return reduce(lambda left, right: apply(name, left, right), operands)


def flatten(name: str, expression: Expression) -> list[Expression]:
    """The terms of a sum, or the factors of a product, however it is bracketed."""
    if expression.operation != name:
        return [expression]
    return [term for operand in expression.operands for term in flatten(name, operand)]


def invert(name: str, expression: Expression) -> Expression:
    """`neg` or `inv` of an expression, without stacking it on itself."""
    return expression.operands[0] if expression.operation == name else apply(name, expression)


def canonical(expression: Expression) -> Expression:
    """One form for all orders and bracketings: sums and products flat and sorted, signs outside of products."""
    name, operands = expression.operation, [canonical(operand) for operand in expression.operands]
    if name is None:
        return expression
    if name == "neg":
        return _sorted("add", [invert("neg", term) for term in flatten("add", operands[0])])
    if name == "add":
        return _sorted("add", [term for operand in operands for term in flatten("add", operand)])
    if name not in ("mul", "inv"):
        return apply(name, *operands)
    unsigned, negative = _split_sign(operands)
    factors = [factor for operand in unsigned for factor in flatten("mul", operand)]
    product = _sorted("mul", [invert("inv", factor) for factor in factors] if name == "inv" else factors)
    return canonical(apply("neg", product)) if negative else product


def _split_sign(factors: list[Expression]) -> tuple[list[Expression], bool]:
    """The factors without their negations, and whether one is left over for the product."""
    unsigned = [factor.operands[0] if factor.operation == "neg" else factor for factor in factors]
    return unsigned, sum(factor.operation == "neg" for factor in factors) % 2 == 1


def _sorted(name: str, operands: list[Expression]) -> Expression:
    def key(expression: Expression) -> tuple:
        return _position(expression), expression.operation or "", expression.value, [*map(key, expression.operands)]

    return join(name, sorted(operands, key=key))


def _position(expression: Expression) -> float:
    """Where the text first gives one of the expression's numbers. Constants come last."""
    return min(math.inf if leaf.quantity is None else leaf.quantity for leaf in expression.leaves())


# Parsing

_SPELLINGS = str.maketrans("×✕·⋅÷−–[]{}", "****/--()()")
_TOKEN = re.compile(r"(?:\d+\.?\d*|\.\d+)(?:\s*%)?|[a-z_]\w*|\*\*|\S", re.ASCII)


def parse(text: str, names: Mapping[str, Expression] | None = None) -> Expression:
    """Reads `+ - * /`, brackets, percentages, small whole powers, `FUNCTIONS` and `names`. Raises `ValueError`."""
    tokens = _TOKEN.findall(unicodedata.normalize("NFKC", text.replace("²", "^2").replace("³", "^3")).lower())
    if len(tokens) > MAX_EQUATION_TOKENS or any(len(token) > 60 for token in tokens):
        raise ValueError("the equation is too long")
    parser = _Parser([token.translate(_SPELLINGS) for token in reversed(tokens)], names or {})
    try:
        expression = parser.sum()
    except RecursionError:
        raise ValueError("the equation is nested too deeply") from None
    if parser.tokens:
        raise ValueError(f"unexpected {parser.tokens[-1]!r} in the equation")
    return expression


@dataclass
class _Parser:
    tokens: list[str]  # the next one is last
    names: Mapping[str, Expression]

    def take(self, *wanted: str) -> str | None:
        return self.tokens.pop() if self.tokens and self.tokens[-1] in wanted else None

    def sum(self) -> Expression:
        terms = [self.product()]
        while sign := self.take("+", "-"):
            terms.append(self.product() if sign == "+" else apply("neg", self.product()))
        return join("add", terms)

    def product(self) -> Expression:
        factors = [self.power()]
        while sign := self.take("*", "/"):
            factors.append(self.power() if sign == "*" else apply("inv", self.power()))
        return join("mul", factors)

    def power(self) -> Expression:
        if sign := self.take("+", "-"):
            return self.power() if sign == "+" else apply("neg", self.power())
        base = self.atom()
        if not self.take("**", "^"):
            return base
        exponent = self.power().value
        if exponent == Fraction(1, 2):
            return apply("sqrt", base)
        if exponent not in range(1, MAX_POWER + 1):
            raise ValueError(f"a power must be a whole number from 1 to {MAX_POWER}")
        if exponent * sum(1 for _ in base.leaves()) > MAX_EQUATION_TOKENS:
            raise ValueError("the equation is too long")
        return join("mul", [base] * int(exponent))

    def atom(self) -> Expression:
        if self.take("("):
            return self.arguments(1)[0]
        if not self.tokens:
            raise ValueError("the equation ends too early")
        token = self.tokens.pop()
        if token in self.names:
            return self.names[token]
        if token in FUNCTIONS and self.take("("):
            return apply(token, *self.arguments(OPERATIONS[token].arity))
        if not re.match(r"\.?[0-9]", token):
            raise ValueError(f"unexpected {token!r} in the equation")
        return Expression(Fraction(token.rstrip("%")) / (100 if token.endswith("%") else 1))

    def arguments(self, count: int) -> list[Expression]:
        arguments = []
        for end in [","] * (count - 1) + [")"]:
            arguments.append(self.sum())
            if not self.take(end):
                raise ValueError(f"a {end!r} is missing in the equation")
        return arguments


# Printing

_SUM, _PRODUCT, _ATOM = range(3)


@dataclass(frozen=True)
class _Written:
    text: str
    value: Fraction
    binding: int

    def bracketed(self, binding: int) -> str:
        """The text as a right operand that must hold together at least as tightly as `binding`."""
        return f"({self.text})" if self.binding < binding or self.text.startswith("-") else self.text


def format_number(value: Fraction) -> str:
    """Exactly: as a decimal where that ends, and otherwise as a fraction."""
    if value.denominator == 1:
        return str(value.numerator)
    places = next((n for n in range(19) if 10**n % value.denominator == 0), 0)
    if not places:
        return str(value)
    whole, decimals = divmod(int(abs(value) * 10**places), 10**places)
    return f"{'-' * (value < 0)}{whole}.{decimals:0{places}}"


def work_out(expression: Expression) -> tuple[str, list[Step]]:
    """The printed expression, and its calculations, one operation each, in the order a person does them."""
    done: list[Step] = []
    text = _write(expression, done).text
    return text, list({step.expression: step for step in done}.values())


def _number(value: Fraction) -> _Written:
    text = format_number(value)
    return _Written(text, value, _PRODUCT if "/" in text else _ATOM)


def _write(expression: Expression, done: list[Step]) -> _Written:
    if expression.operation is None:
        return _number(expression.value)
    if expression.operation in FUNCTIONS:
        form = OPERATIONS[expression.operation].form
        operands = [_write(operand, done) for operand in expression.operands]
        done.append(Step(form.format(*(format_number(operand.value) for operand in operands)), expression.value))
        return _Written(form.format(*(operand.text for operand in operands)), expression.value, _ATOM)
    expression = _lift_sign(expression)
    if expression.operation not in ("add", "neg", "mul", "inv"):
        return _write(expression, done)
    name = "add" if expression.operation in ("add", "neg") else "mul"
    terms = _chain(name, expression)
    # Open with a term that is not subtracted or divided by, if there is one.
    first = next((i for i, term in enumerate(terms) if term.operation != INVERSES[name]), None)
    if first is not None:
        left = _write(terms.pop(first), done)
    elif name == "mul":
        left = _number(Fraction(1))
    else:
        negated = _write(terms.pop(0).operands[0], done)
        left = _Written(f"-{negated.bracketed(_PRODUCT)}", -negated.value, _PRODUCT)
        if not terms:
            done.append(Step(f"-{_number(negated.value).bracketed(_PRODUCT)}", left.value))
    for term in terms:
        inverse = term.operation == INVERSES[name]
        right = _write(term.operands[0] if inverse else term, done)
        value = apply(name, Expression(left.value), term).value
        done.append(Step(_infix(name, inverse, _number(left.value), _number(right.value)), value))
        left = _Written(_infix(name, inverse, left, right), value, _SUM if name == "add" else _PRODUCT)
    return left


def _infix(name: str, inverse: bool, left: _Written, right: _Written) -> str:
    binding, signs = (_SUM, "+-") if name == "add" else (_PRODUCT, "*/")
    opening = f"({left.text})" if left.binding < binding else left.text
    return f"{opening} {signs[inverse]} {right.bracketed(binding + inverse)}"


def _chain(name: str, expression: Expression) -> list[Expression]:
    """Like `flatten`, in the order of working: what was grouped first comes first, and otherwise reading order."""
    if expression.operation != name:
        return [expression]
    operands = sorted(map(_lift_sign, expression.operands), key=lambda e: (e.operation != name, _position(e)))
    return [term for operand in operands for term in _chain(name, operand)]


def _lift_sign(expression: Expression) -> Expression:
    """Moves negations out of a product and cancels double inverses, so that `a + b * -c` prints as `a - b * c`."""
    name = expression.operation
    if name == "neg":
        return invert("neg", _lift_sign(expression.operands[0]))
    if name not in ("mul", "inv"):
        return expression
    unsigned, negative = _split_sign([_lift_sign(operand) for operand in expression.operands])
    product = apply("mul", *unsigned) if name == "mul" else invert("inv", unsigned[0])
    return invert("neg", product) if negative else product

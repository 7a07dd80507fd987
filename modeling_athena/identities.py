"""A thought's identity: its formula's value modulo a prime, with each quantity set to a fixed random number.

Expressions that are equal as formulas, such as `a * (b + c)` and `a * b + a * c`, share their identity. Those that only
happen to be equal for one problem's numbers do not.
"""

import random
from functools import cache
from typing import Any

import numpy as np

from .expressions import Expression

PRIME = 2**31 - 19  # the product of two identities fits in 64 bits

_inverse = np.frompyfunc(lambda identity: pow(identity, -1, PRIME) if identity else 0, 1, 1)


def identify(expression: Expression) -> int:
    if expression.operation is not None:
        return combine(expression.operation, *map(identify, expression.operands))
    if expression.quantity is not None:
        return quantity_identity(expression.quantity)
    return expression.value.numerator * pow(expression.value.denominator, -1, PRIME) % PRIME


@cache
def quantity_identity(index: int) -> int:
    return random.Random(index).randrange(2, PRIME)


def combine(name: str, first: Any, second: Any = 0) -> Any:
    """The identity of an operation's result, from those of its operands. They are integers, or arrays of them."""
    if name == "add":
        return (first + second) % PRIME
    if name == "mul":
        return first * second % PRIME
    if name == "neg":
        return -first % PRIME
    if name == "inv":
        return _inverse(first) if isinstance(first, int) else _inverse(first).astype(np.int64)
    mixed = (int.from_bytes(name.encode()) % PRIME + first + second * 0x3779B97F) % PRIME
    square = mixed * mixed % PRIME
    return square * square % PRIME * mixed % PRIME

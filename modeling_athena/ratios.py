"""Many fractions at once, as an array of numerators and denominators in lowest terms, of shape `(fractions, 2)`."""

from collections.abc import Callable

import numpy as np

SMALL = 2**31  # below this, no operation overflows 64 bits
VALUE_KINDS = 9


def _sqrt(n: np.ndarray, d: np.ndarray, *_: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    top, bottom = np.sqrt(np.abs([n, d])).astype(np.int64)
    return top, bottom * ((top * top == n) & (bottom * bottom == d))


# `expressions.OPERATIONS` on n/d and m/e. A denominator of 0 stands for None.
_FUNCTIONS: dict[str, Callable[..., tuple[np.ndarray, np.ndarray]]] = {
    "add": lambda n, d, m, e: (n * e + m * d, d * e),
    "mul": lambda n, d, m, e: (n * m, d * e),
    "neg": lambda n, d, m, e: (-n, d),
    "inv": lambda n, d, m, e: (d * np.sign(n), np.abs(n)),
    "sqrt": _sqrt,
    "ceil": lambda n, d, m, e: (-(-n // d), d // d),
    "floor": lambda n, d, m, e: (n // d, d // d),
    "mod": lambda n, d, m, e: (n * e % (m * d + (m == 0)), d * e * (m != 0)),
}


def calculate(name: str, first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """An operation on 64-bit fractions whose terms are below `SMALL`. One with a single operand ignores `second`."""
    numerators, denominators = _FUNCTIONS[name](*first.T, *second.T)
    common = np.maximum(np.gcd(numerators, denominators), 1)
    return np.column_stack([numerators // common, denominators // common])


def value_kinds(values: np.ndarray) -> np.ndarray:
    """Zero; or one, whole, below one or mixed, with either sign."""
    numerators, denominators = values[..., 0], values[..., 1]
    sizes = np.abs(numerators)
    kinds = np.where(denominators == 1, 2 - (sizes == 1), 4 - (sizes < denominators))
    return (kinds + 4 * (numerators < 0)) * (numerators != 0)

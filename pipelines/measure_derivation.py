"""Hides a source's equations, derives them from the answers as `athena train` does, and compares the two.

python pipelines/measure_derivation.py mawps asdiv-a --data FOLDER
"""

import random
import time
from collections import Counter
from fractions import Fraction
from pathlib import Path
from typing import Annotated

import typer

from modeling_athena import find_quantities
from modeling_athena.data import load_problems
from modeling_athena.equations import read_equation
from modeling_athena.expressions import OPERATIONS, Expression
from modeling_athena.training.derivation import derive


def value_with(expression: Expression, numbers: dict[Fraction, Fraction]) -> Fraction | None:
    """The value once the text's numbers are replaced: equal for two expressions that algebra makes equal."""
    if expression.operation is None:
        return numbers.get(expression.value, expression.value)
    operands = [value_with(operand, numbers) for operand in expression.operands]
    return None if None in operands else OPERATIONS[expression.operation].function(*operands)


def outcome(row: dict[str, str], rng: random.Random) -> str:
    try:
        derived = derive(row["text"], row["answer"])
    except ValueError as error:
        return f"not used: {error}"
    quantities = find_quantities(row["text"])
    numbers = {quantity.value: Fraction(rng.randrange(10**9)) for quantity in quantities}
    try:
        same = value_with(derived, numbers) == value_with(read_equation(row["equation"], quantities), numbers)
    except ValueError:
        return "used, and the source's equation cannot be read"
    return "used, with the source's equation" if same else "used, with another equation"


def main(sources: list[str], data: Annotated[Path | None, typer.Option(envvar="ATHENA_DATA")] = None) -> None:
    for source in sources:
        rows = [row for row in load_problems(source, data) if row["equation"] and row["answer"]]
        rng, start = random.Random(0), time.process_time()
        outcomes = Counter(outcome(row, rng) for row in rows)
        print(f"{source}: {len(rows):,} rows in {time.process_time() - start:.1f} s")
        for name, count in outcomes.most_common():
            print(f"{count:7,} {count / len(rows):6.1%}  {name}")


if __name__ == "__main__":
    typer.run(main)

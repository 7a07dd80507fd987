"""Corrupts a tenth of a source's answer keys, checks the bank, and counts the verdicts on bad and on good keys.

python pipelines/corrupt_keys.py --data FOLDER
"""

import csv
import json
import random
import tempfile
from collections import Counter
from fractions import Fraction
from pathlib import Path
from typing import Annotated

import typer

from modeling_athena.banks import check_bank
from modeling_athena.data import load_problems
from modeling_athena.evaluation import answers_match, read_answer
from modeling_athena.expressions import format_number


def corrupt(key: str, other_keys: list[str], rng: random.Random) -> str:
    """A slip: off by one or ten, a misplaced decimal point, reversed digits, or another row's key."""
    value = read_answer(key) or Fraction(0)
    slips = [
        format_number(value + rng.choice((-10, -1, 1, 10))),
        format_number(value * rng.choice((Fraction(10), Fraction(1, 10)))),
        key[::-1].lstrip("0") if key.isdigit() else key,
        rng.choice(other_keys),
    ]
    return rng.choice([slip for slip in slips if read_answer(slip) is not None and not answers_match(value, slip)])


def main(
    source: str = "asdiv-a",
    data: Annotated[Path | None, typer.Option(envvar="ATHENA_DATA")] = None,
    model: str | None = None,
    share: float = 0.1,
    seed: int = 0,
) -> None:
    rows = [row for row in load_problems(source, data) if row["answer"]]
    rng, keys = random.Random(seed), [row["answer"] for row in rows]
    bad = set(rng.sample(range(len(rows)), round(share * len(rows))))
    with tempfile.TemporaryDirectory() as scratch:
        bank, checked = Path(scratch, "bank.csv"), Path(scratch, "checked.jsonl")
        with bank.open("w", encoding="utf-8", newline="") as file:
            lines = [(row["text"], corrupt(keys[i], keys, rng) if i in bad else keys[i]) for i, row in enumerate(rows)]
            csv.writer(file).writerows([("problem", "answer"), *lines])
        names = list(check_bank(bank, checked, model).verdicts)
        verdicts = [json.loads(line)["verdict"] for line in checked.read_bytes().splitlines()]
    print(f"| keys | {' | '.join(f'`{name}`' for name in names)} |\n|---|{'--:|' * len(names)}")
    for label, corrupted in (("corrupted", True), ("good", False)):
        counts = Counter(verdict for i, verdict in enumerate(verdicts) if (i in bad) == corrupted)
        cells = (f"{counts[name]:,} ({counts[name] / max(counts.total(), 1):.1%})" for name in names)
        print(f"| {counts.total():,} {label} | {' | '.join(cells)} |")


if __name__ == "__main__":
    typer.run(main)

"""The peak of Python's memory while banks of growing length are checked, with a stand-in for the model.

python pipelines/measure_bank_memory.py
"""

import json
import tempfile
import tracemalloc
from pathlib import Path
from typing import Annotated, Any

import typer

from modeling_athena.banks import check_bank

PROBLEM = "Zoë's shelf number {0} has {0} rows of 12 tins, and 15 of the tins are sold. How many tins are left on it?"


def stand_in(texts: list[str]) -> list[dict[str, Any]]:
    return [{"answer": 57, "exact": "57", "expression": "6 * 12 - 15", "score": 0.95, "error": None} for _ in texts]


def write_bank(path: Path, rows: int) -> None:
    with path.open("w", encoding="utf-8") as file:
        file.write("id,problem,answer\n" if path.suffix == ".csv" else "")
        for i in range(rows):
            record = {"id": f"{i:06}", "problem": PROBLEM.format(i), "answer": i}
            file.write(f'{i:06},"{record["problem"]}",{i}\n' if path.suffix == ".csv" else json.dumps(record) + "\n")


def main(rows: Annotated[list[int], typer.Option()] = [10_000, 100_000]) -> None:  # noqa: B006
    with tempfile.TemporaryDirectory() as scratch:
        for source, target in ((".csv", ".csv"), (".jsonl", ".jsonl"), (".csv", ".xlsx")):
            for length in rows:
                bank = Path(scratch, f"bank{source}")
                write_bank(bank, length)
                tracemalloc.start()
                check_bank(bank, Path(scratch, f"checked{target}"), stand_in)
                peak = tracemalloc.get_traced_memory()[1]
                tracemalloc.stop()
                print(
                    f"{source} to {target}, {length:,} rows ({bank.stat().st_size / 1e6:.1f} MB): {peak / 1e6:.1f} MB"
                )


if __name__ == "__main__":
    typer.run(main)

"""The process's peak memory as a long bank is checked, on Linux or macOS. The model is tiny unless one is named.

python pipelines/measure_bank_memory.py --source csv --target csv
"""

import json
import resource
import sys
import tempfile
import time
from pathlib import Path
from typing import Literal

import typer
from transformers import BertConfig, set_seed

from modeling_athena import DEFAULT_CHECKPOINT, AthenaConfig, AthenaModel, AthenaProcessor, MathWordProblemPipeline
from modeling_athena.banks import check_bank

PROBLEM = "Zoë's shelf has {} rows of 12 tins, and 15 of the tins are sold. How many tins are left on it?"


def tiny_solver() -> MathWordProblemPipeline:
    """Random weights, which answer 100,000 problems in minutes."""
    set_seed(0)
    processor = AthenaProcessor.from_pretrained(DEFAULT_CHECKPOINT)
    encoder = BertConfig(
        vocab_size=len(processor.tokenizer),
        hidden_size=16,
        num_hidden_layers=1,
        num_attention_heads=1,
        intermediate_size=16,
    )
    config = AthenaConfig(encoder_config=encoder, thought_size=16, feed_forward_size=16, constants=["1"], max_depth=2)
    return MathWordProblemPipeline(model=AthenaModel(config).eval(), processor=processor)


def write_bank(path: Path, rows: int) -> None:
    with path.open("w", encoding="utf-8") as file:
        file.write("id,problem,answer\n" if path.suffix == ".csv" else "")
        for i in range(rows):
            record = {"id": f"{i:06}", "problem": PROBLEM.format(i), "answer": i}
            file.write(f'{i:06},"{record["problem"]}",{i}\n' if path.suffix == ".csv" else json.dumps(record) + "\n")


def peak_megabytes() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6


def main(
    source: Literal["csv", "jsonl"] = "csv",
    target: Literal["csv", "jsonl", "xlsx"] = "csv",
    rows: int = 100_000,
    model: str | None = None,
) -> None:
    def show(done: int, total: int) -> None:
        if done in (0, total // 100, total // 10, total):
            print(f"after {done:,} rows: {peak_megabytes():.0f} MB", flush=True)

    solver, start = model or tiny_solver(), time.monotonic()
    with tempfile.TemporaryDirectory() as scratch:
        bank = Path(scratch, f"bank.{source}")
        write_bank(bank, rows)
        print(f"before reading {bank.stat().st_size / 1e6:.1f} MB: {peak_megabytes():.0f} MB")
        report = check_bank(bank, Path(scratch, f"checked.{target}"), solver, on_progress=show)
    print(f"once saved: {peak_megabytes():.0f} MB; {report.solved:,} answered in {time.monotonic() - start:.0f} s")


if __name__ == "__main__":
    typer.run(main)

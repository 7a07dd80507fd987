"""How time and memory grow with the job, on Linux or macOS.

python pipelines/benchmark_growth.py --problems 100000
"""

import time
from itertools import cycle, islice
from typing import Any

import torch
import typer
from measure_bank_memory import peak_megabytes

from modeling_athena import AthenaModel, MathWordProblemPipeline
from modeling_athena.checkpoints import load_solver
from modeling_athena.synthesis import read_corpus


def with_quantities(count: int, words: int = 0) -> str:
    return "A van brings " + ", ".join(f"{7 * i + 11} figs" for i in range(count)) + " and so" * words + ". How many?"


def seconds_for(solve: Any, texts: list[str]) -> float:
    """A list is the worst case for memory, since all of its results are held."""
    start = time.perf_counter()
    solve(texts)
    return time.perf_counter() - start


def accepting_everything(solve: Any) -> MathWordProblemPipeline:
    """The same model with random weights, which finds every candidate reasonable and never stops early."""
    model = AthenaModel(solve.model.config).eval()
    model.config.final_threshold = 1.0
    torch.nn.init.constant_(model.head.infer.to_logit.bias, 20)
    return MathWordProblemPipeline(model=model, processor=solve.processor)


def main(problems: int = 100_000, model: str | None = None) -> None:
    solve, texts = load_solver(model), [row["text"] for row in read_corpus("dev")]
    solve(texts[:8])
    for count in (problems // 100, problems // 10, problems):
        each = seconds_for(solve, list(islice(cycle(texts), count))) / count
        print(f"{count:,} problems: {each * 1000:.1f} ms each, peak {peak_megabytes():.0f} MB", flush=True)
    for count in (4, 8, 16, 32):
        each = seconds_for(solve, [with_quantities(count)] * 32) / 32
        print(f"{count} quantities: {each * 1000:.1f} ms each, peak {peak_megabytes():.0f} MB")
    worst, text = accepting_everything(solve), with_quantities(32, words=180)
    assert worst(text)["error"] is None
    print(f"one problem at the limits, with every candidate accepted: {seconds_for(worst, [text]):.2f} s")


if __name__ == "__main__":
    typer.run(main)

"""Problems a second, from text to answer on SVAMP, as ratios to baselines in the same run. Run it on idle cores.

    python pipelines/benchmark_speed.py --data FOLDER

The baseline is roberta-base's encoder alone in fp32, which the authors' code cannot be faster than. Contenders take
turns and the median of their rounds counts, so that a machine whose speed drifts slows all alike.
`ONEDNN_MAX_CPU_ISA=AVX2` in front of the command shows a processor without bf16 or VNNI.
"""

import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from typing import Annotated, Any
from unittest.mock import patch

import torch
import typer
from datasets import Dataset
from transformers import AutoModel, AutoModelForSeq2SeqLM, AutoTokenizer, logging

from modeling_athena import find_quantities
from modeling_athena.checkpoints import load_solver
from modeling_athena.data import load_problems
from modeling_athena.evaluation import Tally, answers_match, predict, summarize
from modeling_athena.fast import Int8Encoder
from modeling_athena.training.run import device_name

BASELINE = "FacebookAI/roberta-base"
LANGUAGE_MODEL = "google/flan-t5-base"
PROMPT = "Answer the following math question. {}"
PARTS = ("throughput", "accuracy", "language-model", "cold-start")


def seconds(job: Callable[[], object]) -> float:
    start = time.perf_counter()
    job()
    return time.perf_counter() - start


def in_turns(jobs: Mapping[str, Callable[[], object]], rounds: int) -> dict[str, float]:
    timings = [{name: seconds(job) for name, job in jobs.items()} for _ in range(rounds)]
    return {name: median(timing[name] for timing in timings) for name in jobs}


def baseline() -> Callable[[Sequence[str], int], None]:
    tokenizer, encoder = AutoTokenizer.from_pretrained(BASELINE), AutoModel.from_pretrained(BASELINE).float().eval()

    @torch.inference_mode()
    def encode(texts: Sequence[str], size: int) -> None:
        for start in range(0, len(texts), size):
            encoder(**tokenizer(texts[start : start + size], padding=True, return_tensors="pt"))

    return encode


@contextmanager
def encoder_times() -> Iterator[list[float]]:
    times, call = [], Int8Encoder.__call__

    def timed(*args: Any, **kwargs: Any) -> torch.Tensor:
        start, states = time.perf_counter(), call(*args, **kwargs)
        times.append(time.perf_counter() - start)
        return states

    with patch.object(Int8Encoder, "__call__", timed):
        yield times


def throughput(solve: Any, texts: list[str], rounds: int) -> None:
    encode, some, few = baseline(), texts[::10], texts[::20]
    jobs: dict[str, tuple[int, Callable[[], object]]] = {
        "baseline, batches of 4": (len(some), lambda: encode(some, 4)),
        "solve(list)": (len(texts), lambda: solve(texts)),
        'solve(list, precision="fp32")': (len(texts[::4]), lambda: solve(texts[::4], precision="fp32")),
        "baseline, one problem": (len(few), lambda: encode(few, 1)),
        "solve(text)": (len(few), lambda: [solve(text) for text in few]),
    }
    encode(few[:8], 4)
    solve(few)
    times, reference = in_turns({name: job for name, (_, job) in jobs.items()}, rounds), 0.0
    for name, (count, _) in jobs.items():
        rate = count / times[name]
        reference = rate if name.startswith("baseline") else reference
        print(f"{name}: {rate:.1f} problems a second, {rate / reference:.1f}x")
    with encoder_times() as inside:
        whole = seconds(lambda: solve(texts))
    if inside:
        print(f"outside the encoder: {1 - sum(inside) / whole:.0%} of solve(list)")


def accuracy(solve: Any, rows: Dataset) -> None:
    fast, plain = predict(solve, rows), predict(lambda texts: solve(texts, precision="fp32"), rows)
    for name, report in (("the default path", summarize(fast)), ("fp32", summarize(plain))):
        print(f"ASDiv-A, {name}: {report.accuracy}; of the sure answers, {report.confident}")
    moved = [abs(one.score - other.score) for one, other in zip(fast, plain, strict=True)]
    changed = Tally.of(one.answer != other.answer for one, other in zip(fast, plain, strict=True))
    print(f"answers that differ: {changed}; scores differ by {sum(moved) / len(moved):.4f} on average")


def language_model(solve: Any, rows: list[dict[str, Any]]) -> None:
    """Greedy decoding in fp32, in batches of 16. Its answer is the last number that it writes."""
    tokenizer = AutoTokenizer.from_pretrained(LANGUAGE_MODEL)
    model: Any = AutoModelForSeq2SeqLM.from_pretrained(LANGUAGE_MODEL, dtype=torch.float32)
    rows, encode = sorted(rows, key=lambda row: len(row["text"])), baseline()
    texts, replies = [row["text"] for row in rows], []

    def write() -> None:
        for start in range(0, len(texts), 16):
            batch = tokenizer([PROMPT.format(t) for t in texts[start : start + 16]], padding=True, return_tensors="pt")
            replies.extend(tokenizer.batch_decode(model.generate(**batch, max_new_tokens=96), skip_special_tokens=True))

    solve(texts[:4])
    times = in_turns({LANGUAGE_MODEL: write, "ours": lambda: solve(texts), "baseline": lambda: encode(texts, 4)}, 1)
    answers = [str(found[-1].value) if (found := find_quantities(reply)) else None for reply in replies]
    right = Tally.of(answers_match(answer, row["answer"]) for answer, row in zip(answers, rows, strict=True))
    for name, tally in ((LANGUAGE_MODEL, right), ("ours", summarize(predict(solve, rows)).accuracy)):
        speed = f"{len(rows) / times[name]:.1f} problems a second, {times['baseline'] / times[name]:.2f}x"
        print(f"{name}: {tally} right, {speed}")


def cold_start(text: str, model: str | None, rounds: int) -> None:
    def run(*arguments: str) -> Callable[[], object]:
        return lambda: subprocess.run([sys.executable, *arguments], check=True, capture_output=True)

    jobs = {
        "importing torch and transformers": run("-c", "from transformers import BertModel, Pipeline"),
        "athena solve": run("-m", "modeling_athena", "solve", text, *(["--model", model] if model else [])),
    }
    imports, ours = in_turns(jobs, rounds).values()
    print(f"athena solve from a cold start: {ours:.1f} s, {ours / imports:.2f}x importing torch and transformers")


def main(
    data: Annotated[Path, typer.Option(envvar="ATHENA_DATA")],
    part: Annotated[list[str] | None, typer.Option(help=f"Any of {', '.join(PARTS)}; all by default.")] = None,
    model: str | None = None,
    source: str = "svamp",
    threads: int = 2,
    rounds: int = 3,
) -> None:
    if unknown := set(parts := part or PARTS) - set(PARTS):
        raise typer.BadParameter(f"there is no part {min(unknown)}")
    logging.set_verbosity_error()
    logging.disable_progress_bar()
    torch.set_num_threads(threads)
    solve, rows = load_solver(model), load_problems(source, data).to_list()
    limit = os.environ.get("ONEDNN_MAX_CPU_ISA", "all")
    print(f"{device_name(solve.device)}, {threads} threads, instructions: {limit}")
    if "throughput" in parts:
        throughput(solve, [row["text"] for row in rows], rounds)
    if "accuracy" in parts:
        accuracy(solve, load_problems("asdiv-a", data))
    if "language-model" in parts:
        language_model(solve, rows[:: max(len(rows) // 100, 1)][:100])
    if "cold-start" in parts:
        cold_start(rows[0]["text"], model, rounds)


if __name__ == "__main__":
    typer.run(main)

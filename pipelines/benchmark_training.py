"""A whole training step against its encoder alone, trained as the paper does. Run it on idle cores.

    python pipelines/benchmark_training.py --data FOLDER

Ours is the stock Trainer on MAWPS with the settings for a processor: data loading, retelling, encoder, head, clipping
and optimiser. The baseline is the bare encoder in fp32 with its own dropout, in unsorted batches of 4, with plain
AdamW. It takes a step after each of ours, so that a machine whose speed drifts slows both alike.
"""

import tempfile
import time
from collections.abc import Sequence
from dataclasses import replace
from itertools import cycle, islice
from pathlib import Path
from typing import Annotated, Any

import torch
import typer
from transformers import AutoModel, AutoTokenizer, PrinterCallback, TrainerCallback, TrainerState, logging

from modeling_athena.training import Ingredient, build_mixture, has_fast_bf16, load_recipe, make_trainer, new_model
from modeling_athena.training.run import device_name

RECIPE = Path(__file__).parents[1] / "configuration" / "athena-roberta-base-hour.yaml"
BASELINE_BATCH = 4


class Stopwatch(TrainerCallback):
    """Times the second of two passes over the rows, since the first one compiles kernels and claims memory."""

    def __init__(self, name: str, texts: Sequence[str], device: torch.device) -> None:
        self.tokenizer, self.texts = AutoTokenizer.from_pretrained(name), cycle(texts)
        self.encoder = AutoModel.from_pretrained(name, dtype=torch.float32).to(device).train()
        self.optimizer = torch.optim.AdamW(self.encoder.parameters(), 1.3e-5)
        self.steps, self.ours, self.baseline, self.start = 0, 0.0, 0.0, 0.0

    def now(self) -> float:
        if torch.accelerator.is_available():
            torch.accelerator.synchronize()
        return time.perf_counter()

    def on_step_end(self, args: Any, state: TrainerState, control: Any, **_: Any) -> None:
        middle, warm = self.now(), 2 * state.global_step > state.max_steps
        if warm or state.global_step == 1:
            batch = self.tokenizer(list(islice(self.texts, BASELINE_BATCH)), padding=True, return_tensors="pt")
            self.encoder(**batch.to(args.device)).last_hidden_state.square().mean().backward()
            self.optimizer.step()
            self.optimizer.zero_grad()
        end = self.now()
        if warm:
            self.steps += 1
            self.ours += middle - self.start
            self.baseline += end - middle
        self.start = end


def main(
    data: Annotated[Path, typer.Option(envvar="ATHENA_DATA")], recipe: Path = RECIPE, steps: int = 12, threads: int = 2
) -> None:
    logging.set_verbosity_error()
    logging.disable_progress_bar()
    torch.set_num_threads(threads)
    whole = load_recipe(recipe)
    size = whole.arguments["per_device_train_batch_size"]
    whole = replace(whole, train=(Ingredient("mawps", rows=steps * size),), development=(), calibration=(), test=())
    for bf16 in sorted({False, has_fast_bf16()}):
        arguments = {"max_steps": 2 * steps, "bf16": bf16, "save_strategy": "no", "disable_tqdm": True}
        settings = replace(whole, arguments=whole.arguments | arguments)
        model, processor = new_model(settings)
        rows = build_mixture(settings, processor, data).dataset
        with tempfile.TemporaryDirectory() as folder:
            trainer = make_trainer(settings, model, processor, folder, rows)
            trainer.remove_callback(PrinterCallback)
            trainer.add_callback(watch := Stopwatch(str(whole.encoder), rows["text"], model.device))
            trainer.train()
        ours, baseline = watch.steps * size / watch.ours, watch.steps * BASELINE_BATCH / watch.baseline
        print(
            f"{'bf16' if bf16 else 'fp32'}: {ours:.1f} against {baseline:.1f} problems a second, {ours / baseline:.1f}x"
        )
    print(f"{whole.encoder}, {device_name(model.device)}, {threads} threads")


if __name__ == "__main__":
    typer.run(main)

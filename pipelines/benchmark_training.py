"""How much of the encoder's own training speed a whole ATHENA step keeps.

    python pipelines/benchmark_training.py --data FOLDER

The stock Trainer runs a recipe's model on MAWPS. After each of its steps, a second copy of the bare encoder does a
forward pass, a backward pass and an optimiser step on the same batch, so that a machine whose speed drifts slows both
alike. The Trainer's time is everything else: data loading, head, clipping, optimiser, schedule and callbacks.
"""

import copy
import tempfile
import time
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

import torch
import typer
from transformers import PrinterCallback, TrainerCallback, TrainerControl, TrainerState, TrainingArguments

from modeling_athena import AthenaModel
from modeling_athena.data import load_problems
from modeling_athena.training import encode_dataset, has_fast_bf16, load_recipe, make_trainer, new_model
from modeling_athena.training.run import device_name

RECIPE = Path(__file__).parents[1] / "configuration" / "athena-roberta-base.yaml"
WARM_UP_STEPS = 2


class Stopwatch(TrainerCallback):
    def __init__(self, model: AthenaModel) -> None:
        self.encoder = copy.deepcopy(model.encoder).train()
        self.optimizer = torch.optim.AdamW([p for p in self.encoder.parameters() if p.requires_grad], 1e-5, fused=True)
        self.batch: dict[str, torch.Tensor] = {}
        self.problems, self.whole, self.bare, self.start = 0, 0.0, 0.0, 0.0
        model.encoder.register_forward_pre_hook(lambda _, args, kwargs: self.batch.update(kwargs), with_kwargs=True)

    def now(self) -> float:
        if torch.accelerator.is_available():
            torch.accelerator.synchronize()
        return time.perf_counter()

    def on_step_end(self, args: TrainingArguments, state: TrainerState, control: TrainerControl, **_: Any) -> None:
        middle = self.now()
        with torch.autocast(args.device.type, torch.bfloat16, enabled=args.bf16):
            loss = self.encoder(**self.batch).last_hidden_state.square().mean()
        loss.backward()
        self.optimizer.step()
        self.optimizer.zero_grad()
        end = self.now()
        if state.global_step > WARM_UP_STEPS:
            self.problems += len(self.batch["input_ids"])
            self.whole += middle - self.start
            self.bare += end - middle
        self.start = end


def main(data: Annotated[Path, typer.Option(envvar="ATHENA_DATA")], recipe: Path = RECIPE, steps: int = 10) -> None:
    extended = load_recipe(recipe)
    rows = load_problems("mawps", data).shuffle(seed=0).take(16 * (steps + WARM_UP_STEPS))
    for head, config in (("the article's head", {}), ("the recipe's head", extended.config)):
        arguments = {
            "num_train_epochs": 1,
            "save_strategy": "no",
            "disable_tqdm": True,
            "per_device_train_batch_size": 16,
        }
        settings = replace(extended, config=config, arguments=extended.arguments | arguments)
        model, processor = new_model(settings)
        with tempfile.TemporaryDirectory() as folder:
            trainer = make_trainer(settings, model, processor, folder, encode_dataset(rows, processor, lambda _: None))
            trainer.remove_callback(PrinterCallback)
            trainer.add_callback(watch := Stopwatch(model))
            trainer.train()
        speeds = f"{watch.problems / watch.whole:.1f} against {watch.problems / watch.bare:.1f} problems a second"
        print(f"{head}: {watch.bare / watch.whole:.0%} of the bare encoder's speed ({speeds})")
    precision = "bf16" if has_fast_bf16() else "fp32"
    print(f"{extended.encoder}, {device_name(model.device)}, {torch.get_num_threads()} threads, {precision}")


if __name__ == "__main__":
    typer.run(main)

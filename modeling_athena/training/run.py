"""A whole training run: data, training, calibration, and a folder that the pipeline loads."""

import hashlib
import json
import shutil
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from os import PathLike
from pathlib import Path
from typing import Any

import torch
from datasets import Dataset
from transformers import PrinterCallback, ProgressCallback, TrainerCallback

from ..data import load_problems
from ..evaluation import predict, summarize
from ..pipelines import MathWordProblemPipeline
from .calibration import calibrate
from .encoding import encode_dataset
from .mixture import SourceReport, build_mixture
from .recipes import Recipe
from .trainer import Stopwatch, make_trainer, new_model

PLAN_FILE = "recipe.json"  # written first: what a run in this folder must match to be resumed
RUN_FILE = "training.json"  # written last
HELD_OUT = "the held-out share"  # its name in the learning curve


@dataclass(frozen=True)
class Run:
    """What `training.json` records of a finished run."""

    sources: list[dict[str, Any]]
    rows_per_epoch: int
    epochs: float
    seconds: int  # of training, less what a stop made it do again
    resumed: bool
    device: str
    threads: int  # of all processes
    precision: str
    held_out_rows: int
    accuracy_before: float | None  # on the held-out rows
    accuracy_after: float | None
    history: list[dict[str, float]]


def train(
    recipe: Recipe,
    output_dir: str | PathLike,
    data_dir: str | PathLike | None = None,
    progress: TrainerCallback | None = None,
    on_data: Callable[[Sequence[SourceReport]], None] = lambda reports: None,
) -> Run:
    """Trains a model into `output_dir`. Called again with the same recipe and data, it goes on where it stopped.

    Args:
        progress: Replaces the Trainer's own progress bar.
        on_data: Is told what became of each source, before training starts.
    """
    output = Path(output_dir)
    if output.exists() and not (output / PLAN_FILE).exists() and (output.is_file() or any(output.iterdir())):
        raise FileExistsError(f"{output} is not empty, and holds no run to resume. Name a new folder.")
    model, processor = new_model(recipe)
    mixture = build_mixture(recipe, processor, data_dir)
    on_data(mixture.sources)
    plan = json.dumps({"recipe": asdict(recipe), "data": _digest(mixture.dataset)}, indent=1)
    checkpoint = last_checkpoint(output)
    if (checkpoint or (output / RUN_FILE).exists()) and (output / PLAN_FILE).read_text() != plan:
        raise FileExistsError(f"{output} holds a run with other settings or data. Name a new folder.")
    if finished := finished_run(recipe, output):
        return finished

    development = {
        name: encode_dataset(load_problems(name, data_dir), processor, lambda skipped: None)
        for name in recipe.development
    }
    if empty := [name for name, rows in development.items() if not len(rows)]:
        raise ValueError(f"The development source {empty[0]} has no row with a usable equation.")
    if mixture.held_out and len(usable := encode_dataset(mixture.held_out, processor, lambda skipped: None)):
        development[HELD_OUT] = usable
    trainer = make_trainer(
        recipe, model, processor, output, mixture.dataset, development, [Stopwatch()], mixture.protected
    )
    if progress is not None:
        trainer.remove_callback(ProgressCallback)
        trainer.remove_callback(PrinterCallback)
        trainer.add_callback(progress)
    trainer.accelerator.wait_for_everyone()
    if trainer.is_world_process_zero():
        output.mkdir(parents=True, exist_ok=True)
        (output / PLAN_FILE).write_text(plan)
    solve = MathWordProblemPipeline(model=model, processor=processor, device=model.device)

    def held_out_accuracy() -> float | None:
        return summarize(predict(solve, mixture.held_out)).accuracy.share if mixture.held_out else None

    before = held_out_accuracy()
    trainer.train(resume_from_checkpoint=checkpoint)
    processor.scripts = processor.scripts or mixture.scripts  # any sooner, it would refuse a stray training row
    run = Run(
        sources=[
            {"source": s.source, "rows": s.rows, "usable": s.usable, "overlapping": s.overlapping, "used": s.used}
            for s in mixture.sources
        ],
        rows_per_epoch=len(mixture.dataset),
        epochs=round(trainer.state.epoch or 0, 2),
        seconds=int(trainer.state.log_history[-1]["seconds"]),
        resumed=checkpoint is not None,
        device=device_name(model.device),
        threads=torch.get_num_threads() * trainer.args.world_size,
        precision="bf16" if trainer.args.bf16 else "fp32",
        held_out_rows=len(mixture.held_out),
        accuracy_before=before,
        accuracy_after=held_out_accuracy(),
        history=trainer.state.log_history,
    )
    if trainer.is_world_process_zero():
        if recipe.calibration:
            calibrate(solve, [row for name in recipe.calibration for row in load_problems(name, data_dir)])
        solve.save_pretrained(output)
        (output / RUN_FILE).write_text(json.dumps(asdict(run), indent=1))
        for folder in output.glob("checkpoint-*"):
            shutil.rmtree(folder)
    trainer.accelerator.wait_for_everyone()
    return run


def finished_run(recipe: Recipe, output_dir: str | PathLike) -> Run | None:
    """The record of this recipe's run, if the folder holds it and it is complete."""
    plan, record = Path(output_dir, PLAN_FILE), Path(output_dir, RUN_FILE)
    if record.exists() and json.dumps(json.loads(plan.read_text())["recipe"]) == json.dumps(asdict(recipe)):
        return Run(**json.loads(record.read_text()))
    return None


def device_name(device: torch.device) -> str:
    if device.type == "cuda":
        return torch.cuda.get_device_name(device)
    return str(torch.cpu.get_capabilities().get("cpu_name", "CPU")) if device.type == "cpu" else device.type


def _digest(dataset: Dataset) -> str:
    digest = hashlib.sha256()
    for batch in dataset.iter(1000):
        digest.update(json.dumps(batch).encode())
    return digest.hexdigest()


def last_checkpoint(output: Path) -> str | None:
    """The Trainer writes its state last, so a checkpoint without it was cut off."""
    whole = [state.parent for state in output.glob("checkpoint-*/trainer_state.json")]
    return max(map(str, whole), key=lambda folder: int(folder.rpartition("-")[2]), default=None)

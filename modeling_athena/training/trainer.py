"""The stock `Trainer`, set up as a recipe says."""

import os
import time
from collections.abc import Sequence
from os import PathLike
from typing import Any

import torch
from datasets import Dataset
from huggingface_hub.errors import StrictDataclassError
from transformers import Trainer, TrainerCallback, TrainerState, TrainingArguments, set_seed
from transformers.trainer_pt_utils import LengthGroupedSampler

from ..checkpoints import load_checkpoint
from ..evaluation import compute_metrics
from ..modeling import AthenaModel
from ..processing import AthenaProcessor
from .recipes import Recipe
from .retelling import RetellingCollator

MAX_WORKERS = 12
DEFAULT_ARGUMENTS: dict[str, Any] = {
    "num_train_epochs": 1,
    "learning_rate": 5e-5,
    "per_device_train_batch_size": 16,
    "per_device_eval_batch_size": 32,
    "train_sampling_strategy": "group_by_length",
    "warmup_steps": 0.06,
    "weight_decay": 0.01,
    "logging_steps": 50,
    "save_steps": 250,
    "save_total_limit": 1,
    "report_to": "none",
    "remove_unused_columns": False,  # the collator reads the text
    "dataloader_pin_memory": False,
}


class RepeatableOrder(TrainerCallback):
    """`group_by_length` shuffles with torch's global generator, which a resumed run restores only after shuffling."""

    def on_epoch_begin(self, args: TrainingArguments, state: TrainerState, control: Any, **kwargs: Any) -> None:
        batches = kwargs["train_dataloader"].batch_sampler
        sampler = getattr(getattr(batches, "batch_sampler", batches), "sampler", None)  # several processes wrap it
        if isinstance(sampler, LengthGroupedSampler):
            sampler.lengths = sampler.lengths[:]  # a data set's column is slow to sort by, row by row
            sampler.generator = torch.Generator().manual_seed(args.seed * 10_000 + int(state.epoch or 0))


class Stopwatch(TrainerCallback):
    """Stamps the time on each log entry. Checkpoints keep the log, so a resumed run counts on from its last entry."""

    def on_train_begin(self, args: TrainingArguments, state: TrainerState, control: Any, **kwargs: Any) -> None:
        self._start = time.monotonic() - (state.log_history[-1].get("seconds", 0) if state.log_history else 0)

    def on_log(self, args: TrainingArguments, state: TrainerState, control: Any, **kwargs: Any) -> None:
        state.log_history[-1]["seconds"] = round(time.monotonic() - self._start)


def has_fast_bf16() -> bool:
    """On a processor without instructions for it, bf16 is about three times slower than fp32."""
    if torch.cuda.is_available():
        return torch.cuda.is_bf16_supported(including_emulation=False)
    capabilities = torch.cpu.get_capabilities()
    return not torch.accelerator.is_available() and any(capabilities.get(name) for name in ("avx512_bf16", "amx_bf16"))


def count_workers() -> int:
    """Processes that prepare rows. Without a GPU, the cores are better spent on the model."""
    return min((os.cpu_count() or 1) - 1, MAX_WORKERS) if torch.cuda.is_available() else 0


def new_model(recipe: Recipe) -> tuple[AthenaModel, AthenaProcessor]:
    """What the recipe starts from."""
    set_seed(recipe.seed)
    # On a CPU, SDPA's backward pass in bf16 is slower than plain attention.
    attention: dict[str, Any] = {} if torch.accelerator.is_available() else {"attn_implementation": "eager"}
    if recipe.encoder is None:
        return load_checkpoint(recipe.checkpoint, dtype=torch.float32, **attention)
    try:
        model = AthenaModel.from_encoder(recipe.encoder, attention | recipe.encoder_config, **recipe.config)
    except (TypeError, StrictDataclassError) as error:
        raise ValueError(f"The recipe's `config` or `encoder_config` is not valid: {error}") from None
    return model, AthenaProcessor.from_encoder(recipe.encoder, model.config)


def make_trainer(
    recipe: Recipe,
    model: AthenaModel,
    processor: AthenaProcessor,
    output_dir: str | PathLike,
    train_dataset: Dataset,
    eval_dataset: dict[str, Dataset] | None = None,
    callbacks: Sequence[TrainerCallback] = (),
    protected: frozenset[str] = frozenset(),
) -> Trainer:
    """`train_dataset` and `protected` are a `Mixture`'s. Rows from `encode_dataset` also do, but are never retold."""
    machine = {
        "bf16": has_fast_bf16(),
        "use_cpu": not torch.accelerator.is_available(),
        "dataloader_num_workers": count_workers() if recipe.retells else 0,
    }
    evaluation = {"eval_strategy": "steps", "eval_steps": 0.25} if eval_dataset else {}
    if "optim" in recipe.arguments:
        raise ValueError("A recipe always trains with AdamW, so `optim` cannot be set.")
    try:
        settings: dict[str, Any] = DEFAULT_ARGUMENTS | machine | evaluation | {"seed": recipe.seed} | recipe.arguments
        arguments = TrainingArguments(output_dir=str(output_dir), **settings)
    except TypeError as error:
        raise ValueError(f"The recipe's `arguments` are not valid: {error}") from None
    model.get_input_embeddings().requires_grad_(not recipe.freeze_word_embeddings)
    groups = [
        {
            "params": [p for p in part.parameters() if p.requires_grad and (p.ndim > 1) == decayed],
            "lr": rate,
            "weight_decay": arguments.weight_decay * decayed,
        }
        for part, rate in ((model.encoder, arguments.learning_rate), (model.head, recipe.head_learning_rate))
        for decayed in (True, False)
    ]
    betas = (arguments.adam_beta1, arguments.adam_beta2)
    return Trainer(
        model=model.to(arguments.device),  # type: ignore[arg-type]
        args=arguments,
        train_dataset=train_dataset,
        eval_dataset=eval_dataset or None,
        data_collator=RetellingCollator(recipe, processor, protected),
        processing_class=processor,
        compute_metrics=compute_metrics,
        optimizers=(torch.optim.AdamW(groups, betas=betas, eps=arguments.adam_epsilon, fused=True), None),
        callbacks=[RepeatableOrder(), *callbacks],
    )

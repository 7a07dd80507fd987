"""The paper's Transformer baseline: a sequence-to-sequence model that writes the equation."""

import json
from collections.abc import Callable, Sequence
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import Any

import torch
from datasets import Dataset
from transformers import (
    AutoModelForSeq2SeqLM,
    AutoTokenizer,
    DataCollatorForSeq2Seq,
    Trainer,
    TrainingArguments,
    set_seed,
)

from modeling_athena.data import load_problems
from modeling_athena.equations import read_equation
from modeling_athena.reading import Problem, read_problem
from modeling_athena.training import Recipe, last_checkpoint
from modeling_athena.training.run import PLAN_FILE, device_name
from modeling_athena.training.trainer import RepeatableOrder, Stopwatch

BATCH_SIZE = 32
MAX_NEW_TOKENS = 64


def with_names(problem: Problem) -> str:
    """Like ATHENA, it sees no values: each quantity becomes the name that the equations give it."""
    return problem.passages[0] + "".join(f" n{i} {passage}" for i, passage in enumerate(problem.passages[1:]))


def train_writer(recipe: Recipe, folder: Path, data: Path) -> tuple[Callable[..., Any], dict[str, Any]]:
    """Gives the solver and the run's record. Called again, it resumes. The recipe's `encoder` is the whole model."""
    plan, settings = folder / PLAN_FILE, json.dumps(asdict(recipe))
    if last_checkpoint(folder) and plan.read_text() != settings:
        raise FileExistsError(f"{folder} holds a run with other settings.")
    folder.mkdir(parents=True, exist_ok=True)
    plan.write_text(settings)
    set_seed(recipe.seed)
    name = str(recipe.encoder)
    tokenizer, model = AutoTokenizer.from_pretrained(name), AutoModelForSeq2SeqLM.from_pretrained(name)
    rows = [row for ingredient in recipe.train for row in load_problems(ingredient.source, data)]
    texts, equations = [with_names(read_problem(row["text"])) for row in rows], [row["equation"] for row in rows]
    trainer = Trainer(
        model,
        TrainingArguments(str(folder), seed=recipe.seed, **recipe.arguments),
        DataCollatorForSeq2Seq(tokenizer),
        Dataset.from_dict(dict(tokenizer(texts, text_target=equations))),
        callbacks=[RepeatableOrder(), Stopwatch()],
    )
    checkpoint = last_checkpoint(folder)
    trainer.train(resume_from_checkpoint=checkpoint)
    run = {
        "seconds": trainer.state.log_history[-1]["seconds"],
        "resumed": checkpoint is not None,
        "device": device_name(model.device),
        "threads": torch.get_num_threads(),
        "precision": "bf16" if trainer.args.bf16 else "fp32",
        "history": trainer.state.log_history,
    }
    return partial(solve, model.eval(), tokenizer), run


def solve(model: Any, tokenizer: Any, texts: Sequence[str]) -> list[dict[str, Any]]:
    problems, written = list(map(read_problem, texts)), []
    for start in range(0, len(problems), BATCH_SIZE):
        batch = tokenizer(
            list(map(with_names, problems[start : start + BATCH_SIZE])), padding=True, return_tensors="pt"
        )
        ids = model.generate(**batch.to(model.device), max_new_tokens=MAX_NEW_TOKENS)
        written += tokenizer.batch_decode(ids, skip_special_tokens=True)
    return list(map(_result, problems, written))


def _result(problem: Problem, equation: str) -> dict[str, Any]:
    try:
        exact, error = str(read_equation(equation, problem.quantities).value), None
    except ValueError as fault:
        exact, error = None, str(fault)
    return {"exact": exact, "expression": equation, "score": 0.0, "error": error}

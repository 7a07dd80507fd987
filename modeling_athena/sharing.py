"""Pushes a saved checkpoint to the Hub, and measures a model for its card."""

import json
from os import PathLike
from pathlib import Path
from typing import Any

from huggingface_hub import ModelCard

from .checkpoints import load_solver

SAMPLE = 300


def push_checkpoint(folder: str | PathLike, repo_id: str, **options: Any) -> str:
    """Loads the folder, so that a damaged one is never published, and pushes it. Returns the commit's URL.

    The card starts from the folder's `README.md`, if it has one, and gives the held-out accuracy of an `athena train`
    run. No other file of the folder is uploaded. `options` are those of the pipeline's `push_to_hub`.
    """
    solve = load_solver(Path(folder))
    record, readme = Path(folder, "training.json"), Path(folder, "README.md")
    run = json.loads(record.read_bytes()) if record.is_file() else {}
    if run.get("held_out_rows"):
        name = f"{run['held_out_rows']:,} problems held out of its training data"
        options["results"] = {name: run["accuracy_after"], **(options.get("results") or {})}
    return solve.push_to_hub(repo_id, **{"card": ModelCard.load(readme) if readme.is_file() else None, **options})


def measure(solve: Any) -> dict[str, float]:
    """Accuracy on an even sample of the development problems that ship with the package."""
    from .data import load_problems  # these load `datasets` and `evaluate`, which importing the package must not
    from .evaluation import predict, summarize

    rows = load_problems("corpus-dev").to_list()
    accuracy = summarize(predict(solve, rows[:: max(len(rows) // SAMPLE, 1)])).accuracy
    return {f"{accuracy.total} model-written problems from ATHENA corpus-dev": accuracy.share}

"""Pushes a saved checkpoint to the Hub, and measures a model for its card."""

import json
from os import PathLike
from pathlib import Path
from typing import Any

from huggingface_hub import ModelCard
from yaml import YAMLError

from .checkpoints import load_solver

SAMPLE = 300


def push_checkpoint(folder: str | PathLike, repo_id: str, **options: Any) -> str:
    """Loads the folder, so that a damaged one is never published, and pushes it. Returns the commit's URL.

    The card starts from the folder's `README.md`, if it has one, and gives the held-out accuracy of an `athena train`
    run. No other file of the folder is uploaded. `options` are those of the pipeline's `push_to_hub`.
    """
    solve = load_solver(Path(folder))
    options["results"] = {**_held_out_result(Path(folder, "training.json")), **(options.get("results") or {})}
    return solve.push_to_hub(repo_id, **{"card": _own_card(Path(folder, "README.md")), **options})


def _held_out_result(record: Path) -> dict[str, float]:
    try:
        run = json.loads(record.read_bytes()) if record.is_file() else {}
        if not (rows := run.get("held_out_rows")):
            return {}
        return {
            f"{rows:,} {'problems' if rows > 1 else 'problem'} held out of its training data": run["accuracy_after"]
        }
    except (AttributeError, LookupError, TypeError, ValueError) as error:
        raise ValueError(f"{record} is damaged ({error}). Remove it to push without its accuracy.") from None


def _own_card(readme: Path) -> ModelCard | None:
    try:
        return ModelCard.load(readme) if readme.is_file() else None
    except UnicodeError:
        raise ValueError(f"{readme} is not UTF-8. Save it again as UTF-8.") from None
    except (YAMLError, ValueError) as error:
        raise ValueError(f"The metadata at the top of {readme} is not valid: {error}") from None


def measure(solve: Any) -> dict[str, float]:
    """Accuracy on an even sample of the development problems that ship with the package."""
    from .data import load_problems  # these load `datasets` and `evaluate`, which importing the package must not
    from .evaluation import predict, summarize

    rows = load_problems("corpus-dev").to_list()
    accuracy = summarize(predict(solve, rows[:: max(len(rows) // SAMPLE, 1)])).accuracy
    return {f"{accuracy.total} model-written problems from ATHENA corpus-dev": accuracy.share}

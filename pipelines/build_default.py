"""Builds the bundled checkpoint from a recipe: trains it, bundles it, measures it and writes its card.

    python pipelines/build_default.py --data FOLDER

Run it again to resume. If `athena train` has already finished the recipe in `runs/`, that run is used.
"""

import json
import shutil
import tempfile
from collections.abc import Mapping
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Any

import typer
from matplotlib.figure import Figure
from transformers import AutoModel, AutoProcessor, pipeline

from modeling_athena import DEFAULT_CHECKPOINT
from modeling_athena.data import load_problems
from modeling_athena.evaluation import collect_results, predict, write_card
from modeling_athena.training import finished_run, load_recipe, train

ROOT = Path(__file__).parents[1]
RECIPE = ROOT / "configuration" / "athena-minilm-l12.yaml"
COMMAND = "python pipelines/build_default.py --data FOLDER"
MIN_PLOTTED_PROBLEMS = 10


def bundle(trained: Path, target: Path) -> None:
    """Half-precision weights that load as fp32, without the copy of the code that a saved folder carries."""
    model = AutoModel.from_pretrained(trained)
    with tempfile.TemporaryDirectory() as scratch:
        model.save_pretrained(scratch, state_dict={name: w.half() for name, w in model.state_dict().items()})
        AutoProcessor.from_pretrained(trained).save_pretrained(scratch)
        shutil.rmtree(target, ignore_errors=True)
        shutil.copytree(scratch, target, ignore=shutil.ignore_patterns("*.py"))
    target.chmod(0o755)
    for file in target.iterdir():
        file.chmod(0o644)


def plot_reliability(results: Mapping[str, Any], path: Path) -> None:
    figure = Figure(figsize=(4.8, 4.4), layout="constrained")
    axes = figure.subplots()
    axes.plot([0, 1], [0, 1], color="0.6", linestyle="--", linewidth=1)
    for source, result in results.items():
        bins = [b for b in result["reliability"] if b["total"] >= MIN_PLOTTED_PROBLEMS]
        axes.plot([b["score"] for b in bins], [b["right"] / b["total"] for b in bins], marker=".", label=source)
    axes.set(xlabel="score", ylabel="share of answers that are right", xlim=(0, 1), ylim=(0, 1))
    axes.legend(frameon=False)
    figure.savefig(path, dpi=110)


def main(
    data: Annotated[Path, typer.Option(envvar="ATHENA_DATA")], path: Annotated[Path, typer.Option("--recipe")] = RECIPE
) -> None:
    recipe = load_recipe(path)
    trained = ROOT / "runs" / recipe.name
    run = finished_run(recipe, trained) or train(recipe, trained, data)
    bundle(trained, Path(DEFAULT_CHECKPOINT))

    solve = pipeline("math-word-problem", model=DEFAULT_CHECKPOINT)  # type: ignore[call-overload]
    sources = dict.fromkeys((*recipe.development, *recipe.calibration, *recipe.test))
    results = collect_results({source: predict(solve, load_problems(source, data)) for source in sources})
    record = {"recipe": asdict(recipe), "run": asdict(run), "results": results}
    card = ROOT / "model_cards" / f"{recipe.name}.md"
    card.with_suffix(".json").write_text(json.dumps(record, indent=1) + "\n")
    plot_reliability(results, card.with_suffix(".png"))
    command = COMMAND if path == RECIPE else f"{COMMAND} --recipe configuration/{path.name}"
    card.write_text(write_card(record, command, card.with_suffix(".png").name), encoding="utf-8")


if __name__ == "__main__":
    typer.run(main)

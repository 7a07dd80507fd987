"""Runs the paper's experiments, saves each result, and rewrites the results page.

    python pipelines/reproduce_paper.py svamp mawps --data FOLDER

Run it again to resume: a finished run is skipped, and one that was stopped goes on from its last checkpoint.
"""

import json
from dataclasses import asdict, replace
from pathlib import Path
from typing import Annotated, Any

import typer
from paper_experiments import EXPERIMENTS, RECIPES, RESULTS, ROOT, Setting, load_results, save_result, score
from paper_page import write_page
from paper_t5 import train_writer
from typer import Argument, Option

from modeling_athena.checkpoints import load_solver
from modeling_athena.data import load_problems
from modeling_athena.evaluation import predict, write_predictions
from modeling_athena.training import Recipe, encode_dataset, load_recipe, train

FULL_EPOCHS = 100
LARGE_RATE = 1.5e-5
LARGE = {
    "FacebookAI/roberta-base": "FacebookAI/roberta-large",
    "google-bert/bert-base-chinese": "hfl/chinese-roberta-wwm-ext-large",
}


def recipe_of(setting: Setting) -> Recipe:
    recipe = load_recipe(RECIPES / f"{setting.experiment}.yaml")
    rate = {"learning_rate": LARGE_RATE} if setting.encoder in LARGE.values() else {}
    return replace(
        recipe,
        encoder=setting.encoder,
        seed=setting.seed,
        train=tuple(replace(part, source=part.source.format(fold=setting.fold)) for part in recipe.train),
        development=tuple(source.format(fold=setting.fold) for source in recipe.development),
        arguments=recipe.arguments | rate | {"num_train_epochs": setting.epochs},
    )


def has_current_recipe(setting: Setting, record: dict[str, Any]) -> bool:
    return record["recipe"] == json.loads(json.dumps(asdict(recipe_of(setting))))


def run_experiment(setting: Setting, folder: Path, data: Path) -> dict[str, Any]:
    recipe, test = recipe_of(setting), load_problems(source := setting.benchmark.source(setting.fold, "test"), data)
    record: dict[str, Any] = {"recipe": asdict(recipe)}
    if setting.solver == "t5":
        solve, record["run"] = train_writer(recipe, folder, data)
    else:
        record["run"] = asdict(train(recipe, folder, data))
        solve = athena = load_solver(folder, "fp32")
        usable = encode_dataset(test.remove_columns("answer"), athena.processor, lambda skipped: None)
        record["expressible"] = {"right": len(usable), "total": len(test)}
    predictions = predict(solve, test)
    write_predictions(folder / "predictions.jsonl", {source: predictions})
    return record | score(setting, predictions, data)


def main(
    data: Annotated[Path, Option(envvar="ATHENA_DATA")] = Path("data"),
    experiments: Annotated[list[str] | None, Argument(help=f"Any of {', '.join(EXPERIMENTS)}, or all.")] = None,
    fold: Annotated[list[int] | None, Option(min=0, help="Repeat it for several. 0 by default.")] = None,
    all_folds: bool = False,
    epochs: Annotated[float | None, Option(min=0.001, help="The recipe's by default.")] = None,
    full: Annotated[bool, Option("--full", help=f"The paper's {FULL_EPOCHS} epochs.")] = False,
    large: Annotated[bool, Option("--large", help="A large encoder in place of a base one.")] = False,
    encoder: Annotated[str | None, Option(help="Any other encoder.")] = None,
    seed: int = 0,
    runs: Path = ROOT / "runs" / "paper",
    results: Path = RESULTS,
    page: Path = ROOT / "docs" / "results.md",
) -> None:
    names = list(EXPERIMENTS) if experiments == ["all"] else experiments or []
    if unknown := [name for name in names if name not in EXPERIMENTS]:
        raise typer.BadParameter(f"there is no experiment {unknown[0]}. Choose from {', '.join(EXPERIMENTS)}.")
    settings = []
    for name in names:
        recipe = load_recipe(RECIPES / f"{name}.yaml")
        own = str(recipe.encoder)
        length = epochs or (FULL_EPOCHS if full else recipe.arguments["num_train_epochs"])
        first = Setting(name, encoder or (LARGE.get(own, own) if large else own), float(length), seed, 0)
        count = first.benchmark.folds
        if count > 1 and max(fold or [0]) >= count:
            raise typer.BadParameter(f"{name} has the folds 0 to {count - 1}.")
        settings += [replace(first, fold=n) for n in (range(count) if all_folds or count == 1 else fold or [0])]
    for done, record in load_results(results).items():
        same_row = any(replace(setting, fold=done.fold) == done for setting in settings)
        if same_row and not has_current_recipe(done, record):
            raise typer.BadParameter(
                f"{done.name} was run with another recipe. Delete its result and its run's folder."
            )
    for setting in settings:
        if setting not in load_results(results):
            save_result(results, setting, run_experiment(setting, runs / setting.name, data))
        print(setting.name, load_results(results)[setting]["accuracy"], flush=True)
    write_page(page, load_results(results))


if __name__ == "__main__":
    typer.run(main)

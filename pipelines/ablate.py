"""What each data source and each switch gains: short runs of equal length, each without one of them.

    python pipelines/ablate.py --data FOLDER

Results are saved as they come, and a second call runs only those that are missing. `--jobs` is how many run at once.
"""

import json
import multiprocessing
import tempfile
from concurrent.futures import ProcessPoolExecutor, as_completed
from dataclasses import asdict, replace
from pathlib import Path
from typing import Annotated, Any

import typer
from datasets import Dataset
from transformers import PrinterCallback

from modeling_athena import AthenaConfig, MathWordProblemPipeline
from modeling_athena.data import load_problems
from modeling_athena.evaluation import predict, summarize
from modeling_athena.training import Recipe, build_mixture, load_recipe, make_trainer, new_model
from modeling_athena.training.mixture import Mixture
from modeling_athena.training.run import device_name

ROOT = Path(__file__).parents[1]
RECIPE = ROOT / "configuration" / "ablations.yaml"
RESULTS = ROOT / "model_cards" / "ablations.json"
SWITCHES = {
    "embed_quantities": (),
    "embed_value_kinds": (),
    "embed_shapes": (),
    "attend_to_text": (),
    "rank_answers": ("final_threshold",),
    "wrong_thoughts": ("reasonable_threshold",),
}  # each with the settings that make sense only beside it


def variants(recipe: Recipe) -> dict[str, Recipe]:
    def without(*switches: str) -> Recipe:
        names = [name for switch in switches for name in (switch, *SWITCHES[switch])]
        return replace(recipe, config=recipe.config | {name: getattr(AthenaConfig, name) for name in names})

    return {
        "the whole recipe": recipe,
        "the same, another seed": replace(recipe, seed=recipe.seed + 1),
        "without any switch: the article's head": without(*SWITCHES),
        **{
            f"without `{left_out.source}`": replace(recipe, train=tuple(i for i in recipe.train if i is not left_out))
            for left_out in recipe.train
        },
        "without `augment`": replace(recipe, augment=False),
        **{f"without `{switch}`": without(switch) for switch in SWITCHES},
    }


def rows_of(variant: Recipe, recipe: Recipe, mixture: Mixture) -> Dataset:
    """A mixture holds its recipe's sources one after another."""
    sizes = [(i, report.used * i.copies) for i, report in zip(recipe.train, mixture.sources, strict=True)]
    wanted = [ingredient in variant.train for ingredient, size in sizes for _ in range(size)]
    return mixture.dataset.select([row for row, kept in enumerate(wanted) if kept])


def measure(recipe: Recipe, rows: Dataset, protected: frozenset[str], sets: dict[str, Dataset]) -> dict[str, Any]:
    model, processor = new_model(recipe)
    with tempfile.TemporaryDirectory() as folder:
        trainer = make_trainer(recipe, model, processor, folder, rows, protected=protected)
        trainer.remove_callback(PrinterCallback)
        trainer.train()
    solve = MathWordProblemPipeline(model=model, processor=processor, device=model.device)
    accuracies = {name: round(summarize(predict(solve, held)).accuracy.share, 4) for name, held in sets.items()}
    return {"device": device_name(model.device), "accuracy": accuracies}


def main(
    data: Annotated[Path, typer.Option(envvar="ATHENA_DATA")],
    jobs: int = 1,
    recipe: Path = RECIPE,
    output: Path = RESULTS,
) -> None:
    whole = load_recipe(recipe)
    settings = json.loads(json.dumps(asdict(whole)))
    record: dict[str, Any] = json.loads(output.read_text()) if output.exists() else {"recipe": settings, "runs": {}}
    if record["recipe"] != settings:
        raise typer.BadParameter(f"{output} holds runs of another recipe. Name another --output.")
    quiet = {"save_strategy": "no", "disable_tqdm": True, "dataloader_num_workers": 0}
    whole = replace(whole, arguments=whole.arguments | quiet)
    sets = {name: load_problems(name, data) for name in whole.development}
    if missing := {name: variant for name, variant in variants(whole).items() if name not in record["runs"]}:
        mixture = build_mixture(whole, new_model(whole)[1], data)
        with ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn")) as pool:
            names = {
                pool.submit(measure, variant, rows_of(variant, whole, mixture), mixture.protected, sets): name
                for name, variant in missing.items()
            }
            for run in as_completed(names):
                record["runs"][names[run]] = run.result()
                print(names[run], run.result()["accuracy"], flush=True)
                output.write_text(json.dumps(record, indent=1) + "\n")
    print("| run |", *(f"`{name}` |" for name in sets), f"\n|{'---|' * (len(sets) + 1)}")
    for name in variants(whole):
        print(f"| {name} |", *(f"{record['runs'][name]['accuracy'][source]:.1%} |" for source in sets))


if __name__ == "__main__":
    typer.run(main)

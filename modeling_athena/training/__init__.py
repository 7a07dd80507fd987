"""Training with the stock `Trainer`: rows to features, the collator, and whole runs from recipes."""

from .calibration import calibrate
from .encoding import AthenaDataCollator, Skipped, encode_dataset
from .mixture import SourceReport, build_mixture
from .publishing import AthenaTrainer
from .recipes import Ingredient, Recipe, load_recipe, recipe_for_rows
from .run import Run, finished_run, last_checkpoint, train
from .trainer import has_fast_bf16, make_trainer, new_model

__all__ = [
    "AthenaDataCollator",
    "AthenaTrainer",
    "Ingredient",
    "Recipe",
    "Run",
    "Skipped",
    "SourceReport",
    "build_mixture",
    "calibrate",
    "encode_dataset",
    "finished_run",
    "has_fast_bf16",
    "last_checkpoint",
    "load_recipe",
    "make_trainer",
    "new_model",
    "recipe_for_rows",
    "train",
]

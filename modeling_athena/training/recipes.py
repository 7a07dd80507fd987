"""A recipe: everything that decides a checkpoint, as a YAML file."""

import re
from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path
from typing import Any

import yaml

GENERATOR = "generator"
_LISTS = ("train", "development", "calibration", "test")


class _Loader(yaml.SafeLoader):
    """Reads `5e-5` as a number, which YAML 1.1 does only with a decimal point."""


_Loader.add_implicit_resolver("tag:yaml.org,2002:float", re.compile(r"\d+\.?\d*[eE][-+]?\d+$"), list("0123456789"))


@dataclass(frozen=True)
class Ingredient:
    """One source of training rows."""

    source: str  # "generator", or anything that `load_problems` takes
    rows: int | None = None  # a seeded sample of this size; the generator needs it
    copies: int = 1  # how often each row is seen in an epoch
    max_steps: int | None = None  # leaves out longer equations
    columns: dict[str, str | None] = field(default_factory=dict)  # of a file or Hub data set, for `load_problems`


@dataclass(frozen=True)
class Recipe:
    name: str
    train: tuple[Ingredient, ...]
    encoder: str | None = None  # start from this encoder with a new head,
    checkpoint: str | None = None  # or from this checkpoint; with neither, from the bundled one
    held_out_share: float = 0.0  # of each source's rows; scored before and after training
    development: tuple[str, ...] = ()  # never trained on; scored during training
    calibration: tuple[str, ...] = ()  # never trained on; `score` is fitted on these
    test: tuple[str, ...] = ()  # never trained on, and never scored by training
    augment: bool = False  # a row is retold most times that it is seen
    unanswerable_share: float = 0.0  # how often a row is damaged, so that it has no answer
    config: dict[str, Any] = field(default_factory=dict)  # for `AthenaConfig`
    encoder_config: dict[str, Any] = field(default_factory=dict)  # overrides the encoder's own, such as its dropout
    head_learning_rate: float = 4e-4
    freeze_word_embeddings: bool = True
    seed: int = 0
    arguments: dict[str, Any] = field(default_factory=dict)  # for `TrainingArguments`; `learning_rate` is the encoder's

    def __post_init__(self) -> None:
        if self.encoder and self.checkpoint:
            raise ValueError("Start from an encoder or from a checkpoint, not from both.")
        if not self.encoder and (self.config or self.encoder_config):
            raise ValueError("`config` and `encoder_config` shape a new model, so they need an `encoder`.")

    @property
    def retells(self) -> bool:
        """Whether a row changes from one epoch to the next. If not, it is encoded only once."""
        return self.augment or self.unanswerable_share > 0


def recipe_for_rows(
    source: str | PathLike,
    encoder: str | None = None,
    checkpoint: str | None = None,
    epochs: float | None = None,
    **columns: str | None,
) -> Recipe:
    """Settings for one file or data set: a gentle fine-tune of a checkpoint, or a longer run from an `encoder`."""
    return Recipe(
        name=Path(source).stem,
        train=(Ingredient(str(source), columns=columns),),
        encoder=encoder,
        checkpoint=checkpoint,
        held_out_share=0.1,
        head_learning_rate=4e-4 if encoder else 1e-4,
        arguments={"num_train_epochs": epochs or (10 if encoder else 3), "learning_rate": 5e-5 if encoder else 3e-5},
    )


def load_recipe(path: str | PathLike) -> Recipe:
    """`extends: other.yaml` starts from a recipe beside this one; its mappings are merged and the rest replaced."""
    settings = {**_read(Path(path), ()), "name": Path(path).stem}
    settings |= {name: [settings[name]] for name in _LISTS if isinstance(settings.get(name), str | dict)}
    try:
        train = tuple(Ingredient(**row) if isinstance(row, dict) else Ingredient(row) for row in settings.pop("train"))
        settings |= {name: tuple(value) for name, value in settings.items() if isinstance(value, list)}
        return Recipe(train=train, **settings)
    except KeyError:
        raise ValueError(f"{path} is not a recipe: it has no `train` list.") from None
    except TypeError as error:
        raise ValueError(f"{path} is not a recipe: {str(error).replace('.__init__()', '')}.") from None


def _read(path: Path, extended_by: tuple[Path, ...]) -> dict[str, Any]:
    if path.resolve() in extended_by:
        raise ValueError(f"{path} extends itself.")
    try:
        settings = yaml.load(path.read_bytes(), _Loader)
    except yaml.YAMLError as error:
        raise ValueError(f"{path} is not valid YAML: {error}") from None
    if not isinstance(settings, dict):
        raise ValueError(f"{path} is not a recipe: it must be a mapping of settings.")
    base = _read(path.parent / settings.pop("extends"), (*extended_by, path.resolve())) if "extends" in settings else {}
    return base | {k: base.get(k, {}) | v if isinstance(v, dict) else v for k, v in settings.items()}

"""The paper's benchmarks, their published figures, and what is recorded of one run on them."""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from modeling_athena.data import load_problems, wording
from modeling_athena.evaluation import Prediction, Tally, answers_match_loosely, memorisation, summarize

ROOT = Path(__file__).parents[1]
RECIPES = ROOT / "configuration" / "paper"
RESULTS = ROOT / "results"
FORMAT_VERSION = 1


@dataclass(frozen=True)
class Benchmark:
    name: str  # its folder under `paper/`
    title: str
    folds: int
    athena: tuple[float, float]  # as published, with a base and a large encoder
    others: dict[str, float] = field(default_factory=dict)  # as published

    def source(self, fold: int, part: str) -> str:
        return f"paper/{self.name}/fold{fold}/{part}" if self.folds > 1 else f"paper/{self.name}/{part}"


BENCHMARKS = {
    benchmark.name: benchmark
    for benchmark in (
        Benchmark("svamp", "SVAMP", 1, (45.6, 54.8), {"Transformer": 20.7, "GTS": 41.0, "DeductReasoner": 47.3}),
        Benchmark(
            "mawps",
            "MAWPS",
            5,
            (92.2, 93.0),
            {"Transformer": 85.6, "GTS": 88.5, "Graph2Tree": 88.7, "DeductReasoner": 92.0},
        ),
        Benchmark("asdiv-a", "ASDiv-A", 5, (86.4, 91.0), {"Transformer": 59.3, "GTS": 81.2, "Graph2Tree": 82.2}),
        Benchmark("svamp-1-n", "SVAMP one-to-many", 5, (52.5, 67.8)),
        Benchmark("math23k", "Math23k", 1, (84.4, 86.5), {"Transformer": 61.5, "DeductReasoner": 86.0}),
        Benchmark("umwp", "UnbiasedMWP", 1, (36.2, 42.0)),
        Benchmark("umwp-1-n", "UnbiasedMWP one-to-many", 5, (35.4, 48.4)),
    )
}
SOLVERS = {"ours": "our head", "article": "the article's head", "t5": "writes the equation"}
# Each has a recipe of this name.
EXPERIMENTS = {name: (name, "ours") for name in BENCHMARKS} | {
    "svamp-article": ("svamp", "article"),
    "svamp-t5": ("svamp", "t5"),
    "svamp-1-n-t5": ("svamp-1-n", "t5"),
}


@dataclass(frozen=True)
class Setting:
    """What tells one run from another."""

    experiment: str
    encoder: str
    epochs: float
    seed: int
    fold: int

    @property
    def benchmark(self) -> Benchmark:
        return BENCHMARKS[EXPERIMENTS[self.experiment][0]]

    @property
    def solver(self) -> str:
        return EXPERIMENTS[self.experiment][1]

    @property
    def name(self) -> str:
        return f"{self.experiment}_{Path(self.encoder).name}_epochs{self.epochs:g}_seed{self.seed}_fold{self.fold}"


def score(setting: Setting, predictions: Sequence[Prediction], data: Path) -> dict[str, Any]:
    """Counts only, since the problems are not ours to publish."""
    benchmark, fold = setting.benchmark, setting.fold
    trained = set(map(wording, load_problems(benchmark.source(fold, "train"), data)["text"]))
    tallies = {
        "loose": Tally.of(answers_match_loosely(p.answer, p.gold_answer) for p in predictions),
        "unseen": Tally.of(p.correct for p in predictions if wording(p.text) not in trained),
    }
    if benchmark.name.endswith("-1-n"):
        tallies["memorised"] = memorisation(predictions, load_problems(benchmark.source(fold, "org"), data))
    return asdict(summarize(predictions)) | {name: asdict(tally) for name, tally in tallies.items()}


def save_result(folder: Path, setting: Setting, record: dict[str, Any]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    draft = folder / f"{setting.name}.part"
    draft.write_text(json.dumps({"format_version": FORMAT_VERSION, "setting": asdict(setting)} | record) + "\n")
    draft.replace(draft.with_suffix(".json"))


def load_results(folder: Path) -> dict[Setting, dict[str, Any]]:
    records = {path: json.loads(path.read_bytes()) for path in sorted(folder.glob("*.json"))}
    if other := [path for path, record in records.items() if record.get("format_version") != FORMAT_VERSION]:
        raise ValueError(f"{other[0]} is not a result file of format version {FORMAT_VERSION}.")
    return {Setting(**record["setting"]): record for record in records.values()}

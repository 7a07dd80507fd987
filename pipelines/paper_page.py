"""The tables of docs/results.md, from the result files."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
from paper_experiments import BENCHMARKS, EXPERIMENTS, SOLVERS, Setting

from modeling_athena.evaluation import Tally

MARK = "<!-- pipelines/reproduce_paper.py writes everything below this line. -->"
OTHERS = ("Transformer", "GTS", "Graph2Tree", "DeductReasoner")

Records = Sequence[Mapping[str, Any]]  # one for each fold


def write_page(page: Path, results: Mapping[Setting, Mapping[str, Any]]) -> None:
    runs = defaultdict(list)
    for setting in sorted(results, key=lambda s: (list(EXPERIMENTS).index(s.experiment), s.encoder, s.epochs, s.seed)):
        runs[replace(setting, fold=0)].append(results[setting])
    sections = ["## Measured", *_measured(runs)] if runs else []
    if missing := [f"`{name}`" for name in EXPERIMENTS if all(setting.experiment != name for setting in runs)]:
        sections += ["## Not yet measured", ", ".join(missing) + "."]
    published = ((b.title, *b.athena, *(b.others.get(name, "-") for name in OTHERS)) for b in BENCHMARKS.values())
    sections += [
        "## Published",
        "Accuracy in percent, as published and not measured here. GTS and Graph2Tree are those with RoBERTa.",
        _table(("benchmark", "ATHENA base", "ATHENA large", *OTHERS), published),
    ]
    introduction = page.read_text(encoding="utf-8").partition(MARK)[0] if page.exists() else ""
    page.write_text(introduction + "\n\n".join([MARK, *sections]) + "\n", encoding="utf-8")


def _measured(runs: Mapping[Setting, Records]) -> list[str]:
    headline, details, curves = [], [], []
    for setting, records in runs.items():
        benchmark = setting.benchmark
        name = f"{benchmark.title}: {Path(setting.encoder).name}, {SOLVERS[setting.solver]}"
        accuracy = _pooled(record["accuracy"] for record in records)
        headline.append(
            (
                name,
                f"{accuracy.share:.1%}",
                "{:.1%} to {:.1%}".format(*accuracy.interval),
                f"{_pooled(record['loose'] for record in records).share:.1%}",
                f"{benchmark.athena['large' in setting.encoder]}%",
                f"{len(records)} of {benchmark.folds}",
                f"{setting.epochs:g}",
                setting.seed,
                _time([record["run"] for record in records]),
            )
        )
        pooled = (_pooled(r[key] for r in records if key in r) for key in ("unseen", "memorised", "expressible"))
        details.append((name, f"{setting.epochs:g}", *(tally if tally.total else "-" for tally in pooled)))
        history = records[0]["run"]["history"]
        curves.append((name, f"{setting.epochs:g}", _curve(history), _losses(history)))
    columns = "accuracy", "95% interval", "loose", "published ATHENA", "folds", "epochs", "seed", "training, a fold"
    return [
        _table(("run", *columns), headline),
        _table(("run", "epochs", "without repeats", "memorisation", "expressible"), details),
        "### Learning curves",
        "Of a run's first fold. Accuracy is on the usable development rows, and loss is averaged in up to four parts.",
        _table(("run", "epochs", "accuracy, by epoch", "training loss"), curves),
    ]


def _pooled(counts: Iterable[Mapping[str, int]]) -> Tally:
    counts = list(counts)
    return Tally(sum(count["right"] for count in counts), sum(count["total"] for count in counts))


def _time(runs: Records) -> str:
    minutes = sum(run["seconds"] for run in runs) / len(runs) / 60
    machines = sorted({f"{run['device']}, {run['precision']}, threads: {run['threads']}" for run in runs})
    return f"{'over ' * any(run['resumed'] for run in runs)}{minutes:.0f} min ({'; '.join(machines)})"


def _curve(history: Records) -> str:
    points = ((entry["epoch"], v) for entry in history for name, v in entry.items() if name.endswith("_accuracy"))
    return ", ".join(f"{round(epoch, 2):g}: {accuracy:.0%}" for epoch, accuracy in points) or "-"


def _losses(history: Records) -> str:
    losses = [entry["loss"] for entry in history if "loss" in entry]
    return ", ".join(f"{quarter.mean():.2f}" for quarter in np.array_split(losses, 4) if len(quarter)) or "-"


def _table(headers: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    return "\n".join(f"| {' | '.join(map(str, row))} |" for row in (headers, ["---"] * len(headers), *rows))

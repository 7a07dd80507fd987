"""A checkpoint's model card, written from its recipe and results."""

import random
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict
from typing import Any

from huggingface_hub import EvalResult, ModelCardData

from ..pipelines import CONFIDENT
from ..reading import MAX_DIGITS, MAX_QUANTITIES
from .report import Prediction, Tally, summarize

BINS = 10
FAILURES = 8
PUBLISHABLE = "corpus-dev"  # the benchmarks' problems are not ours to copy into a card
ORIGINS = {
    "mawps": "Koncel-Kedziorski et al. 2016, as in MWPToolkit (MIT; the data's own terms are not stated)",
    "gsm8k-train": "Cobbe et al. 2021 (MIT)",
    "gsm8k-steps": "the sub-questions of GSM8K's socratic version, filtered (MIT)",
    "corpus-train": "this project's model-written stories (Apache-2.0)",
    "generator": "this project's generator, with model-written wording (Apache-2.0)",
}


def collect_results(predictions: Mapping[str, Sequence[Prediction]]) -> dict[str, Any]:
    """What a card needs of each source's predictions, as plain JSON."""
    results = {}
    for source, predicted in predictions.items():
        bins = [[p for p in predicted if min(int(p.score * BINS), BINS - 1) == i] for i in range(BINS)]
        wrong = [p for p in predicted if p.answerable and not p.correct] if source == PUBLISHABLE else []
        results[source] = asdict(summarize(predicted)) | {
            "reliability": [
                {"score": round(sum(p.score for p in held) / len(held), 4), **asdict(Tally.of(p.correct for p in held))}
                for held in bins
                if held
            ],
            "failures": [asdict(p) for p in random.Random(0).sample(wrong, min(len(wrong), FAILURES))],
        }
    return results


def write_card(record: Mapping[str, Any], command: str, plot: str | None = None) -> str:
    """`record` holds the `recipe`, the training `run` and the `results`. `plot` is the path of an image."""
    recipe, run, results = record["recipe"], record["run"], record["results"]

    def role(source: str) -> str:
        roles = [name for name in ("development", "calibration", "test") if source in recipe[name]]
        return " and ".join(roles)

    def confident(result: Mapping[str, Any]) -> str:
        sure = Tally(**result["confident"])
        return f"{sure.share:.1%} right, covering {sure.total / result['accuracy']['total']:.1%}" if sure.total else "-"

    seen = round(run["rows_per_epoch"] * run["epochs"], -3)
    timed = "The run was resumed, and took over" if run["resumed"] else "That took"
    copies = {ingredient["source"]: ingredient["copies"] for ingredient in recipe["train"]}
    sections = [
        f"---\n{_metadata(recipe, results).to_yaml()}\n---",
        f"# {recipe['name']}",
        f"ATHENA (Kim et al., EMNLP 2023) on `{recipe['encoder']}`. It reads an English primary-school word problem "
        "and gives one arithmetic expression, its exact value, and the probability that the value is right.",
        "```python\nimport modeling_athena\nfrom transformers import pipeline\n\n"
        'solve = pipeline("math-word-problem")\n'
        'solve("A shelf has 6 rows of 12 tins. 15 are sold. How many are left?")\n```',
        "## Results",
        f"Measured through the pipeline on the original prose, by `{command}`, which also wrote this card. One seed. "
        "A refused problem counts as wrong. No set below was trained on, and no choice was made on a test set.",
        _table(
            ("problems", "used for", "accuracy", f"answers with `score` ≥ {CONFIDENT}"),
            ((f"`{name}`", role(name), Tally(**r["accuracy"]), confident(r)) for name, r in results.items()),
        ),
        *(
            f"Of the unanswerable problems in `{name}`, {Tally(**r['fooled'])} get a score of {CONFIDENT} or more."
            for name, r in results.items()
            if r["fooled"]["total"]
        ),
        *([f"![Share of right answers against score]({plot})"] if plot else []),
        "### By number of steps",
        _breakdown(results, "by_steps", "steps"),
    ]
    if PUBLISHABLE in results:
        sections += [
            "### By kind",
            f"`{PUBLISHABLE}` is model-written and model-labelled, like the corpus that was trained on.",
            _breakdown({PUBLISHABLE: results[PUBLISHABLE]}, "by_kind", "kind"),
            "### Failures",
            f"Drawn at random from the wrong answers on `{PUBLISHABLE}`.",
            _table(
                ("problem", "right", "given", "score"),
                (
                    (_text(p["text"]), f"`{p['gold_equation']}`", f"`{p['expression']}`", f"{p['score']:.2f}")
                    for p in results[PUBLISHABLE]["failures"]
                ),
            ),
        ]
    sections += [
        "## Training",
        f"Recipe: `configuration/{recipe['name']}.yaml`. It saw about {seen:,.0f} problems, {run['epochs']} times the "
        f"mixture below, on {run['device']} in {run['precision']}, with a thread count of {run['threads']}. "
        f"{timed} {run['seconds'] / 60:.0f} minutes.",
        _table(
            ("source", "origin and licence", "rows", "copies", "dropped as held out"),
            (
                (
                    f"`{s['source']}`",
                    ORIGINS.get(s["source"], ""),
                    f"{s['used']:,}",
                    copies[s["source"]],
                    s["overlapping"],
                )
                for s in run["sources"]
            ),
        ),
        "A row is dropped when it matches a development or test problem once numbers are masked. Near copies in other "
        "words are not caught, and MAWPS shares sources with ASDiv-A. ASDiv-A (Miao et al. 2020) is licensed for "
        "non-commercial use only, so neither the weights nor the calibration were fitted to it.",
        "## Limits",
        "- It is often wrong, and more so with each step. Check any answer that matters; `score` says which to check "
        "first. The score was fitted on the calibration sets above, and is less reliable on problems unlike them.\n"
        "- English only. One question with one numeric answer: no algebra, no names or yes/no as answers, and no "
        "arithmetic on dates or clock times.\n"
        "- The model sees what kind of value a number has and which numbers are larger, but not its digits.\n"
        f"- At most {MAX_QUANTITIES} quantities, {MAX_DIGITS} digits in a number, and the encoder's token limit.",
    ]
    return "\n\n".join(sections) + "\n"


def _metadata(recipe: Mapping[str, Any], results: Mapping[str, Any]) -> ModelCardData:
    return ModelCardData(
        language="en",
        license="apache-2.0",
        library_name="transformers",
        base_model=recipe["encoder"],
        tags=["math-word-problem", "athena"],
        model_name=recipe["name"],
        eval_results=[
            EvalResult("math-word-problem", name, name, "accuracy", round(Tally(**result["accuracy"]).share, 4))
            for name, result in results.items()
        ],
    )


def _breakdown(results: Mapping[str, Any], key: str, heading: str) -> str:
    groups = sorted({group for result in results.values() for group in result[key]})
    rows = ((g, *(Tally(**r[key][g]) if g in r[key] else "-" for r in results.values())) for g in groups)
    return _table((heading, *(f"`{name}`" for name in results)), rows)


def _table(headers: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    return "\n".join(f"| {' | '.join(map(str, row))} |" for row in (headers, ["---"] * len(headers), *rows))


def _text(text: str) -> str:
    return "".join(f"\\{c}" if c in "\\`*_[]<>|$" else c for c in " ".join(text.split()))

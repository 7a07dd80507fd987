"""The card of a pushed checkpoint. Our part stands between two comments, and what its owner wrote is kept."""

import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from huggingface_hub import EvalResult, ModelCard, ModelCardData

from .configuration import TASK

START, END = "<!-- Written at each push, down to the next comment. -->", "<!-- Text below this comment is kept. -->"
TEMPLATE = """\
ATHENA (Kim et al., EMNLP 2023){encoder}. It reads a math word problem and gives one arithmetic expression, its exact
value, and a score for how likely that value is right.

## Use

This needs only `torch` and `transformers`. With `modeling_athena` imported, leave out `trust_remote_code`.

```python
from transformers import pipeline

solve = pipeline("{task}", model="{repo_id}", trust_remote_code=True)
result = solve("A shelf has 6 rows of 12 tins. 15 are sold. How many are left?")
print(result["expression"], result["answer"], result["score"])
```

## Results

{results}

## Limits

It is often wrong, and more so with each step: check any answer that matters. It takes one question with one numeric
answer, without algebra. A problem that it cannot take gets an `error` in its result."""


def update_card(
    card: ModelCard | None, repo_id: str, config: Any, results: Mapping[str, float], tags: Iterable[str] = ()
) -> ModelCard:
    """`card`, or a new one, with our metadata, results and usage example. A licence is its owner's to choose."""
    name = repo_id.rpartition("/")[2]
    data: Any = card.data if card else ModelCardData()
    text = card.text if card else f"# {name}"
    encoder = config.encoder_config.name_or_path
    on_hub = re.fullmatch(r"\w[\w.-]*/[\w.-]+", encoder) and not Path(encoder).exists()
    data.base_model = data.base_model or (encoder if on_hub else None)
    data.library_name = data.library_name or "transformers"
    data.tags = list(dict.fromkeys([*(data.tags or []), TASK, "athena", *tags]))
    data.model_name = name
    kept = [result for result in data.eval_results or [] if result.dataset_name not in results]
    measured = [
        EvalResult(TASK, re.sub(r"[^\w./-]+", "-", problems).strip("-"), problems, "accuracy", round(accuracy, 4))
        for problems, accuracy in results.items()
    ]
    data.eval_results = kept + measured or None
    ours = TEMPLATE.format(
        encoder=f" on `{encoder}`" if on_hub else "", task=TASK, repo_id=repo_id, results=_table(results)
    )
    before, _, rest = text.partition(START)
    parts = f"---\n{data.to_yaml()}\n---", before.strip(), START, ours, END, rest.partition(END)[2].strip()
    return ModelCard("\n\n".join(filter(None, parts)) + "\n")


def _table(results: Mapping[str, float]) -> str:
    if not results:
        return "None were measured."
    names = (re.sub(r"[\\`*_\[\]<>|$&]", r"\\\g<0>", " ".join(name.split())) for name in results)
    rows = (f"| {name} | {accuracy:.1%} |" for name, accuracy in zip(names, results.values(), strict=True))
    return "\n".join(["| problems | right answers |", "|---|--:|", *rows])

"""The corpus of model-written stories: one JSONL file for each batch, and one story with its questions on each line."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ..equations import UNANSWERABLE

CORPUS_FOLDER = Path(__file__).parent / "corpus"
# Whole batches are held out, so that their settings and voices are new to the model.
HELD_OUT = {
    "dev": "australian-outdoors bake-sale charity-drive household-bills mixed-review office-life pocket-money",
    "calibration": "assorted-errands assorted-exercises assorted-homework assorted-neighbours assorted-projects "
    "assorted-weekends assorted-worksheets",
}
SPLITS = ("train", *HELD_OUT)


def read_corpus(split: str = "train") -> Iterator[dict[str, Any]]:
    """One row for each question of the batches in one of the `SPLITS`."""
    if split not in SPLITS:
        raise ValueError(f"The corpus has no split {split!r}, only {', '.join(SPLITS)}.")
    splits = {batch: name for name, batches in HELD_OUT.items() for batch in batches.split()}
    for path in sorted(CORPUS_FOLDER.glob("*.jsonl")):
        if splits.get(path.stem, "train") != split:
            continue
        for line in path.read_bytes().splitlines():
            story = json.loads(line)
            for row in story["questions"]:
                frame = row["question"] if "{story}" in row["question"] else "{story} " + row["question"]
                yield {
                    "text": frame.replace("{story}", story["story"]),
                    "equation": row["equation"] or UNANSWERABLE,
                    "answer": row["answer"],
                    "kind": row["kind"],
                }

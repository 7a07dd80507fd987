"""The corpus of model-written stories: one JSONL file for each batch, and one story with its questions on each line."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ..equations import UNANSWERABLE

CORPUS_FOLDER = Path(__file__).parent / "corpus"
# Whole batches are held out, so that their settings and voices are new to the model.
HELD_OUT = (
    "australian-outdoors",
    "bake-sale",
    "charity-drive",
    "household-bills",
    "mixed-review",
    "office-life",
    "pocket-money",
)


def read_corpus(held_out: bool = False) -> Iterator[dict[str, Any]]:
    """One row for each question of the training batches, or of the held-out ones."""
    for path in sorted(CORPUS_FOLDER.glob("*.jsonl")):
        if (path.stem in HELD_OUT) != held_out:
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

"""The share of each source that becomes training rows for the bundled checkpoint's operations and constants.

python pipelines/count_usable_rows.py --data FOLDER [SOURCE ...]
"""

from pathlib import Path
from typing import Annotated

import typer

from modeling_athena import DEFAULT_CHECKPOINT, AthenaProcessor
from modeling_athena.data import load_problems
from modeling_athena.training import encode_dataset

SOURCES = ["mawps", "asdiv-a", "svamp", "gsm8k-train", "gsm8k-steps"]
PAPER = ["mawps/fold0", "asdiv-a/fold0", "svamp", "svamp-1-n/fold0", "umwp", "umwp-1-n/fold0", "math23k"]


def main(
    data: Annotated[Path, typer.Option(envvar="ATHENA_DATA")],
    sources: Annotated[list[str] | None, typer.Argument()] = None,
) -> None:
    processor = AthenaProcessor.from_pretrained(DEFAULT_CHECKPOINT)
    processor.scripts = None  # whether an equation is usable does not depend on the language
    print("| source | rows | usable |\n|---|--:|--:|")
    for source in sources or [*SOURCES, *(f"paper/{name}/train" for name in PAPER)]:
        rows = load_problems(source, data)
        usable = encode_dataset(rows, processor, lambda skipped: None)
        print(f"| `{source}` | {len(rows):,} | {len(usable) / len(rows):.1%} |", flush=True)


if __name__ == "__main__":
    typer.run(main)

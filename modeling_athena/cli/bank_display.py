"""What `solve --file` and `check` print."""

import json
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING

from rich import progress
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from ..pipelines import CONFIDENT
from .display import console, errors, percent, some_of

if TYPE_CHECKING:
    from ..banks import BankReport

SECONDS_BETWEEN_LINES = 30
SECONDS_BETWEEN_UPDATES = 0.2  # rows finish in bursts, and the speed within one would give the wrong time left
MAX_UNSURE = 10  # unsure rows only fill the list up to this length
MEANINGS = {
    "agrees": ("green", "the key is our answer"),
    "disagrees": ("red", "we are confident of another answer: check these first"),
    "unsure": ("yellow", "our answer differs, but may well be the wrong one"),
    "error": ("magenta", "the problem or its key cannot be read"),
}


@contextmanager
def progress_bar() -> Iterator[Callable[[int, int], None]]:
    """Where the errors do not go to a terminal, a line now and then instead."""
    columns = [progress.TextColumn("{task.description}"), progress.BarColumn(), progress.MofNCompleteColumn()]
    bar = progress.Progress(
        *columns, progress.TimeRemainingColumn(), console=errors, transient=True, disable=not errors.is_terminal
    )
    task = bar.add_task("Reading", total=None)
    last_line = last_update = time.monotonic()

    def update(done: int, total: int) -> None:
        nonlocal last_line, last_update
        if done in (0, total) or time.monotonic() - last_update > SECONDS_BETWEEN_UPDATES:
            last_update = time.monotonic()
            bar.update(task, description="Solving", completed=done, total=total)
        if bar.disable and time.monotonic() - last_line > SECONDS_BETWEEN_LINES:
            last_line = time.monotonic()
            errors.print(f"{done:,} of {total:,} rows")

    with bar:
        yield update


def _brief(text: str, limit: int) -> str:
    """On one line, and without the control characters that a terminal would obey."""
    line = " ".join("".join(c if c.isprintable() else " " for c in text[: 2 * limit]).split())
    return line if len(line) <= limit else line[: limit - 3] + "..."


def show_report(report: "BankReport", output: Path | None, as_json: bool) -> None:
    if as_json:
        print(json.dumps(asdict(report)))
        return
    _show_suspects(report)
    failed = report.verdicts.get("error", report.rows - report.solved)
    for error in dict.fromkeys(finding.error for finding in report.errors):
        rows = [finding.row for finding in report.errors if finding.error == error]
        console.print(f"{'Rows' if rows[1:] else 'Row'} {some_of(rows)}: {error}", soft_wrap=True)
    if failed > len(report.errors):
        console.print(f"{failed - len(report.errors):,} more rows have an error.")
    if report.left_out:
        console.print(f"Left out as units, totals or a repeated header: row {some_of(report.left_out)}.")
    if report.errors or report.left_out:
        console.print()
    if report.verdicts:
        grid = Table.grid(padding=(0, 2))
        grid.add_column(justify="right")
        for verdict, count in report.verdicts.items():
            colour, meaning = MEANINGS[verdict]
            grid.add_row(f"{count:,}", verdict, meaning, style=colour if count else "dim")
        console.print(grid)
    else:
        console.print(f"Solved {report.solved:,} of {report.rows:,}; {report.confident:,} score {CONFIDENT} or more.")
    if output:
        console.print(f"Saved to {output}.", soft_wrap=True)


def _show_suspects(report: "BankReport") -> None:
    shown = report.suspects[: max(report.verdicts.get("disagrees", 0), MAX_UNSURE)]
    if not shown:
        return
    differing = report.verdicts["disagrees"] + report.verdicts["unsure"]
    console.print(f"Keys that differ from our answer, most suspicious first ({len(shown)} of {differing:,}):\n")
    for finding in shown:
        verdict = (f"{finding.verdict} ({percent(finding.score or 0)})", MEANINGS[finding.verdict or ""][0])
        difference = f"key {_brief(finding.key or '', 30)}, ours {finding.equation}"
        console.print(Text.assemble((f"Row {finding.row}", "bold"), "  ", verdict, "  ", difference))
        console.print(Padding(Text(_brief(finding.text, 220), "dim"), (0, 0, 0, 4), expand=False))
    console.print()

"""What `athena train` prints."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from rich import progress
from transformers import TrainerCallback, TrainerControl, TrainerState, TrainingArguments

from ..training import Run, SourceReport
from .display import MAX_LISTED_ROWS, console, new_table, some_of


def show_sources(reports: Sequence[SourceReport]) -> None:
    table = new_table("Source", "Rows", "Usable", "Held out", "Trained on")
    for report in reports:
        usable = f"{report.usable:,} ({report.usable / max(report.rows, 1):.1%})"
        table.add_row(report.source, f"{report.rows:,}", usable, f"{report.overlapping:,}", f"{report.used:,}")
    console.print(table)
    for report in reports:
        by_reason = defaultdict(list)
        for skipped in report.skipped:
            by_reason[skipped.reason].append(report.row_numbers[skipped.row])
        groups = sorted(by_reason.items(), key=lambda group: -len(group[1]))
        for reason, rows in groups[:MAX_LISTED_ROWS]:
            which = f"{len(rows):,} rows ({some_of(rows)}) are" if rows[1:] else f"row {rows[0]} is"
            console.print(f"{report.source}, {which} not used: {reason}", soft_wrap=True)
        if unlisted := sum(len(rows) for _, rows in groups[MAX_LISTED_ROWS:]):
            console.print(f"{report.source}: {unlisted:,} more are not used, for other reasons.", soft_wrap=True)


def show_run(run: Run, output: Path) -> None:
    if run.held_out_rows:
        change = f"{run.accuracy_before:.1%} before, {run.accuracy_after:.1%} after"
        problems = "problems" if run.held_out_rows > 1 else "problem"
        console.print(f"Accuracy on {run.held_out_rows:,} held-out {problems}: {change}.")
    elif not any("eval" in name for entry in run.history for name in entry):
        console.print("No problems were held out, so accuracy was not measured.")
    console.print(f"Saved to {output}. Use it with --model.", soft_wrap=True)


class TrainingProgress(TrainerCallback):
    """A bar with the time left. Where the output is not a terminal, a line for each logged loss instead."""

    def __init__(self) -> None:
        self.bar = progress.Progress(
            progress.TextColumn("{task.description}", markup=False),
            progress.BarColumn(),
            progress.MofNCompleteColumn(),
            progress.TimeRemainingColumn(),
            progress.TextColumn("left"),
            console=console,
            speed_estimate_period=600,
        )
        self.task = self.bar.add_task("Preparing", total=None, start=False)

    def __enter__(self) -> "TrainingProgress":
        if console.is_terminal:
            self.bar.start()
        return self

    def __exit__(self, *exception: object) -> None:
        self.bar.stop()

    def on_train_begin(self, args: TrainingArguments, state: TrainerState, control: TrainerControl, **_: Any) -> None:
        self.bar.reset(self.task, total=state.max_steps, completed=state.global_step, description="Training")

    def on_step_end(self, args: TrainingArguments, state: TrainerState, control: TrainerControl, **_: Any) -> None:
        self.bar.update(self.task, completed=state.global_step)

    def on_log(self, args: TrainingArguments, state: TrainerState, control: TrainerControl, **kwargs: Any) -> None:
        logs, step = kwargs["logs"], f"step {state.global_step:,} of {state.max_steps:,}"
        if not state.is_world_process_zero:
            return
        for name, value in logs.items():
            if name.endswith("_accuracy"):
                source = name.removeprefix("eval_").removesuffix("_accuracy")
                console.print(f"{step}: {value:.1%} right on the usable rows of {source}", soft_wrap=True)
        if "loss" in logs:
            self.bar.update(self.task, description=f"Training, loss {logs['loss']:.2f}")
            if not console.is_terminal:
                minutes = (self.bar.tasks[0].time_remaining or 0) / 60
                console.print(f"{step}: loss {logs['loss']:.2f}, {minutes:.1f} minutes left")

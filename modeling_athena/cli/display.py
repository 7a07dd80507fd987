"""What the commands print. Markup is off, so that users' text stays text."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from fractions import Fraction
from pathlib import Path
from typing import TYPE_CHECKING, Any

from rich import box, progress
from rich.console import Console
from rich.table import Table
from rich.text import Text
from transformers import TrainerCallback, TrainerControl, TrainerState, TrainingArguments

from ..expressions import format_number
from ..pipelines import CONFIDENT

if TYPE_CHECKING:
    from ..evaluation import Report
    from ..training import Run, SourceReport

MAX_LISTED_ROWS = 20

console = Console(markup=False, highlight=False, emoji=False)
errors = Console(markup=False, highlight=False, emoji=False, stderr=True)


def show_error(message: str) -> None:
    errors.print(Text.assemble(("Error: ", "bold red"), message), soft_wrap=True)


def some_of(numbers: Sequence[int]) -> str:
    return ", ".join(map(str, numbers[:MAX_LISTED_ROWS])) + ", ..." * (len(numbers) > MAX_LISTED_ROWS)


def _number(exact: str) -> str:
    written = format_number(Fraction(exact))
    return f"{written} (about {float(Fraction(exact)):.6g})" if "/" in written else written


def percent(score: float) -> str:
    return f"{min(math.floor(score * 100), 99)}%"  # rounded down: never surer than the model is


def show_result(result: Mapping[str, Any], with_alternatives: bool) -> None:
    sure = result["score"] >= CONFIDENT
    grid = Table.grid(padding=(0, 2))
    grid.add_column(style="dim")
    grid.add_column(overflow="fold")
    grid.add_row("Expression", result["expression"])
    for i, step in enumerate(result["steps"]):
        grid.add_row("" if i else "Steps", f"{step['expression']} = {step['value']}")
    grid.add_row("Answer", Text(_number(result["exact"]), "bold"))
    doubt = "" if sure else "  Unsure: check this answer, and that the problem gives all that it needs."
    grid.add_row("Confidence", Text(percent(result["score"]) + doubt, "green" if sure else "yellow"))
    for i, other in enumerate(result["alternatives"][1:] if with_alternatives or not sure else []):
        line = f"{other['expression']} = {_number(other['exact'])}  ({percent(other['score'])})"
        grid.add_row("" if i else "Alternatives", line)
    console.print(grid)


def _table(*headers: str) -> Table:
    table = Table(box=box.SIMPLE_HEAD)
    for i, header in enumerate(headers):
        table.add_column(header, justify="right" if i else "left", overflow="fold")
    return table


def show_reports(reports: Mapping[str, "Report"], details: bool) -> None:
    table = _table("Problems", "Accuracy", f"With score >= {CONFIDENT}", "Refused")
    for source, report in reports.items():
        table.add_row(source, str(report.accuracy), str(report.confident), str(report.refused))
        if details:
            for name, tally in {**report.by_kind, **{f"steps: {n}": t for n, t in report.by_steps.items()}}.items():
                table.add_row(f"  {name}", str(tally), style="dim")
    console.print(table)
    for source, report in reports.items():
        if report.fooled.total:
            console.print(f"{source}: unanswerable problems with score >= {CONFIDENT}: {report.fooled}")


def show_sources(reports: Sequence["SourceReport"]) -> None:
    table = _table("Source", "Rows", "Usable", "Held out", "Trained on")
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


def show_run(run: "Run", output: Path) -> None:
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

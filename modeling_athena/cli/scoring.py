"""The commands for comparing solvers."""

import json
from collections.abc import Mapping
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from ..checkpoints import load_solver
from ..pipelines import CONFIDENT
from .commands import AsJson, Column, DataFolder, DecimalMark, Encoding, Model, Precision, Sheet, plain_errors
from .display import console, errors, new_table

if TYPE_CHECKING:
    from ..evaluation import Report, Tally


def evaluate(
    sources: Annotated[list[str] | None, Argument(help="Benchmarks or files. asdiv-a and svamp by default.")] = None,
    data: DataFolder = None,
    model: Model = None,
    precision: Precision = "auto",
    predictions: Annotated[Path | None, Option(help="Score this file of another system's answers instead.")] = None,
    output: Annotated[Path | None, Option(help="Write each problem's prediction to a .csv, .xlsx or .jsonl.")] = None,
    siblings: Annotated[str | None, Option(help="A one-to-many test's siblings, to measure memorisation.")] = None,
    details: Annotated[bool, Option("--details", help="By kind, number of steps and irrelevant numbers.")] = False,
    as_json: AsJson = False,
    text_column: Column = None,
    equation_column: Column = None,
    answer_column: Column = None,
    prediction_column: Column = None,
    sheet: Sheet = None,
    encoding: Encoding = None,
    decimal: DecimalMark = None,
) -> None:
    """Measure the answer accuracy of a checkpoint, or of any system's answers. A refused problem counts as wrong."""
    from ..data import load_problems
    from ..data.writing import check_output
    from ..evaluation import memorisation, predict, read_predictions, summarize, write_predictions

    if predictions and (model or not sources):
        raise typer.BadParameter("--predictions needs the problems that it answers, such as svamp, and no --model.")
    if predictions and predictions.suffix.lower() == ".txt" and sources and sources[1:]:
        raise typer.BadParameter("a .txt file of answers is for one source.")
    names = sources or ["asdiv-a", "svamp"]
    columns = {"text": text_column, "equation": equation_column, "answer": answer_column}
    columns |= {"sheet": sheet, "encoding": encoding, "decimal": decimal}
    with plain_errors():
        if output:
            for read in filter(None, (*names, predictions, siblings)):
                check_output(output, Path(str(read)))
        problems = {source: load_problems(source, data, **columns) for source in names}
        copies = load_problems(siblings, data) if siblings else None
        if predictions:
            solver = read_predictions(
                predictions, prediction_column, decimal, text=text_column, sheet=sheet, encoding=encoding
            )
        else:
            solver = load_solver(model, precision)
        with errors.status("Solving"):
            predicted = {source: predict(solver, rows) for source, rows in problems.items()}
        if output:
            write_predictions(output, predicted)
        memorised = {source: memorisation(own, copies) for source, own in predicted.items()} if copies else {}
    reports = {source: summarize(own) for source, own in predicted.items()}
    if not as_json:
        _show_reports(reports, memorised, details)
        return
    records = {source: asdict(report) | {"interval": report.accuracy.interval} for source, report in reports.items()}
    for source, tally in memorised.items():
        records[source]["memorised"] = asdict(tally)
    print(json.dumps(records))


def _show_reports(reports: Mapping[str, "Report"], memorised: Mapping[str, "Tally"], details: bool) -> None:
    table = new_table("Problems", "Accuracy", f"With score >= {CONFIDENT}", "Refused")
    for source, report in reports.items():
        interval = "95% interval {:.1%} to {:.1%}".format(*report.accuracy.interval)
        table.add_row(source, f"{report.accuracy}\n{interval}", str(report.confident), str(report.refused))
        if details:
            steps = {f"steps: {name}": tally for name, tally in report.by_steps.items()}
            spare = {f"{name} irrelevant numbers": tally for name, tally in report.by_irrelevant_numbers.items()}
            for name, tally in (report.by_kind | steps | spare).items():
                table.add_row(f"  {name}", str(tally), style="dim")
    console.print(table)
    for source, report in reports.items():
        if report.fooled.total:
            console.print(f"{source}: unanswerable problems with score >= {CONFIDENT}: {report.fooled}")
        if source in memorised:
            console.print(f"{source}: wrong answers that repeat the training question's equation: {memorised[source]}")


def one_to_many(
    source: Annotated[str, Argument(help="A benchmark, a file of problems, or hub:owner/name.")],
    output: Annotated[Path, Option(help="A new folder, for train.jsonl, test.jsonl, dev.jsonl and siblings.jsonl.")],
    data: DataFolder = None,
    seed: Annotated[int, Option(help="Picks each story's training question.")] = 0,
    text_column: Column = None,
    equation_column: Column = None,
    answer_column: Column = None,
    sheet: Sheet = None,
    encoding: Encoding = None,
    decimal: DecimalMark = None,
) -> None:
    """Split problems so that one question about each story is trained on, and its others are the test."""
    from ..data import load_problems
    from ..evaluation import split_one_to_many

    columns = {"text": text_column, "equation": equation_column, "answer": answer_column}
    columns |= {"sheet": sheet, "encoding": encoding, "decimal": decimal}
    with plain_errors():
        split = split_one_to_many(load_problems(source, data, **columns), seed)
        split.save(output)
    counts = f"{len(split.train):,} training, {len(split.test):,} test and {len(split.dev):,} development problems"
    console.print(f"Wrote {counts} to {output}.", soft_wrap=True)

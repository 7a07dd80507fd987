"""Each command parses its arguments, makes a library call and prints. One problem loads no training or data library."""

import gc
import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import Annotated, Any, Literal

import transformers
import typer
from typer import Argument, Option

from ..checkpoints import load_solver
from ..sharing import push_checkpoint
from . import bank_display, display

app = typer.Typer(
    help="ATHENA solves math word problems.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)

FILE_KINDS = "a CSV, TSV, XLSX, JSON, JSONL, Parquet or text file"

Model = Annotated[str | None, Option(help="A checkpoint's folder or Hub id. The bundled one by default.")]
Precision = Annotated[
    Literal["auto", "fp32", "bf16", "int8"], Option(help="The encoder's. auto is the fastest that this machine has.")
]
DataFolder = Annotated[Path | None, Option(envvar="ATHENA_DATA", help="The folder that holds the benchmarks.")]
Column = Annotated[str | None, Option(help="The column's name, if it is not a usual one.")]
Sheet = Annotated[str | None, Option(help="The workbook's sheet, if several hold problems.")]
Encoding = Annotated[str | None, Option(help="A text file's code page, such as cp1250, if it is not Windows-1252.")]
DecimalMark = Annotated[Literal["point", "comma"] | None, Option(help="The answers' decimal mark, if it is unclear.")]
Output = Annotated[Path | None, Option(help="The .csv, .xlsx or .jsonl file to write: your columns, then ours.")]
AsJson = Annotated[bool, Option("--json", help="Print JSON.")]


@contextmanager
def plain_errors() -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError) as error:
        display.show_error(str(error))
        raise typer.Exit(2) from None


def _solver_on_demand(model: str | None, precision: str) -> Callable[[Any], Any]:
    """A bad file is refused before any weights are read."""
    load = cache(partial(load_solver, model, precision))
    return lambda texts: load()(texts)


@app.command(context_settings={"ignore_unknown_options": True})  # a problem may begin with a minus sign
def solve(
    text: Annotated[
        list[str] | None, Argument(help="The problem. Put it in single quotes, so that the shell keeps any $.")
    ] = None,
    file: Annotated[Path | None, Option(help=f"Solve every problem of {FILE_KINDS}.")] = None,
    output: Output = None,
    model: Model = None,
    precision: Precision = "auto",
    top_k: Annotated[int | None, Option(min=1, help="Also list this many best answers.")] = None,
    as_json: AsJson = False,
    text_column: Column = None,
    sheet: Sheet = None,
    encoding: Encoding = None,
) -> None:
    """Solve one problem, or a file of them. The exit status is 1 if the one problem cannot be taken."""
    if unknown := [word for word in text or [] if word.startswith("--") and " " not in word]:
        raise typer.BadParameter(f"there is no option {unknown[0]}")
    if file and output and not (text or top_k):
        from ..banks import solve_bank

        with plain_errors(), bank_display.progress_bar() as progress:
            solver = _solver_on_demand(model, precision)
            report = solve_bank(
                file, output, solver, text=text_column, sheet=sheet, encoding=encoding, on_progress=progress
            )
        bank_display.show_report(report, output, as_json)
        return
    if not text or file or output or text_column or sheet or encoding:
        raise typer.BadParameter("give either a problem, or --file and --output. --top-k is for one problem.")
    with plain_errors():
        result = load_solver(model, precision)(" ".join(text), top_k=top_k if as_json else top_k or 3)
    if as_json:
        print(json.dumps(result))
    elif result["error"]:
        display.show_error(result["error"])
    else:
        display.show_result(result, with_alternatives=top_k is not None)
    raise typer.Exit(1 if result["error"] else 0)


@app.command()
def check(
    file: Annotated[
        Path, Argument(help="Problems and their answers, in a CSV, TSV, XLSX, JSON, JSONL or Parquet file.")
    ],
    output: Output = None,
    model: Model = None,
    precision: Precision = "auto",
    as_json: AsJson = False,
    text_column: Column = None,
    answer_column: Column = None,
    sheet: Sheet = None,
    encoding: Encoding = None,
    decimal: DecimalMark = None,
) -> None:
    """Check a file's answer key, and list the most suspicious rows."""
    from ..banks import check_bank

    reading = {"text": text_column, "answer": answer_column, "sheet": sheet, "encoding": encoding, "decimal": decimal}
    with plain_errors(), bank_display.progress_bar() as progress:
        report = check_bank(file, output, _solver_on_demand(model, precision), **reading, on_progress=progress)
    bank_display.show_report(report, output, as_json)


@app.command()
def train(
    source: Annotated[
        str, Argument(help="A YAML recipe, a file of problems with answers or equations, or hub:owner/name.")
    ],
    output: Annotated[Path | None, Option(help="The checkpoint's folder. runs/NAME by default.")] = None,
    data: DataFolder = None,
    model: Model = None,
    encoder: Annotated[str | None, Option(help="Start from this encoder and a new head, not a checkpoint.")] = None,
    epochs: Annotated[float | None, Option(min=0.001, help="Passes over the rows.")] = None,
    text_column: Column = None,
    equation_column: Column = None,
    answer_column: Column = None,
    sheet: Sheet = None,
    encoding: Encoding = None,
    decimal: DecimalMark = None,
) -> None:
    """Train from a recipe, or fine-tune on your own problems. Run it again to resume."""
    from .. import training
    from . import training_display

    columns = {"text": text_column, "equation": equation_column, "answer": answer_column}
    columns |= {"sheet": sheet, "encoding": encoding, "decimal": decimal}
    with plain_errors():
        if Path(source).suffix.lower() not in (".yaml", ".yml"):
            recipe = training.recipe_for_rows(source, encoder, model, epochs, **columns)
        elif any(columns.values()):
            raise ValueError("A recipe names its columns itself, under `columns` in each source.")
        else:
            recipe = training.load_recipe(source)
            arguments = recipe.arguments | ({"num_train_epochs": epochs, "max_steps": -1} if epochs else {})
            start = {"encoder": encoder or recipe.encoder, "checkpoint": model or recipe.checkpoint}
            recipe = replace(recipe, arguments=arguments, **start)  # type: ignore[arg-type]
        output = output or Path("runs", recipe.name)
        with training_display.TrainingProgress() as progress:
            run = training.train(recipe, output, data, progress, training_display.show_sources)
    training_display.show_run(run, output)


@app.command()
def push(
    folder: Annotated[Path, Argument(help="A checkpoint's folder, such as one that `athena train` wrote.")],
    repository: Annotated[str, Argument(help="The Hub id, owner/name. The repository is made if it is new.")],
    private: Annotated[bool, Option("--private", help="Make a new repository private.")] = False,
) -> None:
    """Upload a checkpoint to the Hugging Face Hub, with its code and a model card."""
    with plain_errors(), display.errors.status("Measuring and uploading"):
        commit = push_checkpoint(folder, repository, private=private or None)
    display.console.print(f"Pushed: {commit}", soft_wrap=True)


def main() -> None:
    gc.freeze()  # or every collection, and the last one at exit, walks all of torch and transformers
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    app(prog_name="athena")

"""Each command parses its arguments, makes a library call and prints. `solve` loads no training or data library."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, replace
from pathlib import Path
from typing import Annotated, Any

import transformers
import typer
from safetensors import SafetensorError
from typer import Argument, Option

from .. import DEFAULT_CHECKPOINT
from ..configuration import TASK, AthenaConfig
from . import display

app = typer.Typer(
    help="ATHENA solves math word problems.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)

Model = Annotated[str | None, Option(help="A checkpoint's folder or Hub id. The bundled one by default.")]
DataFolder = Annotated[Path | None, Option(envvar="ATHENA_DATA", help="The folder that holds the benchmarks.")]
Column = Annotated[str | None, Option(help="The column's name, if it is not a usual one.")]
AsJson = Annotated[bool, Option("--json", help="Print JSON.")]


@contextmanager
def _plain_errors() -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError, SafetensorError) as error:
        display.show_error(str(error))
        raise typer.Exit(2) from None


def _solver(model: str | None) -> Any:
    if model and not isinstance(transformers.AutoConfig.from_pretrained(model, trust_remote_code=False), AthenaConfig):
        raise ValueError(f"{model} is not an ATHENA checkpoint. `athena train --encoder` makes one from an encoder.")
    return transformers.pipeline(TASK, model=model or DEFAULT_CHECKPOINT)  # type: ignore[call-overload]


@app.command(context_settings={"ignore_unknown_options": True})  # a problem may begin with a minus sign
def solve(
    text: Annotated[list[str], Argument(help="The problem. Put it in single quotes, so that the shell keeps any $.")],
    model: Model = None,
    top_k: Annotated[int | None, Option(min=1, help="Also list this many best answers.")] = None,
    as_json: AsJson = False,
) -> None:
    """Solve one problem. The exit status is 1 if it cannot be taken."""
    if unknown := [word for word in text if word.startswith("--") and " " not in word]:
        raise typer.BadParameter(f"there is no option {unknown[0]}")
    with _plain_errors():
        result = _solver(model)(" ".join(text), top_k=top_k if as_json else top_k or 3)
    if as_json:
        print(json.dumps(result))
    elif result["error"]:
        display.show_error(result["error"])
    else:
        display.show_result(result, with_alternatives=top_k is not None)
    raise typer.Exit(1 if result["error"] else 0)


@app.command()
def train(
    source: Annotated[str, Argument(help="A YAML recipe, a CSV or JSONL file of problems, or hub:owner/name.")],
    output: Annotated[Path | None, Option(help="The checkpoint's folder. runs/NAME by default.")] = None,
    data: DataFolder = None,
    model: Model = None,
    encoder: Annotated[str | None, Option(help="Start from this encoder and a new head, not a checkpoint.")] = None,
    epochs: Annotated[float | None, Option(min=0.001, help="Passes over the rows.")] = None,
    text_column: Column = None,
    equation_column: Column = None,
    answer_column: Column = None,
) -> None:
    """Train from a recipe, or fine-tune on your own problems. Run it again to resume."""
    from .. import training

    columns = {"text": text_column, "equation": equation_column, "answer": answer_column}
    with _plain_errors():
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
        with display.TrainingProgress() as progress:
            run = training.train(recipe, output, data, progress, display.show_sources)
    display.show_run(run, output)


@app.command()
def evaluate(
    sources: Annotated[list[str] | None, Argument(help="Benchmarks or files. asdiv-a and svamp by default.")] = None,
    data: DataFolder = None,
    model: Model = None,
    details: Annotated[bool, Option("--details", help="Break accuracy down by kind and number of steps.")] = False,
    as_json: AsJson = False,
    text_column: Column = None,
    equation_column: Column = None,
    answer_column: Column = None,
) -> None:
    """Measure a checkpoint's answer accuracy. A refused problem counts as wrong."""
    from ..data import load_problems
    from ..evaluation import predict, summarize

    columns = {"text": text_column, "equation": equation_column, "answer": answer_column}
    with _plain_errors():
        problems = {source: load_problems(source, data, **columns) for source in sources or ("asdiv-a", "svamp")}
        solver = _solver(model)
        with display.errors.status("Solving"):
            reports = {source: summarize(predict(solver, rows)) for source, rows in problems.items()}
    if as_json:
        print(json.dumps({source: asdict(report) for source, report in reports.items()}))
    else:
        display.show_reports(reports, details)


def main() -> None:
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    app(prog_name="athena")

"""The commands that show how a problem is solved. What they draw with is loaded only when they run."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from rich import box
from rich.table import Table
from typer import Argument, Option

from . import display
from .commands import Model, plain_errors

if TYPE_CHECKING:
    from ..explain import Explanation


def explain(
    text: Annotated[list[str], Argument(help="The problem. Put it in single quotes, so that the shell keeps any $.")],
    output: Annotated[
        Path | None, Option(help="The .html, .png, .svg or .json file to write. Without one, the thoughts are printed.")
    ] = None,
    model: Model = None,
    rejected: Annotated[int, Option(min=0, help="How many rejected candidates to show at each depth.")] = 3,
) -> None:
    """Show the thoughts behind one answer. The exit status is 1 if the problem cannot be taken."""
    from ..explain import explain
    from ..explain.saving import check_output

    if unknown := [word for word in text if word.startswith("--") and " " not in word]:
        raise typer.BadParameter(f"there is no option {unknown[0]}")
    with plain_errors():
        if output:
            check_output(output)
        why = explain(" ".join(text), model, rejected=rejected)
        if why.result["error"]:
            display.show_error(why.result["error"])
            raise typer.Exit(1)
        if output:
            why.save(output)
    if not output:
        _show_thoughts(why)
    display.show_result(why.result, with_alternatives=False)
    if output:
        display.console.print(f"Saved to {output}.", soft_wrap=True)


def demo(
    model: Model = None,
    host: Annotated[str, Option(help="The address to listen on. The page has no login.")] = "127.0.0.1",
    port: Annotated[int | None, Option(min=1, max=65535, help="The first free one from 7860 by default.")] = None,
) -> None:
    """Serve a page that solves problems, shows their thoughts and checks problem banks."""
    try:
        from .demo import launch
    except ModuleNotFoundError as error:
        display.show_error(str(error))
        raise typer.Exit(2) from None
    with plain_errors():
        launch(model, host=host, port=port)


def _show_thoughts(why: "Explanation") -> None:
    from ..explain import labels

    table = Table("Depth", "Thought", "Infer", "Answer", "", "Attends most to", box=box.SIMPLE_HEAD, pad_edge=False)
    table.columns[1].overflow = "fold"
    for depth in why.depths:
        rows = []
        for thought in depth.reasonable:
            words = " ".join(labels.brief(word.text, 18) for word, _ in why.top_words(thought))
            fate, style = ("path", "bold") if thought.id in why.path else ("kept", "")
            rows.append((thought, (f"{thought.answer_score:.2f}", fate, words), style))
        for i, (candidate, cells, style) in enumerate([*rows, *((c, ("", "rejected"), "dim") for c in depth.rejected)]):
            name = f"{candidate.expression} (constant)" if candidate.operation == "constant" else candidate.expression
            table.add_row("" if i else str(depth.depth), name, f"{candidate.infer_score:.2f}", *cells, style=style)
    display.console.print(table)

"""What the commands print. Markup is off, so that users' text stays text."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from ..expressions import format_number
from ..pipelines import CONFIDENT, percent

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


def new_table(*headers: str) -> Table:
    table = Table(box=box.SIMPLE_HEAD)
    for i, header in enumerate(headers):
        table.add_column(header, justify="right" if i else "left", overflow="fold")
    return table

"""Readers of MAWPS, ASDiv-A, SVAMP and the paper's splits, each from the file that its authors publish."""

import csv
import json
import re
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

from datasets import Dataset

from ..expressions import parse
from ..quantities import find_quantities
from .rows import to_dataset

ASDIV_A_PROBLEMS = 1218


def read_mawps(path: Path) -> Dataset:
    return to_dataset(
        {"text": row["sQuestion"].strip(), "equation": row["lEquations"][0], "answer": row["lSolutions"][0]}
        for row in json.loads(path.read_bytes())
    )


def read_svamp(path: Path) -> Dataset:
    return to_dataset(
        {
            "text": f"{row['Body']} {row['Question']}",
            "equation": row["Equation"],
            "answer": row["Answer"],
            "kind": row["Type"],
        }
        for row in json.loads(path.read_bytes())
    )


def read_asdiv(path: Path) -> Dataset:
    problems = list(ElementTree.parse(path).iter("Problem"))
    if len(problems) > ASDIV_A_PROBLEMS:
        raise ValueError(f"it has {len(problems):,} problems, and the ASDiv-A subset has {ASDIV_A_PROBLEMS:,}")
    return to_dataset(
        {
            "text": f"{problem.findtext('Body', '').strip()} {problem.findtext('Question', '').strip()}",
            "equation": problem.findtext("Formula", "").split("=")[0],
            "answer": problem.findtext("Answer", "").split("(")[0].strip(),  # "9 (apples)"
            "kind": problem.findtext("Solution-Type"),
        }
        for problem in problems
    )


def read_paper_split(path: Path) -> Dataset:
    """A CSV file in the layout of the paper's authors."""
    with path.open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    return to_dataset({"text": row["Text"], "equation": _paper_equation(row), "answer": row["Answer"]} for row in rows)


def _paper_equation(row: dict[str, str]) -> str:
    """There, `n1` indexes the `Numbers` column, which our reading of the text need not match; `x3_14` is 3.14."""
    names = dict(enumerate(_align(row["Numbers"].split(), row["Text"])))
    equation = re.sub(r"\bn(\d+)", lambda match: names.get(int(match[1]), "?"), row["Equation"])
    equation = re.sub(r"\bx(\d[\d_]*)", lambda match: match[1].replace("_", "."), equation)
    return equation.replace("3.1416", "3.14")  # Math23k's answers take pi as 3.14


def _align(numbers: list[str], text: str) -> Iterator[str]:
    """Our name for each number, or the number itself where we do not find it in its place."""
    values = [quantity.value for quantity in find_quantities(text)]
    position = 0
    for number in numbers:
        number = re.sub(r"^(\d+)\(", r"\1+(", number)  # the mixed number 2(1/3)
        try:
            position = values.index(parse(number).value, position) + 1
            yield f"n{position - 1}"
        except ValueError:
            yield f"({number})"

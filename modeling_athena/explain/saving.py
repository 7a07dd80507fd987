"""Writes an explanation in the format that a file's name asks for."""

from os import PathLike
from pathlib import Path
from tempfile import TemporaryDirectory

from .records import Explanation

SUFFIXES = (".html", ".png", ".svg", ".json")


def check_output(path: Path) -> None:
    if path.is_dir():
        raise IsADirectoryError(f"{path} is a folder. Name a file as the output.")
    if path.suffix.lower() not in SUFFIXES:
        raise ValueError(f"{path} cannot be written: the output's name must end in .html, .png, .svg or .json.")


def save(explanation: Explanation, path: str | PathLike) -> None:
    output = Path(path)
    check_output(output)
    suffix = output.suffix.lower()
    output.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=".athena-", dir=output.parent) as scratch:
        draft = Path(scratch, f"draft{suffix}")
        if suffix in (".png", ".svg"):
            from .picture import save_picture

            save_picture(explanation, draft)
        else:
            draft.write_text(explanation.to_html() if suffix == ".html" else explanation.to_json() + "\n", "utf-8")
        draft.replace(output)

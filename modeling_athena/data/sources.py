"""One way to name any set of problems."""

from collections.abc import Callable
from os import PathLike
from pathlib import Path
from xml.etree.ElementTree import ParseError

from datasets import Dataset

from ..synthesis import read_corpus
from .benchmarks import read_asdiv, read_mawps, read_paper_split, read_svamp
from .files import read_file, read_hub
from .gsm8k import read_gsm8k, read_gsm8k_development, read_gsm8k_steps
from .rows import to_dataset
from .tables import read_table

BENCHMARKS: dict[str, tuple[str, Callable[[Path], Dataset]]] = {
    "mawps": ("mawps/mawps_single.json", read_mawps),
    "asdiv-a": ("asdiv/ASDiv-A.xml", read_asdiv),
    "svamp": ("svamp/SVAMP.json", read_svamp),
    "gsm8k-train": ("gsm8k/train.jsonl", read_gsm8k),
    "gsm8k-dev": ("gsm8k/train.jsonl", read_gsm8k_development),
    "gsm8k-test": ("gsm8k/test.jsonl", read_gsm8k),
    "gsm8k-steps": ("gsm8k/train_socratic.parquet", read_gsm8k_steps),
}
CORPUS = ("corpus-train", "corpus-dev", "corpus-calibration")
HUB_PREFIX = "hub:"


def load_problems(source: str | PathLike, data_dir: str | PathLike | None = None, **columns: str | None) -> Dataset:
    """Problems with the columns `text`, `equation`, `answer` and `kind`.

    Args:
        source: A name from `BENCHMARKS` or `CORPUS`, one of the paper's splits (`paper/mawps/fold0/train`), a Hub
            data set (`hub:owner/name:split`), or a file.
        data_dir: The folder that holds the benchmarks and the paper's splits.
        columns: For a file or a Hub data set, `text=`, `equation=` or `answer=` name a column, `sheet=` a
            workbook's sheet, `encoding=` a text file's code page, and `decimal=` the answers' decimal mark.
    """
    name = str(source)
    if name in CORPUS:
        return to_dataset(read_corpus(name.removeprefix("corpus-")))
    if name.startswith(HUB_PREFIX):
        return read_hub(name.removeprefix(HUB_PREFIX), **columns)
    if name not in BENCHMARKS and Path(name).is_file():
        return read_file(Path(name), **columns)
    if name not in BENCHMARKS and not name.startswith("paper/"):
        names = ", ".join([*BENCHMARKS, *CORPUS, "paper/...", f"{HUB_PREFIX}owner/name"])
        raise FileNotFoundError(f"{name} is neither a file nor the name of a source ({names}).")
    file, read = BENCHMARKS.get(name, (f"{name}.csv", read_paper_split))
    if data_dir is None or not Path(data_dir, file).is_file():
        where = "No data folder was named" if data_dir is None else f"{Path(data_dir, file)} does not exist"
        raise FileNotFoundError(
            f"{where}. {name} is read from {file} in the folder given by --data or ATHENA_DATA (data_dir in Python); "
            "docs/data.md says where to get it."
        )
    try:
        return read(Path(data_dir, file))
    except (LookupError, TypeError, ValueError, ParseError) as error:
        raise ValueError(f"{Path(data_dir, file)} is damaged, or not in the layout of {name}: {error!r}") from error


def row_numbers(source: str, **columns: str | None) -> list[int] | None:
    """The line, or the sheet's row, of each problem in a user's file. None for any other source."""
    if source in (*BENCHMARKS, *CORPUS) or not Path(source).is_file():
        return None
    return [row.number for row in read_table(Path(source), *map(columns.get, ("text", "sheet", "encoding")))]

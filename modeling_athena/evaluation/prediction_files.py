"""Files with an answer for each problem: another system's, to be scored, and those that an evaluation writes."""

from collections import defaultdict, deque
from collections.abc import Callable, Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import Any

from ..data.cells import as_text
from ..data.columns import find_column, usual_columns
from ..data.keys import Keys
from ..data.tables import Row, naming, read_table
from ..data.writing import write_records
from ..reading import normalize
from .answers import read_answer
from .report import Prediction


def write_predictions(output: str | PathLike, predictions: Mapping[str, Sequence[Prediction]]) -> None:
    """A `.csv`, `.xlsx` or `.jsonl` file with a row for each problem of each source. `read_predictions` takes it."""
    records = [
        {
            "source": source,
            "text": p.text,
            "equation": p.gold_equation,
            "answer": p.gold_answer,
            "kind": p.kind,
            "prediction": p.answer,
            "predicted_expression": p.expression,
            "score": p.score,
            "error": p.error,
            "correct": p.correct,
        }
        for source, predicted in predictions.items()
        for p in predicted
    ]
    write_records(Path(output), records)


def read_predictions(
    file: str | PathLike, prediction: str | None = None, decimal: str | None = None, **layout: str | None
) -> Callable[[Sequence[str]], list[dict[str, Any]]]:
    """A stand-in for a solver, which `predict` takes. It gives the file's answer to each problem.

    Args:
        file: A table with the problems and a column of answers, in any order. Or a `.txt` file with an answer on each
            line, in the problems' order.
        prediction: Names the answers' column.
        layout: `text=`, `sheet=` and `encoding=`, as for `load_problems`.
    """
    in_order = Path(file).suffix.lower() == ".txt"
    with naming(file):
        table = read_table(Path(file), **layout)
        column = 0 if in_order else _answers_column(table.names, prediction)
        keys, scores = Keys.of(table, column, decimal), find_column("score", table.names)
        given = [(_key(row.text), _result(row, keys, scores)) for row in table]

    def solve(texts: Sequence[str]) -> list[dict[str, Any]]:
        if in_order:
            if len(texts) != len(given):
                counts = f"{len(given):,} answers for {len(texts):,} problems"
                raise ValueError(f"{file} has {counts}. Empty lines are skipped, so write none for a missing answer.")
            return [result for _, result in given]
        waiting: dict[str, deque[dict[str, Any]]] = defaultdict(deque)
        for text, result in given:
            waiting[text].append(result)
        queues = [waiting[_key(text)] for text in texts]
        if not any(queues):
            raise ValueError(f"{file} has none of these problems. Its texts must be theirs, but for case and spacing.")
        # A problem that occurs more often than its answers keeps the last one.
        missing = _refusal("The file has no row for this problem.")
        return [queue.popleft() if len(queue) > 1 else queue[0] if queue else missing for queue in queues]

    return solve


def _answers_column(names: Sequence[str], named: str | None) -> int:
    """Beside a column of unknown meaning, one named `answer` may well hold the gold answers."""
    answers = usual_columns("answer", names)
    if (
        named is None
        and len(answers) == 1
        and not usual_columns("prediction", names)
        and len(names) == 2 + len(usual_columns("score", names))
    ):
        return answers[0]
    return find_column("prediction", names, named, required=True) or 0


def _key(text: str) -> str:
    return normalize(text.removeprefix("'"))  # which a CSV file of ours has before a text such as "-5 is added"


def _result(row: Row, keys: Keys, scores: int | None) -> dict[str, Any]:
    if row.fault:
        raise ValueError(row.fault)
    answer = None if keys.is_date(row) else read_answer(keys.read(row))
    if answer is None:
        return _refusal("The prediction is not one number.")
    score = "" if scores is None else as_text(row.cells.get(scores)).strip()
    try:
        probability = float(score.replace(",", ".") or 0)
    except ValueError:
        raise ValueError(f"the score {score[:60]!r} in row {row.number} is not a number.") from None
    return {"exact": str(answer), "expression": None, "score": probability, "error": None}


def _refusal(error: str) -> dict[str, Any]:
    return {"exact": None, "expression": None, "score": 0.0, "error": error}

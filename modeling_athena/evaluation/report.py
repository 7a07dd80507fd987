"""Running a solver over a set of problems, and what its answers add up to."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from scipy.stats import binomtest

from ..equations import count_steps, is_unanswerable, read_equation, tie_to_text
from ..pipelines import CONFIDENT
from ..quantities import find_quantities
from .answers import answers_match, read_answer


@dataclass(frozen=True)
class Prediction:
    text: str
    gold_equation: str | None
    gold_answer: str | None
    kind: str | None
    answer: str | None
    expression: str | None
    score: float
    error: str | None
    correct: bool

    @property
    def answerable(self) -> bool:
        return not is_unanswerable(self.gold_equation)

    @property
    def has_irrelevant_numbers(self) -> bool | None:
        """Whether the text has a value that the gold equation does not use. None without a readable equation."""
        quantities = find_quantities(self.text or "")
        try:
            leaves = tie_to_text(self.gold_equation or "", quantities).leaves()
        except ValueError:
            return None
        return not {quantity.value for quantity in quantities} <= {leaf.value for leaf in leaves}


def predict(solve: Callable[..., Any], rows: Iterable[Mapping[str, Any]]) -> list[Prediction]:
    """One prediction for each row. A refused problem is wrong, and so is every answer to an unanswerable one."""
    rows = list(rows)
    golds = [gold_answer(row) for row in rows]
    return [
        Prediction(
            text=row["text"],
            gold_equation=row.get("equation"),
            gold_answer=gold,
            kind=row.get("kind"),
            answer=result["exact"],
            expression=result["expression"],
            score=result["score"],
            error=result["error"],
            correct=answers_match(result["exact"], gold),
        )
        for row, gold, result in zip(rows, golds, solve([row["text"] for row in rows]), strict=True)
    ]


def gold_answer(row: Mapping[str, Any]) -> str | None:
    """A fraction where the equation shows the stated answer to be exact, so that it gets no allowance for rounding."""
    stated = None if row.get("answer") in (None, "") else str(row["answer"])
    try:
        exact = read_equation(row.get("equation") or "", find_quantities(row["text"] or "")).value
    except ValueError:
        return stated
    return str(exact) if stated is None or read_answer(stated) == exact else stated


@dataclass(frozen=True)
class Tally:
    right: int
    total: int

    @classmethod
    def of(cls, outcomes: Iterable[bool]) -> "Tally":
        outcomes = list(outcomes)
        return cls(sum(outcomes), len(outcomes))

    @property
    def share(self) -> float:
        return self.right / max(self.total, 1)

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval of the share."""
        low, high = binomtest(self.right, self.total).proportion_ci(method="wilson") if self.total else (0, 1)
        return float(low), float(high)

    def __str__(self) -> str:
        return f"{self.share:.1%} ({self.right:,} of {self.total:,})" if self.total else "none"


@dataclass(frozen=True)
class Report:
    accuracy: Tally  # of the answerable problems
    refused: int
    confident: Tally  # accuracy of the answerable problems that score at least `CONFIDENT`
    fooled: Tally  # unanswerable problems that score at least `CONFIDENT`
    by_kind: dict[str, Tally]
    by_steps: dict[str, Tally]
    by_irrelevant_numbers: dict[str, Tally]  # "with" and "without"


def summarize(predictions: Sequence[Prediction]) -> Report:
    answerable = [p for p in predictions if p.answerable]

    def by(group: Callable[[Prediction], str | None]) -> dict[str, Tally]:
        groups = defaultdict(list)
        for prediction in answerable:
            if name := group(prediction):
                groups[name].append(prediction.correct)
        return {name: Tally.of(groups[name]) for name in sorted(groups)}

    def steps(prediction: Prediction) -> str | None:
        count = count_steps(prediction.gold_equation or "")
        return None if not count else str(count) if count < 4 else "4 or more"

    return Report(
        accuracy=Tally.of(p.correct for p in answerable),
        refused=sum(p.error is not None for p in answerable),
        confident=Tally.of(p.correct for p in answerable if p.score >= CONFIDENT),
        fooled=Tally.of(p.score >= CONFIDENT for p in predictions if not p.answerable),
        by_kind=by(lambda p: p.kind),
        by_steps=by(steps),
        by_irrelevant_numbers=by(lambda p: {True: "with", False: "without", None: None}[p.has_irrelevant_numbers]),
    )

"""What a run over a bank adds up to. It keeps only a few rows, however long the bank is."""

from collections import Counter
from dataclasses import dataclass

from ..pipelines import CONFIDENT

VERDICTS = ("agrees", "disagrees", "unsure", "error")
MAX_FINDINGS = 20


@dataclass(frozen=True)
class Finding:
    """One row of a bank, and what the model made of it."""

    row: int  # the line of a text file, the row of a sheet, or the item of a list, from 1
    text: str
    key: str | None  # as the file has it
    answer: int | float | None
    equation: str | None  # "6 * 12 - 15 = 57"
    score: float | None
    error: str | None
    verdict: str | None  # None where no key is checked


@dataclass(frozen=True)
class BankReport:
    rows: int
    solved: int  # rows with an answer
    confident: int  # of those, the ones that score at least 0.9
    verdicts: dict[str, int]  # empty where no key is checked
    suspects: tuple[Finding, ...]  # up to 20 rows whose key is not our answer, highest score first
    errors: tuple[Finding, ...]  # the first 20 rows with an error
    left_out: tuple[int, ...]  # rows of units or totals, and repeats of the header


class Tallier:
    def __init__(self) -> None:
        self.rows = self.solved = self.confident = 0
        self.verdicts: Counter[str | None] = Counter()
        self.suspects: list[Finding] = []
        self.errors: list[Finding] = []

    def add(self, finding: Finding) -> None:
        self.rows += 1
        self.solved += finding.answer is not None
        self.confident += (finding.score or 0) >= CONFIDENT
        self.verdicts[finding.verdict] += 1
        if finding.error and len(self.errors) < MAX_FINDINGS:
            self.errors.append(finding)
        if finding.verdict in ("disagrees", "unsure"):
            self.suspects = sorted([*self.suspects, finding], key=lambda found: -(found.score or 0))[:MAX_FINDINGS]

    def report(self, left_out: tuple[int, ...]) -> BankReport:
        verdicts = {} if None in self.verdicts else {verdict: self.verdicts[verdict] for verdict in VERDICTS}
        suspects, errors = tuple(self.suspects), tuple(self.errors)
        return BankReport(self.rows, self.solved, self.confident, verdicts, suspects, errors, left_out)

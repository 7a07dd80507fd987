"""What an explanation holds. It is plain data: no tensors, and nothing about how it is drawn."""

import json
from dataclasses import asdict, dataclass, field
from os import PathLike
from typing import TYPE_CHECKING, Any, Literal

if TYPE_CHECKING:
    from matplotlib.figure import Figure


@dataclass(frozen=True)
class Word:
    """A word, a punctuation mark or a whole quantity, as the user wrote it."""

    text: str
    start: int
    end: int
    is_quantity: bool = False


@dataclass(frozen=True)
class Candidate:
    expression: str  # "6 * 12"
    exact: str  # its value: "72", "7/3"
    operation: str  # a name in `expressions.OPERATIONS`; at depth 0, "quantity" or "constant"
    operands: tuple[int, ...]  # the ids of the thoughts that it grew from
    infer_score: float


@dataclass(frozen=True)
class Thought(Candidate):
    """A candidate that was found reasonable."""

    id: int  # its place in `Explanation.thoughts`
    depth: int
    answer_score: float  # before equal values are summed, and before calibration
    attention: tuple[float, ...] = field(repr=False)  # a share for each word; the rest went to the encoder's markers


@dataclass(frozen=True)
class Depth:
    depth: int
    candidates: int  # how many were scored
    reasonable: tuple[Thought, ...]  # best first
    rejected: tuple[Candidate, ...]  # the best few


@dataclass(frozen=True)
class Explanation:
    """How one problem was solved. A refused problem has only its `text` and a `result` with the error."""

    text: str
    result: dict[str, Any]  # the pipeline's, with `alternatives`
    words: tuple[Word, ...] = field(default=(), repr=False)
    depths: tuple[Depth, ...] = field(default=(), repr=False)  # those that had candidates
    path: tuple[int, ...] = ()  # the ids of the thoughts that make up the answer, which is the last
    attention_layer: Literal["read", "infer"] | None = None  # "infer" is a probe, for a head that reads no text

    @property
    def thoughts(self) -> tuple[Thought, ...]:
        return tuple(thought for depth in self.depths for thought in depth.reasonable)

    def top_words(self, thought: Thought, count: int = 3) -> list[tuple[Word, float]]:
        """The words that a thought attends to most, with their shares."""
        return sorted(zip(self.words, thought.attention, strict=True), key=lambda pair: -pair[1])[:count]

    def to_json(self) -> str:
        return json.dumps(asdict(self))

    def to_html(self) -> str:
        """A whole page, with no script and nothing to fetch."""
        from .page import render_page

        return render_page(self)

    def to_figure(self) -> "Figure":
        from .picture import draw

        return draw(self)

    def save(self, path: str | PathLike) -> None:
        """Writes `.html`, `.png`, `.svg` or `.json`, by the name's ending. The file appears whole or not at all."""
        from .saving import save

        save(self, path)

    def _repr_html_(self) -> str:
        from .page import render_view

        return render_view(self)

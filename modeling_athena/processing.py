"""`AthenaProcessor`: from text to tensors, and from the model's answers to plain results."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from os import PathLike
from typing import TYPE_CHECKING, Any

import numpy as np
import torch
from transformers import AutoTokenizer, BatchFeature, PreTrainedTokenizerBase, ProcessorMixin

from .configuration import AthenaConfig
from .expressions import work_out
from .gold import PADDING, Vocabulary
from .reading import Problem, read_problem
from .search import Answer

if TYPE_CHECKING:
    from .modeling import AthenaSolutions


class _Problems(tuple[Problem, ...]):
    def to(self, *args: Any, **kwargs: Any) -> "_Problems":
        """Lets users move every value of a batch to a device."""
        return self


class AthenaProcessor(ProcessorMixin):
    """Finds a problem's quantities, masks them and tokenizes the rest.

    Args:
        tokenizer: The encoder's tokenizer. It needs a mask token.
        operations, constants, max_depth: As in the model's config; labels are written in their terms.
        max_tokens: The encoder's limit. A longer problem is refused, never truncated.
        scripts: Writing systems that the checkpoint was trained on, such as "latin" or "cjk". None takes any.
    """

    _auto_class: Any = "AutoProcessor"
    tokenizer: PreTrainedTokenizerBase

    def __init__(
        self,
        tokenizer: PreTrainedTokenizerBase,
        operations: Sequence[str],
        constants: Sequence[str],
        max_tokens: int = 512,
        max_depth: int = 12,
        scripts: Sequence[str] | None = None,
    ) -> None:
        if tokenizer.mask_token is None:
            raise ValueError("ATHENA needs a BERT-like encoder whose tokenizer has a mask token.")
        if len(tokenizer) <= len(tokenizer.all_special_ids):  # what transformers builds when the file is missing
            raise OSError("The tokenizer has no vocabulary: the checkpoint's tokenizer.json is missing.")
        super().__init__(tokenizer)
        self.operations = list(operations)
        self.constants = list(constants)
        self.max_tokens = max_tokens
        self.max_depth = max_depth
        self.scripts = None if scripts is None else list(scripts)

    @classmethod
    def from_encoder(
        cls, name: str | PathLike, config: AthenaConfig, scripts: Sequence[str] | None = None
    ) -> "AthenaProcessor":
        """The processor for a model from `AthenaModel.from_encoder(name)`."""
        tokenizer = AutoTokenizer.from_pretrained(name)
        encoder: Any = config.encoder_config
        # RoBERTa and its kin number their positions from after the padding id.
        shifted = any(family in encoder.model_type for family in ("roberta", "mpnet", "camembert", "longformer"))
        positions = encoder.max_position_embeddings - (encoder.pad_token_id + 1 if shifted else 0)
        return cls(tokenizer, config.operations, config.constants, positions, config.max_depth, scripts)

    @property
    def vocabulary(self) -> Vocabulary:
        return Vocabulary(self.operations, self.constants)

    @property
    def model_input_names(self) -> list[str]:
        return ["input_ids", "attention_mask", "quantity_positions", "numerators", "denominators", "goal_positions"]

    def __call__(self, text: str | Iterable[Any], return_tensors: str | None = "pt") -> BatchFeature:  # type: ignore[override]
        """A batch for `generate`. A refused problem keeps its row, and `batch_decode` gives its error."""
        if return_tensors not in ("pt", None):
            raise ValueError('AthenaProcessor returns PyTorch tensors only: use return_tensors="pt".')
        problems, features = self.encode([text] if isinstance(text, str) else text)
        return BatchFeature({**self.pad(features), "problems": _Problems(problems)})

    def encode(self, texts: Iterable[Any]) -> tuple[list[Problem], list[dict[str, Any]]]:
        """Each text's `Problem`, and its unpadded features."""
        problems = [read_problem(text, self.scripts) for text in texts]
        masked = [f" {self.tokenizer.mask_token}".join(problem.passages).lstrip() for problem in problems]
        rows = self.tokenizer(masked, verbose=False)["input_ids"] if masked else []
        mask_id = self.tokenizer.mask_token_id
        marks = {self.tokenizer.encode(mark, add_special_tokens=False)[-1] for mark in ("?", " ?")}
        marks.discard(self.tokenizer.unk_token_id)
        blank = self.tokenizer.encode("?")
        closing = len(blank) - 2  # special tokens after the text
        features = []
        for i, ids in enumerate(rows):
            if len(ids) > self.max_tokens:
                limit = self.max_tokens
                problems[i] = Problem(error=f"The problem is too long: {len(ids)} tokens, and the limit is {limit}.")
            ids = blank if problems[i].error else ids
            questions = [position for position, token in enumerate(ids) if token in marks]
            features.append(
                {
                    "input_ids": ids,
                    "quantity_positions": [position for position, token in enumerate(ids) if token == mask_id],
                    "numerators": [quantity.value.numerator for quantity in problems[i].quantities],
                    "denominators": [quantity.value.denominator for quantity in problems[i].quantities],
                    "goal_positions": questions[-1] if questions else len(ids) - 1 - closing,
                }
            )
        return problems, features

    def pad(self, features: Sequence[Mapping[str, Any]]) -> dict[str, torch.Tensor]:
        """Stacks features, with or without labels, into the tensors that the model takes."""

        def stack(rows: list[list[int]], fill: int) -> torch.Tensor:
            width = max(map(len, rows), default=0)
            return torch.from_numpy(np.array([[*row, *[fill] * (width - len(row))] for row in rows], dtype=np.int64))

        fills = {"input_ids": self.tokenizer.pad_token_id, "quantity_positions": 0, "numerators": 0, "denominators": 0}
        if features and "labels" in features[0]:
            fills["labels"] = PADDING
        batch = {name: stack([row[name] for row in features], fill) for name, fill in fills.items()}
        batch["attention_mask"] = stack([[1] * len(row["input_ids"]) for row in features], 0)
        batch["goal_positions"] = torch.tensor([row["goal_positions"] for row in features], dtype=torch.long)
        return batch

    def batch_decode(self, solutions: "AthenaSolutions", top_k: int | None = None) -> list[dict[str, Any]]:  # type: ignore[override]
        """One result for each problem, in plain JSON types. `top_k` adds the best answers as `alternatives`."""
        if solutions.problems is None:
            raise ValueError("Pass all of the processor's output to `generate`, `problems` included.")
        return [_result(*pair, top_k) for pair in zip(solutions.problems, solutions.answers, strict=True)]


def _plain(value: Fraction) -> int | float:
    return int(value) if value.denominator == 1 else float(value)


def _describe(answer: Answer, expression: str) -> dict[str, Any]:
    value = answer.expression.value
    return {"answer": _plain(value), "exact": str(value), "expression": expression, "score": answer.score}


def _result(problem: Problem, answers: list[Answer], top_k: int | None) -> dict[str, Any]:
    result: dict[str, Any] = {"answer": None, "exact": None, "expression": None, "score": 0.0, "steps": []}
    used = set()
    if answers:
        best = answers[0].expression
        used = {leaf.quantity for leaf in best.leaves()}
        written, steps = work_out(best)
        result |= _describe(answers[0], written)
        result["steps"] = [{"expression": step.expression, "value": _plain(step.value)} for step in steps]
    result["quantities"] = [
        {"text": q.text, "value": _plain(q.value), "start": q.start, "end": q.end, "used": i in used}
        for i, q in enumerate(problem.quantities)
    ]
    result["error"] = problem.error
    if top_k is not None:
        result["alternatives"] = [_describe(answer, str(answer.expression)) for answer in answers[:top_k]]
    return result

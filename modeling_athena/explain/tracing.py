"""Runs the model on one problem, and turns what its search did into records."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from os import PathLike
from typing import Any

import numpy as np
import torch
from torch import Tensor

from ..checkpoints import load_solver
from ..expansion import INITIAL, Expansion, Thoughts
from ..expressions import OPERATIONS
from ..layers import Attention
from ..layout import Layout
from ..pipelines import MathWordProblemPipeline
from .records import Candidate, Depth, Explanation, Thought
from .words import align

ALTERNATIVES = 3


def explain(
    text: str, model: MathWordProblemPipeline | str | PathLike | None = None, *, rejected: int = 3
) -> Explanation:
    """Solves a problem and records how. One that cannot be taken has an `error` in its `result`, as in the pipeline.

    >>> explain("A shelf has 6 rows of 12 tins. 15 are sold. How many are left?").save("why.html")

    Args:
        model: A pipeline, or a checkpoint's folder or Hub id. The bundled checkpoint by default.
        rejected: How many of each depth's best rejected candidates to record.
    """
    if not isinstance(text, str):
        raise TypeError(f"explain takes one problem as a string, not {type(text).__name__}.")
    if not isinstance(rejected, int) or rejected < 0:
        raise ValueError(f"rejected must be a whole number of at least 0, not {rejected!r}.")
    solve = load_solver(model) if model is None or isinstance(model, str | PathLike) else model
    head = solve.model.head
    layer = (head.read or head.infer).attention
    with _watching(head.project, layer) as seen:
        solutions = solve.forward(solve.preprocess([text]))
    [result] = solve.processor.batch_decode(solutions, top_k=ALTERNATIVES)
    if result["answer"] is None:
        return Explanation(text, result)

    words, places = align(text, solutions.problems[0], solve.processor.tokenizer)
    in_word = np.equal.outer([-1 if place is None else place for place in places], np.arange(len(words)))
    depths = tuple(_depths(solutions, _attention(layer, seen) @ in_word, rejected))
    thoughts = [thought for depth in depths for thought in depth.reasonable]
    path = tuple(sorted(_ancestry(thoughts[solutions.answers[0][0].thought], thoughts)))
    return Explanation(text, result, words, depths, path, "read" if head.read else "infer")


@dataclass
class _Seen:
    tokens: list[Tensor] = field(default_factory=list)  # one of (1, length, size)
    queries: list[Tensor] = field(default_factory=list)  # for each depth, (candidates, size)


@contextmanager
def _watching(project: torch.nn.Module, layer: Attention) -> Iterator[_Seen]:
    """Other threads may be using the same model, and what they compute is ignored."""
    seen, thread = _Seen(), threading.get_ident()

    def note(module: torch.nn.Module, inputs: tuple[Any, ...], output: Tensor) -> None:
        if threading.get_ident() != thread:
            return
        if module is project:
            seen.tokens.append(output)
        else:
            seen.queries.append(inputs[0])

    with project.register_forward_hook(note), layer.register_forward_hook(note):
        yield seen


@torch.inference_mode()
def _attention(layer: Attention, seen: _Seen) -> np.ndarray:
    """(candidates of all depths, tokens), averaged over heads."""
    [tokens], queries = seen.tokens, torch.cat(seen.queries)
    text = layer.remember(tokens, tokens.new_ones(tokens.shape[:2], dtype=torch.bool))
    layout = Layout(np.zeros(len(queries), dtype=np.int64), 1, tokens.device)
    return layer.weights(queries, layout, text)[0].float().mean(0).cpu().numpy()


def _depths(solutions: Any, attention: np.ndarray, rejected: int) -> Iterator[Depth]:
    expansion = solutions.search.expansion
    infer_scores, answer_scores = solutions.scores.candidates.sigmoid().tolist(), solutions.scores.raw().tolist()
    ids = {origin: row for row, origin in enumerate(_origins(expansion.thoughts))}
    depth, offset = -1, 0
    for candidates in solutions.search.scored:
        # Transforms come at odd depths and the rest at even ones. After two empty depths, all are empty.
        is_transform = len(_operands(expansion, candidates, 0)) == 1
        depth += 1 if (depth + 1) % 2 == is_transform else 2
        scores, origins = infer_scores[offset : offset + len(candidates)], _origins(candidates)
        reasonable = []
        for row, i in sorted((ids[origin], i) for i, origin in enumerate(origins) if origin in ids):
            candidate = vars(_candidate(expansion, row, scores[i]))
            shares = tuple(attention[offset + i].tolist())
            reasonable.append(
                Thought(**candidate, id=row, depth=depth, answer_score=answer_scores[row], attention=shares)
            )
        others = sorted((i for i, origin in enumerate(origins) if origin not in ids), key=lambda i: -scores[i])
        best = others[:rejected]
        # Only a kept thought has an exact expression, and the search is over, so keeping these changes nothing.
        first = len(expansion.thoughts)
        expansion.keep(candidates[best])
        losers = tuple(_candidate(expansion, row, scores[i]) for row, i in enumerate(best, first))
        yield Depth(depth, len(candidates), tuple(reasonable), losers)
        offset += len(candidates)


def _origins(thoughts: Thoughts) -> list[tuple[int, ...]]:
    """Operation and operands, which no two candidates share. A formula can be rejected once and kept later."""
    return list(map(tuple, np.column_stack([thoughts.operations, thoughts.operands]).tolist()))


def _operands(expansion: Expansion, thoughts: Thoughts, row: int) -> tuple[int, ...]:
    operation = thoughts.operations[row]
    arity = 0 if operation == INITIAL else OPERATIONS[expansion.vocabulary.operations[operation]].arity
    return tuple(thoughts.operands[row, :arity].tolist())


def _candidate(expansion: Expansion, row: int, score: float) -> Candidate:
    expression = expansion.expression(row)
    operation = expression.operation or ("constant" if expression.quantity is None else "quantity")
    operands = _operands(expansion, expansion.thoughts, row)
    return Candidate(str(expression), str(expression.value), operation, operands, score)


def _ancestry(thought: Thought, thoughts: list[Thought]) -> set[int]:
    return {thought.id}.union(*(_ancestry(thoughts[operand], thoughts) for operand in thought.operands))

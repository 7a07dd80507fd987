"""The head's layers: merge, transform, infer and answer. They see vectors, never text or numbers.

A depth's candidates are the rows of one matrix for the whole batch, and a `Layout` says which problem owns each row.
Every block is pre-LayerNorm with a residual: bare attention over the one goal vector would score all thoughts alike.
"""

from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from .configuration import AthenaConfig
from .devices import send
from .expansion import QUANTITY_FACTS, SHAPES
from .expressions import OPERATIONS
from .layout import Layout
from .ratios import VALUE_KINDS

FEW_THOUGHTS = 64  # projecting this many is quicker than finding those that are used


@dataclass(frozen=True)
class Memory:
    """What an `Attention` looks at, already projected, so that no depth projects it again."""

    keys_values: Tensor  # (problems, length, 2 * size)
    mask: Tensor  # (problems, length)

    def __add__(self, other: "Memory") -> "Memory":
        return Memory(torch.cat([self.keys_values, other.keys_values], 1), torch.cat([self.mask, other.mask], 1))


class FeedForward(nn.Module):
    def __init__(self, config: AthenaConfig) -> None:
        super().__init__()
        self.norm = nn.LayerNorm(config.thought_size)
        self.up = nn.Linear(config.thought_size, config.feed_forward_size)
        self.down = nn.Linear(config.feed_forward_size, config.thought_size)
        self.dropout = nn.Dropout(config.dropout)

    def forward(self, thoughts: Tensor) -> Tensor:
        # Transposed, GELU stays out of oneDNN, which would compile a kernel for every new number of thoughts.
        return thoughts + self.dropout(self.down(functional.gelu(self.up(self.norm(thoughts)).T).T))


class Attention(nn.Module):
    """A(Q, K = V), where each thought looks only at its own problem's memory."""

    def __init__(self, config: AthenaConfig) -> None:
        super().__init__()
        self.heads = config.num_thought_heads
        self.norm = nn.LayerNorm(config.thought_size)
        self.memory_norm = nn.LayerNorm(config.thought_size)
        self.to_queries = nn.Linear(config.thought_size, config.thought_size)
        self.to_keys_values = nn.Linear(config.thought_size, 2 * config.thought_size)
        self.to_output = nn.Linear(config.thought_size, config.thought_size)
        self.dropout = nn.Dropout(config.dropout)

    def remember(self, vectors: Tensor, mask: Tensor) -> Memory:
        return Memory(self.to_keys_values(self.memory_norm(vectors)), mask)

    def weights(self, thoughts: Tensor, layout: Layout, memory: Memory) -> Tensor:
        """(problems, heads, width, length): how each thought shares its attention. `explain` draws these."""
        queries = self._by_head(layout.pad(self.to_queries(self.norm(thoughts))))
        affinity = queries @ self._by_head(memory.keys_values.chunk(2, -1)[0]).mT * queries.shape[-1] ** -0.5
        return affinity.masked_fill(~memory.mask[:, None, None], -torch.inf).softmax(-1)

    def forward(self, thoughts: Tensor, layout: Layout, memory: Memory) -> Tensor:
        (grid, owners), keys_values, mask = layout.blocks, memory.keys_values, memory.mask
        if owners is not None:
            keys_values, mask = keys_values.index_select(0, owners), mask.index_select(0, owners)
        queries = self._by_head(grid.pad(self.to_queries(self.norm(thoughts))))
        keys, values = self._by_head(keys_values, 2).chunk(2, 1)
        attended = functional.scaled_dot_product_attention(queries, keys, values, mask[:, None, None])
        return thoughts + self.dropout(self.to_output(grid.unpad(attended.transpose(1, 2).flatten(2))))

    def _by_head(self, grid: Tensor, parts: int = 1) -> Tensor:
        """(lines, parts * heads, width or length, head size)."""
        return grid.view(*grid.shape[:2], parts * self.heads, grid.shape[2] // (parts * self.heads)).transpose(1, 2)


class Merge(nn.Module):
    """M(a, b) = FF(a + b + norm(sum of A_self([a; b])) W + bias), for many pairs among few thoughts."""

    def __init__(self, config: AthenaConfig, symmetric: bool) -> None:
        super().__init__()
        self.heads = config.num_thought_heads
        # The formula is symmetric, so an operation whose order matters marks its operands as first and second.
        self.roles = None if symmetric else nn.Embedding(2, config.thought_size)
        self.norm = nn.LayerNorm(config.thought_size)
        self.to_queries_keys_values = nn.Linear(config.thought_size, 3 * config.thought_size)
        self.to_output = nn.Linear(config.thought_size, config.thought_size)
        self.pair_norm = nn.LayerNorm(config.thought_size)
        self.pair = nn.Linear(config.thought_size, config.thought_size)
        self.feed_forward = FeedForward(config)

    def forward(self, thoughts: Tensor, pairs: np.ndarray) -> Tensor:  # pairs: (candidates, 2), rows of `thoughts`
        if self.roles is not None:
            pairs = pairs + np.array([0, len(thoughts)])
            thoughts = (thoughts + self.roles.weight[:, None]).flatten(0, 1)
        if len(thoughts) > FEW_THOUGHTS:
            used, places = np.unique(pairs, return_inverse=True)
            pairs = places.reshape(pairs.shape)  # NumPy 1 flattens them
            thoughts = thoughts.index_select(0, send(used, thoughts.device))
        sides = send(pairs.T.copy(), thoughts.device)
        # Each thought is projected once, not once for each of its pairs.
        projected = self.to_queries_keys_values(self.norm(thoughts)).unflatten(-1, (3, self.heads, -1))
        queries, keys, values = projected.unbind(1)
        (a, qa, ka, va), (b, qb, kb, vb) = (
            [part.index_select(0, side) for part in (thoughts, queries, keys, values)] for side in sides.unbind()
        )
        # A softmax over two keys is the sigmoid of their difference. `share` is the weight both queries put on a.
        contrast = (ka - kb) * ka.shape[-1] ** -0.5
        share = (qa * contrast).sum(-1, keepdim=True).sigmoid() + (qb * contrast).sum(-1, keepdim=True).sigmoid()
        both = a + b
        attended = both + 2 * self.to_output(torch.lerp(vb, va, (share / 2).to(va.dtype)).flatten(1))
        return self.feed_forward(both + self.pair(self.pair_norm(attended)))


class Transform(FeedForward):
    """T(a) = FF(a)."""

    def forward(self, thoughts: Tensor, operands: np.ndarray) -> Tensor:  # type: ignore[override]
        return super().forward(thoughts.index_select(0, send(operands[:, 0].copy(), thoughts.device)))


class Scorer(nn.Module):
    """A(FF(thought), memory) W + bias: `infer` when the memory is the premise, and `answer` when it is the goal."""

    def __init__(self, config: AthenaConfig) -> None:
        super().__init__()
        self.feed_forward = FeedForward(config)
        self.attention = Attention(config)
        self.norm = nn.LayerNorm(config.thought_size)
        self.to_logit = nn.Linear(config.thought_size, 1)

    def forward(self, thoughts: Tensor, layout: Layout, memory: Memory) -> tuple[Tensor, Tensor]:
        attended = self.attention(self.feed_forward(thoughts), layout, memory)
        return self.to_logit(self.norm(attended)).squeeze(-1).float(), attended


class Reader(nn.Module):
    """Ours: a candidate is scaled and shifted by the goal, and then attends to every token of its problem."""

    def __init__(self, config: AthenaConfig) -> None:
        super().__init__()
        self.to_scale_shift = nn.Linear(config.thought_size, 2 * config.thought_size)
        self.attention = Attention(config)
        self.norm = nn.LayerNorm(config.thought_size)  # or each merge would double a thought's length

    def forward(self, thoughts: Tensor, layout: Layout, text: Memory, goal: Tensor) -> Tensor:
        scale, shift = self.to_scale_shift(goal).index_select(0, layout.owners).chunk(2, -1)
        return self.norm(self.attention(thoughts + (thoughts * scale + shift) / 2, layout, text))


class AthenaHead(nn.Module):
    """Everything above the encoder."""

    def __init__(self, config: AthenaConfig, encoder_size: int, embedding_size: int) -> None:
        super().__init__()
        size = config.thought_size
        self.project = nn.Sequential(nn.Linear(encoder_size, size), nn.LayerNorm(size))
        self.constants = nn.Embedding(len(config.constants), size)
        self.operations = nn.ModuleList(
            Merge(config, operation.symmetric) if operation.arity == 2 else Transform(config)
            for operation in map(OPERATIONS.__getitem__, config.operations)
        )
        self.infer = Scorer(config)
        self.answer = Scorer(config)
        self.quantity_facts = nn.Embedding(QUANTITY_FACTS, embedding_size) if config.embed_quantities else None
        self.value_kinds = nn.Embedding(VALUE_KINDS, size) if config.embed_value_kinds else None
        self.shapes = nn.Embedding(SHAPES, size) if config.embed_shapes else None
        self.read = Reader(config) if config.attend_to_text else None
        self.no_answer = nn.Linear(size, 1) if config.rank_answers else None

    def grow(self, thoughts: Tensor, operations: np.ndarray, operands: np.ndarray) -> Tensor:
        """Candidates' vectors, from their operations, which are sorted, and their operands' rows in `thoughts`."""
        ends = np.bincount(operations, minlength=len(self.operations)).cumsum()
        groups = zip(self.operations, np.split(operands, ends[:-1]), strict=True)
        return torch.cat([layer(thoughts, group) for layer, group in groups if len(group)])

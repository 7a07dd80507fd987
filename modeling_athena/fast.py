"""The pipeline's fast path: the model's encoder at a lower precision. The model itself is never changed."""

from collections.abc import Callable
from functools import partial, reduce
from itertools import groupby
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional

from .int8 import GELU_FLOOR, Int8Linear, weight_levels

PRECISIONS = ("auto", "fp32", "bf16", "int8")
FAMILIES = ("bert", "roberta", "xlm-roberta")  # they share one layout of layers
LINEARS = (
    *(("attention", "self", name) for name in ("query", "key", "value")),
    ("attention", "output", "dense"),
    ("intermediate", "dense"),
    ("output", "dense"),
)
CHUNK_TOKENS = 1024  # a layer's activations then stay in the processor's cache

Encoder = Callable[..., Tensor]  # takes a transformers encoder's arguments, and gives its last hidden state


class FastPath:
    """Chooses a precision, and keeps the int8 copy in step with the model's weights."""

    def __init__(self) -> None:
        self._copy: Int8Encoder | None = None

    def __reduce__(self) -> tuple[type, tuple]:
        return type(self), ()  # packed weights can be neither copied nor pickled, and are quickly made again

    def encoder(self, source: Any, precision: str) -> Encoder | None:
        """None stands for `source` as it is."""
        if precision in ("fp32", "bf16"):
            return None if precision == "fp32" else partial(_in_bf16, source)
        if self._copy and self._copy.follows(source):
            return self._copy
        self._copy = None
        if obstacle := _obstacle(source):
            if precision == "int8":
                raise ValueError(f'precision="int8" {obstacle}. Use "auto" or "fp32".')
            native = source.device.type == "cuda" and torch.cuda.is_bf16_supported(including_emulation=False)
            return partial(_in_bf16, source) if native else None
        self._copy = Int8Encoder(source)
        return self._copy


def _in_bf16(encoder: Any, **inputs: Tensor) -> Tensor:
    with torch.autocast(encoder.device.type, torch.bfloat16, enabled=encoder.dtype == torch.float32):
        return encoder(**inputs).last_hidden_state.to(encoder.dtype)


def _obstacle(encoder: Any) -> str | None:
    if encoder.device.type != "cpu" or not weight_levels():
        return "needs an x86 processor with AVX2"
    if encoder.config.model_type not in FAMILIES or encoder.config.hidden_act != "gelu":
        return f"needs an encoder with GELU of one of the types {', '.join(FAMILIES)}"
    plain = all(type(linear) is nn.Linear for layer in encoder.encoder.layer for linear in _linears(layer))
    return None if plain and encoder.dtype == torch.float32 else "needs plain fp32 weights, with any adapter merged"


def _linears(layer: Any) -> list[Any]:
    """Looked up at every call of the pipeline, so without `Module.__getattr__`, which is slow."""
    return [reduce(lambda module, name: module._modules[name], path, layer) for path in LINEARS]


class Int8Encoder:
    """A BERT-like encoder with int8 copies of its linear layers. Embeddings and norms are the source's own."""

    def __init__(self, source: Any) -> None:
        self.source = source
        self.layers = [_Layer(layer, source.config.num_attention_heads) for layer in source.encoder.layer]
        self._marks = self._mark(source)
        tensors = [p for layer in source.encoder.layer for linear in _linears(layer) for p in linear.parameters()]
        # A diagonal stride meets every row and every column. Comparing all values would cost more than a problem does.
        self._samples = [p.detach().flatten()[:: min(p.shape) + 1 if p.ndim > 1 else 1] for p in tensors]
        self._sampled = torch.cat(self._samples)

    def follows(self, source: Any) -> bool:
        """A write through `.data` leaves a tensor's version as it was, so a sample of values is compared too."""
        same = source is self.source and self._mark(source) == self._marks
        return same and torch.equal(torch.cat(self._samples), self._sampled)

    @staticmethod
    def _mark(source: Any) -> list[tuple[int, ...]]:
        linears = [linear for layer in source.encoder.layer for linear in _linears(layer)]
        tensors = [(id(linear), p) for linear in linears for p in linear._parameters.values() if p is not None]
        return [(owner, p.data_ptr(), 0 if p.is_inference() else p._version) for owner, p in tensors]

    def __call__(self, attention_mask: Tensor, **inputs: Tensor) -> Tensor:
        """No token attends over padding. That would move sums by a last bit, which rounding to 8 bits can magnify."""
        states, real = self.source.embeddings(**inputs), attention_mask.bool()
        lengths, count = real.sum(1).tolist(), max(1, CHUNK_TOKENS // states.shape[1])
        for start in range(0, len(states), count):
            chunk, mask = states[start : start + count], real[start : start + count]
            runs = [(len(list(run)), length) for length, run in groupby(lengths[start : start + count])]
            rows = chunk[mask]
            tokens = len(rows)  # a kernel is compiled for each number of rows, so few numbers should occur
            rows = functional.pad(rows, (0, 0, 0, -tokens % (4 if tokens < 64 else 8 if tokens < 128 else 32)))
            for layer in self.layers:
                rows = layer(rows, runs)
            chunk[mask] = rows[:tokens]
        return states


class _Layer:
    def __init__(self, layer: Any, heads: int) -> None:
        query, key, value, attended, up, down = _linears(layer)
        self.heads = heads
        self.project, self.attended = Int8Linear(query, key, value), Int8Linear(attended)
        self.up, self.down = Int8Linear(up), Int8Linear(down, floor=GELU_FLOOR)
        self.first_norm, self.last_norm = layer.attention.output.LayerNorm, layer.output.LayerNorm

    def __call__(self, rows: Tensor, runs: list[tuple[int, int]]) -> Tensor:
        """`rows` are the tokens of one problem after another, then spare ones. A run is a count and their length."""
        projected, start = self.project(rows), 0
        for count, length in runs:
            part = projected[start : (start := start + count * length)].view(count, length, 3, self.heads, -1)
            queries, keys, values = part.permute(2, 0, 3, 1, 4).unbind()
            queries.copy_(functional.scaled_dot_product_attention(queries, keys, values))
        rows = self.first_norm(self.attended(projected[:, : rows.shape[1]]).add_(rows))
        return self.last_norm(self.down(functional.gelu(self.up(rows))).add_(rows))

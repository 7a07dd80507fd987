"""An encoder's training pass that spends no matrix product on padding, which is a fifth of a batch of retold rows."""

from typing import Any

import torch
from torch import Tensor
from torch.nn import functional

from .fast import FAMILIES
from .layout import Grid


def can_skip_padding(encoder: Any) -> bool:
    """Only fp32 on a processor gains: bf16 compiles a kernel for each new number of rows."""
    plain = encoder.device.type == "cpu" and encoder.dtype == torch.float32 and not torch.is_autocast_enabled("cpu")
    return plain and encoder.config.model_type in FAMILIES and not encoder.is_activation_checkpointing


def encode_unpadded(encoder: Any, attention_mask: Tensor, **inputs: Tensor) -> Tensor:
    """The last hidden state, with zeros for padding. It runs the encoder's own modules, so adapters take part."""
    real, heads = attention_mask.bool(), encoder.config.num_attention_heads
    grid = Grid(real.numpy().ravel().nonzero()[0], (real.shape[0], real.shape[1]), real.device)
    rows = grid.unpad(encoder.embeddings(**inputs))
    for layer in encoder.encoder.layer:
        own = layer.attention.self
        queries, keys, values = (
            grid.pad(linear(rows)).unflatten(2, (heads, -1)).transpose(1, 2)
            for linear in (own.query, own.key, own.value)
        )
        dropout = own.dropout.p * own.training
        attended = functional.scaled_dot_product_attention(queries, keys, values, real[:, None, None], dropout)
        rows = layer.attention.output(grid.unpad(attended.transpose(1, 2).flatten(2)), rows)
        rows = layer.output(layer.intermediate(rows), rows)
    return grid.pad(rows)

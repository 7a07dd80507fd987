"""Linear layers in 8-bit integers, on the oneDNN kernels that come with torch.

Each row of the input has a scale of its own, so no problem's result depends on its batch.
"""

from functools import cache

import torch
from torch import Tensor, nn

GELU_FLOOR = -0.17  # no output of GELU is lower


class Int8Linear:
    """A frozen copy of linear layers that share an input, with their outputs side by side.

    Args:
        floor: A bound below all inputs. One near zero leaves twice as many levels for the values that occur.
            With it, the input is overwritten.
    """

    def __init__(self, *layers: nn.Linear, floor: float | None = None) -> None:
        weight = torch.cat([layer.weight.detach() for layer in layers])
        self.scales = weight.abs().amax(1).clamp(min=1e-12) / weight_levels()
        integers = (weight / self.scales[:, None]).round()
        self.weight = torch.ops.onednn.qlinear_prepack(integers.to(torch.int8), None)
        self.bias = torch.cat([layer.bias.detach() for layer in layers]) + (floor or 0) * weight.sum(1)
        self.floor = floor
        self._zeros = weight.new_zeros(len(weight), dtype=torch.long)

    def __call__(self, rows: Tensor) -> Tensor:
        if self.floor is None:
            steps = rows.abs().amax(1, keepdim=True).div_(127).clamp_(min=1e-12)
            zero, levels = 128, rows * steps.reciprocal()
        else:
            steps = rows.amax(1, keepdim=True).sub_(self.floor).div_(255).clamp_(min=1e-12)
            zero, levels = 0, rows.sub_(self.floor).mul_(steps.reciprocal()).sub_(128)
        # The kernel takes unsigned bytes, but torch casts to signed ones five times faster.
        unsigned = levels.round_().to(torch.int8).view(torch.uint8).bitwise_xor_(128)
        product = _multiply(unsigned, zero, self.weight, self.scales, self._zeros)
        return torch.addcmul(self.bias, product, steps, out=product)


@cache
def weight_levels() -> int:
    """The largest weight that this processor multiplies exactly, or 0 if it has no fast kernel.

    Without VNNI instructions, two products are summed in 16 bits, which holds only weights of 7.
    """
    if not torch.backends.mkldnn.is_available() or not torch.cpu.get_capabilities().get("avx2"):
        return 0
    rows = torch.full((64, 64), 255, dtype=torch.uint8, device="cpu")
    weight = torch.ops.onednn.qlinear_prepack(torch.full_like(rows, 127, dtype=torch.int8), None)
    product = _multiply(rows, 0, weight, rows.new_ones(64).float(), rows.new_zeros(64).long())
    return 127 if (product == 64 * 255 * 127).all() else 63


def _multiply(rows: Tensor, zero: int, weight: Tensor, scales: Tensor, zeros: Tensor) -> Tensor:
    multiply = torch.ops.onednn.qlinear_pointwise.default
    return multiply(rows, 1.0, zero, weight, scales, zeros, None, 1.0, 0, torch.float32, "none", [], "")

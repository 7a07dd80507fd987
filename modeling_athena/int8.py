"""Linear layers in 8-bit integers, on the oneDNN kernels that come with torch.

Each row of the input has a scale of its own, so no problem's result depends on its batch.
"""

from collections.abc import Callable
from functools import cache

import torch
from torch import Tensor, nn

GELU_FLOOR = -0.17  # no output of GELU is lower

Kernel = Callable[[Tensor], Tensor]  # rows of unsigned bytes -> (rows @ weight.T) * scales + bias, in fp32


class Int8Linear:
    """A frozen copy of linear layers that share an input, with their outputs side by side.

    Args:
        floor: A bound below all inputs. One near zero leaves twice as many levels for the values that occur.
            With it, the input is overwritten.
    """

    def __init__(self, *layers: nn.Linear, floor: float | None = None) -> None:
        weight = torch.cat([layer.weight.detach() for layer in layers])
        steps = weight.abs().amax(1).clamp(min=1e-12) / weight_levels()
        integers = (weight / steps[:, None]).round()
        self.bias = torch.cat([layer.bias.detach() for layer in layers]) + (floor or 0) * weight.sum(1)
        # Numbers are held as tensors, since torch takes longer to convert one than to scale a short problem by it.
        self.floor = None if floor is None else weight.new_tensor(floor)
        self.levels = weight.new_tensor(127 if floor is None else 255)
        self._half, self._top_bit = weight.new_tensor(128), weight.new_tensor(128, dtype=torch.uint8)
        # Signed inputs are shifted by 128. Told of that as a zero point, the kernel would sum the weights at each call.
        scales = steps / self.levels
        unshift = -128 * integers.sum(1) * scales if floor is None else None
        kernel = as_product if weight_levels() == 127 else as_convolution
        self.multiply = kernel(integers.to(torch.int8), scales, unshift)

    def __call__(self, rows: Tensor) -> Tensor:
        if self.floor is None:
            levels = rows.abs()
            peaks = levels.amax(1, keepdim=True).clamp_(min=1e-12)
            torch.mul(rows, self.levels / peaks, out=levels)
        else:
            peaks = rows.sub_(self.floor).amax(1, keepdim=True).clamp_(min=1e-12)
            levels = rows.mul_(self.levels / peaks).sub_(self._half)
        # The kernel takes unsigned bytes, but torch casts to signed ones five times faster.
        product = self.multiply(levels.round_().to(torch.int8).view(torch.uint8).bitwise_xor_(self._top_bit))
        return torch.addcmul(self.bias, product, peaks, out=product)


@cache
def weight_levels() -> int:
    """The largest weight that this processor multiplies exactly, or 0 if it has no fast kernel.

    Without VNNI instructions, two products are summed in 16 bits, which holds only weights of 7.
    """
    if not torch.backends.mkldnn.is_available() or not torch.cpu.get_capabilities().get("avx2"):
        return 0
    rows = torch.full((64, 64), 255, dtype=torch.uint8, device="cpu")
    product = as_product(torch.full_like(rows, 127, dtype=torch.int8), rows.new_ones(64).float(), None)(rows)
    return 127 if (product == 64 * 255 * 127).all() else 63


def as_product(weight: Tensor, scales: Tensor, bias: Tensor | None) -> Kernel:
    packed, multiply = torch.ops.onednn.qlinear_prepack(weight, None), torch.ops.onednn.qlinear_pointwise.default
    zeros = torch.zeros_like(scales, dtype=torch.long)
    rest: tuple = packed, scales, zeros, bias, 1.0, 0, torch.float32, "none", [], ""
    return lambda rows: multiply(rows, 1.0, 0, *rest)


def as_convolution(weight: Tensor, scales: Tensor, bias: Tensor | None) -> Kernel:
    """The same as a 1x1 convolution. Without VNNI, oneDNN packs its weights once, and a product's at every call."""
    window, convolve = ([1, 1], [0, 0], [1, 1], 1), torch.ops.onednn.qconv_pointwise.default
    packed = torch.ops.onednn.qconv_prepack(weight[..., None, None], scales, 1.0, 0, *window, None)
    zeros = torch.zeros_like(scales, dtype=torch.long)
    rest: tuple = packed, scales, zeros, bias, *window, 1.0, 0, torch.float32, "none", [], ""
    return lambda rows: convolve(rows.view(1, 1, *rows.shape).permute(0, 3, 1, 2), 1.0, 0, *rest)[0, :, 0].T

"""What keeps a GPU busy although every depth of every batch has tensors of new shapes."""

from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np
import torch
from torch import Tensor


def send(array: np.ndarray, device: torch.device) -> Tensor:
    """A plain copy would wait for all of the GPU's queued work. CUDA reads the array before this returns."""
    return torch.from_numpy(array).to(device, non_blocking=device.type == "cuda")


@contextmanager
def without_cudnn_attention() -> Iterator[None]:
    """torch prefers it on recent GPUs, and it builds a plan for each shape."""
    enabled = torch.backends.cuda.cudnn_sdp_enabled()
    torch.backends.cuda.enable_cudnn_sdp(False)
    try:
        yield
    finally:
        torch.backends.cuda.enable_cudnn_sdp(enabled)

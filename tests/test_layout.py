import numpy as np
import pytest
import torch

from modeling_athena import AthenaConfig
from modeling_athena.layers import Attention
from modeling_athena.layout import Layout


@pytest.mark.parametrize(
    ("counts", "in_blocks"), [([7], False), ([3, 3, 3], False), ([2, 0, 3], False), ([1, 0, 90, 5, 0, 0, 17], True)]
)
def test_a_thought_attends_to_its_own_problem_however_the_batch_is_laid_out(counts, in_blocks):
    torch.manual_seed(0)
    attention = Attention(AthenaConfig(thought_size=16)).eval()
    owners = np.random.default_rng(0).permutation(np.arange(len(counts)).repeat(counts))
    thoughts, text = torch.randn(len(owners), 16), torch.randn(len(counts), 9, 16)
    mask = torch.arange(9) < torch.arange(2, 2 + len(counts))[:, None]
    layout, memory = Layout(owners, len(counts), thoughts.device), attention.remember(text, mask)
    assert (layout.blocks[1] is not None) == in_blocks

    values = memory.keys_values.chunk(2, -1)[1].unflatten(-1, (attention.heads, -1)).transpose(1, 2)
    attended = (attention.weights(thoughts, layout, memory) @ values).transpose(1, 2).flatten(2)
    expected = thoughts + attention.to_output(layout.unpad(attended))
    torch.testing.assert_close(attention(thoughts, layout, memory), expected)

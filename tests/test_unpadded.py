import pytest
import torch
from tiny import ROWS, batch_of, build

from modeling_athena import modeling
from modeling_athena.unpadded import can_skip_padding


def step(model, batch):
    """The loss, the gradients, and how many tokens the first feed-forward layer multiplied."""
    tokens = []
    hook = model.encoder.encoder.layer[0].intermediate.register_forward_hook(
        lambda module, inputs, output: tokens.append(output.shape[:-1].numel())
    )
    model.zero_grad()
    (loss := model(**batch).loss).backward()
    hook.remove()
    return loss, {name: p.grad for name, p in model.named_parameters() if p.grad is not None}, tokens


@pytest.mark.parametrize("kind", ["bert", "roberta"])
@pytest.mark.parametrize("embed_quantities", [False, True])
def test_training_skips_padding_and_learns_the_same(encoders, monkeypatch, kind, embed_quantities):
    model, processor = build(encoders[kind], embed_quantities=embed_quantities)
    batch = batch_of(ROWS, processor)
    *skipping, few = step(model.train(), batch)
    monkeypatch.setattr(modeling, "can_skip_padding", lambda encoder: False)
    *stock, many = step(model, batch)
    assert few == [batch["attention_mask"].sum()] and few < many
    torch.testing.assert_close(skipping, stock, atol=1e-4, rtol=1e-4)


def test_other_encoders_autocast_and_checkpointing_keep_the_stock_pass(encoders):
    assert not can_skip_padding(build(encoders["modernbert"])[0].encoder)
    model = build(encoders["bert"])[0]
    with torch.autocast("cpu", torch.bfloat16):
        assert not can_skip_padding(model.encoder)
    assert can_skip_padding(model.encoder)
    model.activation_checkpointing_enable()
    assert not can_skip_padding(model.encoder)

import naive
import numpy as np
import pytest
import torch
from tiny import EXTENDED, HEADS, PLAYGROUND, ROWS, SHELF, batch_of, build, results, scramble
from transformers import get_linear_schedule_with_warmup

from modeling_athena import AthenaConfig, AthenaModel
from modeling_athena.layers import Merge

TEXTS = [row["text"] for row in ROWS]


def unpadded(row):
    return row[row != -100].tolist()


def fit(model, batch, steps):
    optimizer = torch.optim.AdamW(model.parameters(), lr=4e-3)
    schedule = get_linear_schedule_with_warmup(optimizer, steps // 10, steps)
    for _ in range(steps):
        optimizer.zero_grad()
        model(**batch).loss.backward()
        torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0)
        optimizer.step()
        schedule.step()
    return model.eval()


@pytest.mark.parametrize("kind", ["bert", "roberta", "modernbert"])
@pytest.mark.parametrize(("reasonable", "final"), [(0.5, 1.0), (0.2, 0.7), (0.999999, 1.0)])
def test_the_batched_head_equals_the_articles_formulas(encoders, kind, reasonable, final):
    settings = {"reasonable_threshold": reasonable, "final_threshold": final, "max_depth": 4, "max_thoughts": 3}
    model, processor = build(encoders[kind], operations=["add", "mul", "neg", "inv"], **settings)
    output = scramble(model)(**processor(TEXTS))
    for i, result in enumerate(results(model, processor, TEXTS)):
        inferred, answered, expression = naive.solve(model, processor, TEXTS[i])
        assert unpadded(output.candidate_logits[i]) == pytest.approx(inferred, abs=1e-3)
        assert unpadded(output.answer_logits[i]) == pytest.approx(answered, abs=1e-3)
        assert result["expression"] == str(expression)


@pytest.mark.parametrize(("kind", "head"), [("bert", "article"), ("roberta", "extended"), ("modernbert", "article")])
def test_a_tiny_model_learns_the_playground_problem(encoders, kind, head):
    model, processor = build(encoders[kind], **HEADS[head])
    rows = [ROWS[1]]
    [result] = results(fit(model, batch_of(rows, processor), 300), processor, [PLAYGROUND])
    assert result["expression"] == "(80 + 10) * (40 + 15) - 80 * 40"
    assert result["answer"] == 1750


def test_the_extended_head_learns_rounding_remainders_and_to_doubt_the_unanswerable(encoder):
    rows = [
        {"text": "Share 45 plums among 7 bowls. How many are left?", "equation": "mod(45, 7)"},
        {"text": "45 figs, 7 go in each. How many bowls?", "equation": "ceil(45 / 7)"},
        {"text": "Ada has 45 tins and finds more. How many now?", "equation": "unanswerable"},
    ]
    model, processor = build(encoder, **EXTENDED)
    left, bowls, unknown = results(fit(model, batch_of(rows, processor), 120), processor, [r["text"] for r in rows])
    assert (left["expression"], bowls["expression"]) == ("mod(45, 7)", "ceil(45 / 7)")
    assert unknown["score"] < 0.1 and min(left["score"], bowls["score"]) > 0.8


@pytest.mark.parametrize("head", HEADS)
def test_a_batchs_loss_is_the_mean_of_its_problems_losses(encoder, head):
    model, processor = build(encoder, **HEADS[head])
    scramble(model)
    alone = [model(**batch_of([row], processor)).loss.item() for row in ROWS]
    assert model(**batch_of(ROWS, processor)).loss.item() == pytest.approx(sum(alone) / len(alone), rel=1e-4)


@pytest.mark.parametrize("problems", [1, 16])
def test_the_head_runs_once_per_depth_whatever_the_batch(encoder, problems):
    model, processor = build(encoder, reasonable_threshold=0, final_threshold=1, max_depth=4)
    calls = []
    for layer in (model.head.infer, model.head.operations[0]):
        layer.register_forward_hook(lambda module, *_: calls.append(type(module).__name__))
    results(model, processor, [SHELF] * problems)
    assert (calls.count("Scorer"), calls.count("Merge")) == (5, 2)


def test_expansion_stops_at_a_sure_answer_or_at_the_last_depth(encoder):
    def thoughts(**config):
        model, processor = build(encoder, reasonable_threshold=0, max_thoughts=2, **config)
        return model(**processor([SHELF])).answer_logits.shape[1]

    initial = 5
    assert thoughts(final_threshold=0) == initial
    assert thoughts(final_threshold=1, max_depth=3) == initial + 3 * 2


def test_weights_that_accept_everything_stay_bounded_at_the_limits(encoder):
    model, processor = build(encoder, **(EXTENDED | {"reasonable_threshold": 0}))
    text = " ".join(str(10**17 + i * 7919) for i in range(32))
    output = scramble(model)(**processor([text]))
    assert output.answer_logits.shape[1] == 34 + 12 * 4
    assert output.candidate_logits.shape[1] < 10_000
    assert results(model, processor, [text])[0]["error"] is None


def test_only_an_ordered_merge_tells_its_operands_apart():
    config, thoughts, pairs = AthenaConfig(dropout=0), torch.randn(2, 256), np.array([[0, 1], [1, 0]])
    assert torch.allclose(*Merge(config, symmetric=True)(thoughts, pairs), atol=1e-5)
    assert not torch.allclose(*Merge(config, symmetric=False)(thoughts, pairs), atol=1e-2)


@pytest.mark.parametrize("head", HEADS)
def test_it_trains_under_bf16_autocast(encoder, head):
    model, processor = build(encoder, **HEADS[head])
    batch = batch_of(ROWS, processor)
    with torch.autocast("cpu", torch.bfloat16):
        loss = model(**batch).loss
    loss.backward()
    assert loss.item() == pytest.approx(model(**batch).loss.item(), rel=0.2)
    assert all(p.grad.isfinite().all() for p in model.parameters() if p.grad is not None)


def test_half_precision_weights_do_not_round_the_numbers(encoder):
    model, processor = build(encoder, constants=[], max_depth=0)
    assert results(model.bfloat16(), processor, ["Ada has 123456789012345678 figs"])[0]["answer"] == 123456789012345678


@pytest.mark.parametrize("head", HEADS)
def test_no_tensor_is_made_on_the_default_device(encoder, head):
    model, processor = build(encoder, **HEADS[head])
    batch = batch_of(ROWS, processor)
    expected = scramble(model)(**batch).loss
    with torch.device("meta"):  # a tensor that ignored the model's device would land here, and fail
        output = model(**batch)
    assert output.loss == expected and output.correct.device == model.device


@pytest.mark.skipif(not torch.cuda.is_available(), reason="needs CUDA")
def test_cuda_gives_the_cpus_loss(encoder):
    model, processor = build(encoder, **EXTENDED)
    batch = batch_of(ROWS, processor)
    expected = scramble(model)(**batch).loss.item()
    assert model.cuda()(**{k: v.cuda() for k, v in batch.items()}).loss.item() == pytest.approx(expected, rel=1e-2)


def test_the_default_config_is_the_articles_model():
    config = AthenaConfig()
    assert (config.reasonable_threshold, config.final_threshold, config.wrong_thoughts) == (0.5, 0.95, 0)
    assert not (config.embed_value_kinds or config.attend_to_text or config.rank_answers)


def test_bad_settings_are_refused(encoder):
    with pytest.raises(ValueError, match="Unknown operations"):
        AthenaConfig(operations=["add", "pow"])
    with pytest.raises(ValueError, match="format_version 99"):
        AthenaConfig(format_version=99)
    with pytest.raises(TypeError, match="max_dept"):
        AthenaModel.from_encoder(encoder, max_dept=3)

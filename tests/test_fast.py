import copy
import os
import subprocess
import sys
import tracemalloc
from collections import deque
from itertools import count, islice

import pytest
import torch
from peft import LoraConfig, get_peft_model
from tiny import EXTENDED, ROWS, SHELF, batch_of, build, results, scramble
from transformers import pipeline

from modeling_athena.explain import explain
from modeling_athena.fast import FastPath, Int8Encoder
from modeling_athena.int8 import as_convolution, as_product, weight_levels
from modeling_athena.pipelines import BATCH_TOKENS, SORTED_BATCHES
from modeling_athena.synthesis import read_corpus

TEXTS = [row["text"] for row in ROWS]
needs_int8 = pytest.mark.skipif(not weight_levels(), reason="needs an x86 processor with AVX2")


def tiny_pipeline(encoder, **options):
    model, processor = build(encoder, **EXTENDED, max_depth=4)
    return pipeline("math-word-problem", model=scramble(model), processor=processor, device="cpu", **options)


@pytest.fixture(scope="module")
def problems():
    return [row["text"] for row in read_corpus("dev")][::12]


def test_the_fast_path_agrees_with_the_plain_one(solve, problems):
    pairs = list(zip(solve(problems), solve(problems, precision="fp32"), strict=True))
    assert all(fast["exact"] == plain["exact"] for fast, plain in pairs if plain["score"] > 0.7)
    assert sum(abs(fast["score"] - plain["score"]) for fast, plain in pairs) / len(pairs) < 0.03


@needs_int8
def test_on_the_fast_path_a_result_does_not_depend_on_its_batch(solve, problems):
    for alone, together in zip(map(solve, problems[:30]), solve(problems), strict=False):
        assert alone == {**together, "score": pytest.approx(together["score"], abs=1e-4)}


@needs_int8
@pytest.mark.parametrize("kind", ["bert", "roberta"])
def test_the_int8_encoder_computes_what_its_source_does(encoders, kind):
    model, processor = build(encoders[kind])
    with torch.no_grad():
        for parameter in model.encoder.encoder.parameters():
            parameter.add_(torch.randn_like(parameter), alpha=0.2)
        inputs = {name: processor(TEXTS)[name] for name in ("input_ids", "attention_mask")}
        errors = Int8Encoder(model.encoder)(**inputs) - model.encoder(**inputs).last_hidden_state
    assert 0 < errors[inputs["attention_mask"].bool()].abs().mean() < 0.03


@needs_int8
@pytest.mark.parametrize("kernel", [as_product, as_convolution])
@pytest.mark.parametrize("count", [1, 4, 37])
def test_both_kernels_multiply_exactly(kernel, count):
    torch.manual_seed(0)
    weight, rows = torch.randint(-63, 64, (50, 36), dtype=torch.int8), torch.randint(256, (count, 36)).byte()
    scales, bias = 2.0 ** torch.randint(3, (50,)), torch.arange(50.0)
    exact = rows.float() @ weight.float().T * scales
    assert torch.equal(kernel(weight, scales, None)(rows), exact)
    assert torch.equal(kernel(weight, scales, bias)(rows), exact + bias)


EXTREME_PRODUCT = """
import torch
from modeling_athena.int8 import Int8Linear
layer, rows = torch.nn.Linear(384, 64), torch.ones(40, 384)
torch.nn.init.ones_(layer.weight)
print(float((Int8Linear(layer)(rows) - layer(rows)).abs().max()))
"""


@needs_int8
def test_a_processor_without_vnni_does_not_overflow():
    limited = os.environ | {"ONEDNN_MAX_CPU_ISA": "AVX2"}
    assert float(subprocess.check_output([sys.executable, "-c", EXTREME_PRODUCT], env=limited)) < 0.01


def fine_tune(solve):
    solve.model(**batch_of(ROWS, solve.processor)).loss.backward()
    torch.optim.AdamW(solve.model.encoder.encoder.parameters(), 0.05, fused=True).step()


def write_through_data(solve):
    solve.model.encoder.encoder.layer[0].output.dense.weight.data[3].normal_()


def edit_one_weight(solve):
    with torch.no_grad():
        solve.model.encoder.encoder.layer[0].attention.self.value.weight[3, 5] = 40


def replace_a_layer(solve):
    solve.model.encoder.encoder.layer[0].output.dense = torch.nn.Linear(64, 32)


def add_an_adapter(solve):
    get_peft_model(solve.model, LoraConfig(target_modules=["value"], init_lora_weights=False)).eval()


@pytest.mark.parametrize("change", [fine_tune, write_through_data, edit_one_weight, replace_a_layer, add_an_adapter])
def test_the_fast_path_follows_the_models_weights(encoder, change):
    solve = tiny_pipeline(encoder)
    before = solve(TEXTS)
    change(solve)
    fresh = pipeline("math-word-problem", model=solve.model, processor=solve.processor, device="cpu")
    assert solve(TEXTS) == fresh(TEXTS) != before
    assert {parameter.dtype for parameter in solve.model.parameters()} == {torch.float32}


@needs_int8
def test_the_int8_copy_is_made_once_and_a_pipeline_can_still_be_copied(encoder):
    solve, path = tiny_pipeline(encoder), FastPath()
    assert path.encoder(solve.model.encoder, "auto") is path.encoder(solve.model.encoder, "int8") is not None
    assert solve(SHELF) == copy.deepcopy(solve)(SHELF)


def test_fp32_is_the_model_as_it_is_and_can_be_asked_for_once_or_always(encoder):
    solve = tiny_pipeline(encoder)
    [by_hand] = results(solve.model, solve.processor, [SHELF])
    assert solve(SHELF, precision="fp32") == tiny_pipeline(encoder, precision="fp32")(SHELF) == by_hand
    assert solve(SHELF, precision="bf16")["score"] == pytest.approx(by_hand["score"], abs=0.05)


def test_other_dtypes_of_the_model_or_of_torch_do_no_harm(encoder):
    solve = tiny_pipeline(encoder)
    expected = tiny_pipeline(encoder)(SHELF)
    weight_levels.cache_clear()
    torch.set_default_dtype(torch.float64)
    try:
        assert solve(SHELF) == expected
    finally:
        torch.set_default_dtype(torch.float32)
    solve.model.half()
    assert solve(SHELF) == solve(SHELF, precision="bf16") == solve(SHELF, precision="fp32")


@pytest.mark.parametrize("precision", ["auto", "fp32"])
def test_an_explanation_shows_the_pipelines_own_result(encoder, precision):
    solve = tiny_pipeline(encoder, precision=precision)
    assert explain(SHELF, solve).result == solve(SHELF, top_k=3)


def test_a_precision_that_cannot_be_had_is_refused_by_name_but_never_chosen(encoders):
    solve = tiny_pipeline(encoders["modernbert"])
    assert solve(SHELF) == solve(SHELF, precision="fp32")
    with pytest.raises(ValueError, match='precision="int8" needs'):
        solve(SHELF, precision="int8")
    with pytest.raises(ValueError, match="auto, fp32, bf16, int8"):
        solve(SHELF, precision="int4")


def test_a_stream_is_read_one_window_at_a_time_in_flat_memory(encoder):
    solve, taken = tiny_pipeline(encoder, batch_size=4), count()
    next(solve(SHELF for _ in taken))
    assert next(taken) == 4 * SORTED_BATCHES

    def peak(problems):
        tracemalloc.start()
        deque(solve(islice((f"Ada has {n} figs and eats 3." for n in count(4)), problems)), 0)
        _, most = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        return most

    assert peak(640) < 2 * peak(64)


def test_a_batch_holds_a_bounded_number_of_tokens(encoder):
    solve, sizes = tiny_pipeline(encoder), []
    solve.model.head.project.register_forward_pre_hook(lambda _, inputs: sizes.append(inputs[0].shape[:2].numel()))
    solve(["3" + " figs" * 120] * 150)
    assert len(sizes) > 1 and max(sizes) <= BATCH_TOKENS


def test_with_every_candidate_accepted_work_grows_no_faster_than_the_pairs_of_quantities(encoder):
    model, processor = build(encoder, **EXTENDED)
    torch.nn.init.constant_(model.head.infer.to_logit.bias, 20)

    def candidates(quantities):
        text = ", ".join(f"{7 * i + 11} a" for i in range(quantities))
        return len(model.eval().generate(**processor([text])).scores.candidates)

    counts = [candidates(quantities) for quantities in (4, 8, 16, 32)]
    assert all(fewer < more < 4 * fewer for fewer, more in zip(counts, counts[1:], strict=False))
    assert counts[-1] < 10_000

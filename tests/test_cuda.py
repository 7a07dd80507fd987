import pytest
import torch
from test_training import Interrupt, same_weights, write_rows
from tiny import EXTENDED, HEADS, ROWS, SMALL, batch_of, build, scramble

from modeling_athena import MathWordProblemPipeline
from modeling_athena.training import Ingredient, Recipe, train

pytestmark = [pytest.mark.skipif(not torch.cuda.is_available(), reason="needs a GPU")]
TEXTS = [*(row["text"] for row in ROWS), "No number here."]


@pytest.mark.parametrize("head", HEADS)
def test_a_gpu_gives_the_processors_answers(encoder, head):
    model, processor = build(encoder, **HEADS[head])
    expected = MathWordProblemPipeline(model=scramble(model), processor=processor, device="cpu")(
        TEXTS, precision="fp32"
    )
    solve = MathWordProblemPipeline(model=model.cuda(), processor=processor, device="cuda")
    found = solve(TEXTS, precision="fp32")
    assert [result["score"] for result in solve(TEXTS)] == pytest.approx([r["score"] for r in found], abs=0.05)
    assert [result["exact"] for result in found] == [result["exact"] for result in expected]
    assert [result["score"] for result in found] == pytest.approx([result["score"] for result in expected], abs=1e-3)


@pytest.mark.parametrize("head", HEADS)
def test_a_gpu_learns_in_mixed_precision(encoder, head):
    model, processor = build(encoder, **HEADS[head])
    batch = {name: tensor.cuda() for name, tensor in batch_of(ROWS, processor).items()}
    optimizer, losses = torch.optim.AdamW(model.cuda().parameters(), 3e-3), []
    for _ in range(25):
        with torch.autocast("cuda", torch.bfloat16):
            loss = model(**batch).loss
        loss.backward()
        optimizer.step()
        optimizer.zero_grad()
        losses.append(loss.item())
    assert losses[-1] < 0.7 * losses[0]


@pytest.mark.parametrize("augment", [False, True])
def test_with_full_determinism_a_gpu_resumes_to_the_same_weights(encoder, tmp_path, augment):
    rows = Ingredient(write_rows(tmp_path / "rows.jsonl", ROWS), copies=4)
    arguments = {"per_device_train_batch_size": 2, "save_steps": 3, "full_determinism": True}
    recipe = Recipe("tiny", (rows,), encoder, augment=augment, config=SMALL | EXTENDED, arguments=arguments)
    try:
        assert train(recipe, tmp_path / "whole").device == torch.cuda.get_device_name()
        with pytest.raises(KeyboardInterrupt):
            train(recipe, tmp_path / "cut", progress=Interrupt())
        assert train(recipe, tmp_path / "cut").resumed
    finally:
        torch.use_deterministic_algorithms(False)
    assert same_weights(tmp_path / "whole/model.safetensors", tmp_path / "cut/model.safetensors")

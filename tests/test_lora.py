import pytest
import torch
from peft import LoraConfig, PeftModel, get_peft_model
from tiny import EXTENDED, ROWS, batch_of, build
from transformers import AutoModel, Trainer, TrainingArguments, pipeline

from modeling_athena.evaluation import compute_metrics
from modeling_athena.training import AthenaDataCollator, encode_dataset


def test_lora_learns_with_the_encoder_frozen_and_survives_saving_and_merging(encoder, tmp_path):
    base, processor = build(encoder, **EXTENDED)
    base.save_pretrained(tmp_path / "base")
    config = LoraConfig(r=4, target_modules=r"encoder\..*\.(query|value)", modules_to_save=["head"])
    model = get_peft_model(AutoModel.from_pretrained(tmp_path / "base"), config)
    rows = encode_dataset(ROWS, processor)
    arguments = TrainingArguments(tmp_path / "run", learning_rate=5e-3, max_steps=60, save_strategy="no")
    trainer = Trainer(model, arguments, AthenaDataCollator(processor), rows, rows, compute_metrics=compute_metrics)
    before = trainer.evaluate()
    trainer.train()
    after = trainer.evaluate()
    assert after["eval_loss"] < before["eval_loss"] / 2 and after["eval_accuracy"] > before["eval_accuracy"]
    trained = {name: weight for name, weight in model.named_parameters() if weight.requires_grad}
    assert all("lora_" in name or ".head." in name for name in trained)
    assert all(weight.any() for name, weight in trained.items() if "lora_B" in name)

    batch = batch_of(ROWS, processor)
    model.save_pretrained(tmp_path / "adapter")
    reloaded = PeftModel.from_pretrained(AutoModel.from_pretrained(tmp_path / "base"), tmp_path / "adapter")
    torch.testing.assert_close(reloaded(**batch).loss, model(**batch).loss)

    texts = [row["text"] for row in ROWS]
    expected = pipeline("math-word-problem", model=model, processor=processor)(texts)
    pipeline("math-word-problem", model=reloaded.merge_and_unload(), processor=processor).save_pretrained(
        tmp_path / "m"
    )
    merged = pipeline("math-word-problem", model=str(tmp_path / "m"))(texts)
    assert [result["exact"] for result in merged] == [result["exact"] for result in expected]
    assert [result["score"] for result in merged] == pytest.approx([result["score"] for result in expected], abs=1e-3)

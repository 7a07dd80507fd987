import json
import logging
import random
import socket
import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import pytest
import torch
from datasets import Dataset
from safetensors.torch import load_file
from tiny import EXTENDED, ROWS, SHELF, SMALL, build
from transformers import Trainer, TrainerCallback, TrainingArguments, pipeline

from modeling_athena.evaluation import compute_metrics
from modeling_athena.gold import NO_ANSWER
from modeling_athena.search import logit, sigmoid
from modeling_athena.synthesis import generate_problems
from modeling_athena.training import (
    AthenaDataCollator,
    Ingredient,
    Recipe,
    build_mixture,
    encode_dataset,
    has_fast_bf16,
    load_recipe,
    train,
)
from modeling_athena.training.calibration import fit_logistic
from modeling_athena.training.retelling import RetellingCollator


def write_rows(path, rows):
    path.write_text("".join(json.dumps(row) + "\n" for row in rows))
    return str(path)


def same_weights(first, second):
    first, second = load_file(first), load_file(second)
    return first.keys() == second.keys() and all(torch.equal(first[name], second[name]) for name in first)


def stock_trainer(encoder, folder, **arguments):
    model, processor = build(encoder)
    rows = encode_dataset(Dataset.from_list(ROWS), processor)
    return Trainer(
        model=model,
        args=TrainingArguments(folder, **arguments),
        train_dataset=rows,
        eval_dataset=rows,
        data_collator=AthenaDataCollator(processor),
        processing_class=processor,
        compute_metrics=compute_metrics,
    )


def test_the_stock_trainer_runs_with_default_arguments_and_its_checkpoint_solves(encoder, tmp_path):
    stock_trainer(encoder, tmp_path).train()
    [checkpoint] = tmp_path.glob("checkpoint-*")
    assert {"modeling.py", "pipelines.py", "processor_config.json"} <= {path.name for path in checkpoint.iterdir()}
    assert pipeline("math-word-problem", model=str(checkpoint))(SHELF)["error"] is None


def test_the_stock_trainer_reports_answer_accuracy(encoder, tmp_path):
    settings = {"learning_rate": 5e-3, "max_steps": 200, "per_device_eval_batch_size": 3, "save_strategy": "no"}
    trainer = stock_trainer(encoder, tmp_path, **settings)
    assert trainer.evaluate()["eval_accuracy"] == 0
    trainer.train()
    assert trainer.evaluate()["eval_accuracy"] == 1


class Interrupt(TrainerCallback):
    def __init__(self, step=5):
        self.step = step

    def on_step_end(self, args, state, control, **kwargs):
        if state.global_step == self.step:
            raise KeyboardInterrupt


def test_an_interrupted_run_resumes_to_the_same_weights(encoder, tmp_path):
    rows = write_rows(tmp_path / "rows.jsonl", ROWS)
    recipe = Recipe(
        "tiny",
        (Ingredient(rows, copies=4),),
        encoder,
        augment=True,
        config=SMALL | EXTENDED | {"dropout": 0.1},
        arguments={"per_device_train_batch_size": 2, "save_steps": 3},
    )
    train(recipe, tmp_path / "whole")
    with pytest.raises(KeyboardInterrupt):
        train(recipe, tmp_path / "cut", progress=Interrupt())
    (tmp_path / "cut" / "checkpoint-6").mkdir()  # as if killed while saving
    run = train(recipe, tmp_path / "cut")
    assert run.resumed and same_weights(tmp_path / "whole/model.safetensors", tmp_path / "cut/model.safetensors")
    assert train(recipe, tmp_path / "cut") == run

    with pytest.raises(FileExistsError, match="not empty"):
        train(recipe, tmp_path)
    with pytest.raises(FileExistsError, match="other settings"):
        train(replace(recipe, seed=1), tmp_path / "cut")
    write_rows(tmp_path / "rows.jsonl", ROWS[1:])
    with pytest.raises(FileExistsError, match="other settings or data"):
        train(recipe, tmp_path / "cut")


def test_a_resumed_run_counts_the_time_before_its_stop(encoder, tmp_path, monkeypatch):
    class TenSecondsAStep(Interrupt):
        def on_step_begin(self, args, state, control, **kwargs):
            clock.now += 10

    clock = SimpleNamespace(now=0, monotonic=lambda: clock.now)
    monkeypatch.setattr("modeling_athena.training.trainer.time", clock)
    rows = write_rows(tmp_path / "rows.jsonl", ROWS)
    arguments = {"max_steps": 7, "save_steps": 3, "logging_steps": 3}
    recipe = Recipe("tiny", (Ingredient(rows),), encoder, config=SMALL | EXTENDED, arguments=arguments)
    with pytest.raises(KeyboardInterrupt):
        train(recipe, tmp_path / "cut", progress=TenSecondsAStep(5))
    assert train(recipe, tmp_path / "cut", progress=TenSecondsAStep(None)).seconds == 70


@pytest.mark.parametrize("step", [8, 11, 17])
def test_a_run_resumes_to_the_same_weights_at_or_after_the_end_of_an_epoch(encoder, tmp_path, step):
    rows = write_rows(tmp_path / "rows.jsonl", generate_problems(16))
    arguments = {"per_device_train_batch_size": 2, "save_steps": step, "num_train_epochs": 3}
    config = {"thought_size": 16, "dropout": 0.1, "operations": EXTENDED["operations"]}
    recipe = Recipe("tiny", (Ingredient(rows),), encoder, config=config, arguments=arguments)
    assert train(recipe, tmp_path / "whole").rows_per_epoch in (15, 16)
    with pytest.raises(KeyboardInterrupt):
        train(recipe, tmp_path / "cut", progress=Interrupt(step + 1))
    assert train(recipe, tmp_path / "cut").resumed
    assert same_weights(tmp_path / "whole/model.safetensors", tmp_path / "cut/model.safetensors")


TWO_PROCESSES = """
import sys
from safetensors.torch import save_model
from test_training import stock_trainer
encoder, folder = sys.argv[1:]
trainer = stock_trainer(encoder, folder, use_cpu=True, per_device_train_batch_size=1, learning_rate=1e-3)
assert trainer.args.world_size == 2
save_model(trainer.model, f"{folder}/before-{trainer.args.process_index}.safetensors")
trainer.train()
assert "eval_accuracy" in trainer.evaluate()
save_model(trainer.model, f"{folder}/after-{trainer.args.process_index}.safetensors")
"""


@pytest.mark.skipif(sys.platform != "linux", reason="names the loopback interface")
def test_two_processes_end_with_the_same_weights(encoder, tmp_path, monkeypatch):
    (tmp_path / "script.py").write_text(TWO_PROCESSES)
    monkeypatch.setenv("GLOO_SOCKET_IFNAME", "lo")
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parent))
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    launch = f"launch --multi_gpu --num_processes 2 --main_process_ip 127.0.0.1 --main_process_port {port}".split()
    command = [sys.executable, "-m", "accelerate.commands.accelerate_cli", *launch, "script.py", encoder, tmp_path]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=400)
    assert done.returncode == 0, done.stderr[-3000:]
    assert same_weights(tmp_path / "after-0.safetensors", tmp_path / "after-1.safetensors")
    assert not same_weights(tmp_path / "before-0.safetensors", tmp_path / "after-0.safetensors")


def test_each_unusable_row_is_reported_with_its_reason(encoder, caplog):
    _, processor = build(encoder, max_depth=4)
    bad = {
        "neither in the text nor a constant": {"text": SHELF, "equation": "6 * 77"},
        "no equation": {"text": SHELF, "equation": None},
        "no quantity": {"text": "How many?", "equation": "2"},
        "the answer is 58": {"text": SHELF, "equation": "6 * 12 - 15", "answer": 58},
        "operation 'mod'": {"text": SHELF, "equation": "mod(15, 6)"},
        "needs depth 6": ROWS[1],
        "never a candidate": {"text": SHELF, "equation": "6 - 6"},
    }
    with caplog.at_level(logging.WARNING):
        assert len(encode_dataset([ROWS[0], *bad.values()], processor)) == 1
    for row, (reason, message) in enumerate(zip(bad, caplog.messages, strict=True), 1):
        assert message.startswith(f"Row {row} ") and reason in message
    with pytest.raises(ValueError, match="no equation column"):
        encode_dataset([{"text": SHELF}], processor)


def test_a_long_sum_is_reached_although_few_thoughts_are_kept(encoder):
    model, processor = build(encoder, max_thoughts=1, rank_answers=True)
    numbers = [str(n) for n in range(11, 23)]
    [row] = encode_dataset([{"text": " and ".join(numbers), "equation": "+".join(numbers)}], processor)
    model(**AthenaDataCollator(processor)([row])).loss.backward()
    assert model.head.no_answer.bias.grad.item() > 0  # pushed down, since the answer is among the thoughts


def test_the_training_set_never_holds_a_development_or_test_problem(encoder, tmp_path):
    development = [{"text": "a shelf has SEVEN rows of 2.5 tins . 1 are sold . how many are left", "answer": 1}]
    recipe = Recipe(
        "tiny",
        (Ingredient(write_rows(tmp_path / "train.jsonl", ROWS)),),
        development=(write_rows(tmp_path / "development.jsonl", development),),
        test=(write_rows(tmp_path / "test.jsonl", ROWS[1:2]),),
    )
    mixture = build_mixture(recipe, build(encoder)[1])
    assert mixture.dataset["text"] == [row["text"] for row in ROWS[2:]]
    assert (mixture.sources[0].overlapping, mixture.scripts) == (2, ["latin"])


def test_rows_that_are_not_retold_are_encoded_once_and_make_the_same_batch(encoder, tmp_path):
    _, processor = build(encoder)
    recipe = Recipe("tiny", (Ingredient(write_rows(tmp_path / "rows.jsonl", ROWS)),), encoder)
    encoded = build_mixture(recipe, processor).dataset
    assert "labels" in encoded.column_names
    once, afresh = (RetellingCollator(recipe, processor)(rows) for rows in (list(encoded), ROWS))
    assert once.keys() == afresh.keys() and all(torch.equal(once[name], afresh[name]) for name in once)
    for retelling in ({"augment": True}, {"unanswerable_share": 0.1}):
        assert "labels" not in build_mixture(replace(recipe, **retelling), processor).dataset.column_names


def test_a_stray_row_in_another_script_does_not_stop_a_run(encoder, tmp_path):
    rows = [*ROWS * 4, {"text": "9 и 4?", "equation": "9 + 4"}]
    recipe = Recipe("tiny", (Ingredient(write_rows(tmp_path / "rows.jsonl", rows)),), encoder, config=SMALL)
    assert train(recipe, tmp_path / "run").rows_per_epoch == len(rows)
    assert pipeline("math-word-problem", model=str(tmp_path / "run")).processor.scripts == ["latin"]


def test_a_batch_is_retold_the_same_way_each_time_and_never_as_a_held_out_problem(encoder):
    _, processor = build(encoder)
    recipe = Recipe("tiny", (), encoder, augment=True, unanswerable_share=0.3)
    rows = [{"text": "Tom has 19 marbles. He wins 46 marbles. How many marbles has Tom?", "equation": "19+46"}] * 40
    told, again = (RetellingCollator(recipe, processor)(rows) for _ in range(2))
    assert all(torch.equal(told[name], again[name]) for name in told)
    assert len(told["input_ids"].unique(dim=0)) > 20
    assert 4 < (told["labels"][:, 0] == NO_ANSWER).sum() < 22

    class Everything(frozenset):
        def __contains__(self, wording):
            return True

    assert len(RetellingCollator(recipe, processor, Everything())(rows)["input_ids"].unique(dim=0)) == 1


@pytest.mark.parametrize("path", sorted(Path(__file__).parents[1].glob("configuration/*.yaml")), ids=lambda p: p.stem)
def test_each_recipe_loads_and_keeps_the_benchmarks_out_of_training(path):
    recipe = load_recipe(path)
    assert {"asdiv-a", "svamp", "gsm8k-test"} <= {*recipe.development, *recipe.test}
    assert not {"svamp", "gsm8k-test"} & {*recipe.development, *recipe.calibration}


@pytest.mark.parametrize(
    ("content", "cause"),
    [("encoder: x", "no `train`"), ("train: [a]\nepoch: 3", "epoch"), ("[", "YAML"), ("extends: r.yaml", "itself")],
)
def test_a_bad_recipe_names_its_fault(tmp_path, content, cause):
    (tmp_path / "r.yaml").write_text(content)
    with pytest.raises(ValueError, match=cause):
        load_recipe(tmp_path / "r.yaml")


def test_a_recipe_is_read_as_people_write_it(tmp_path):
    (tmp_path / "r.yaml").write_text("train: mawps\ntest: svamp\nhead_learning_rate: 4e-4")
    assert load_recipe(tmp_path / "r.yaml") == Recipe("r", (Ingredient("mawps"),), test=("svamp",))


def test_a_run_that_saved_nothing_leaves_its_folder_free(encoder, tmp_path):
    recipe = Recipe("tiny", (Ingredient(write_rows(tmp_path / "rows.jsonl", ROWS)),), encoder, config=SMALL)
    with pytest.raises(KeyboardInterrupt):
        train(replace(recipe, arguments={"max_steps": 9}), tmp_path / "run", progress=Interrupt())
    answers_only = write_rows(tmp_path / "answers.jsonl", [{"text": "9 and 4", "answer": 5}])
    with pytest.raises(ValueError, match="no row with a usable equation"):
        train(replace(recipe, development=(answers_only,)), tmp_path / "run")
    assert not train(recipe, tmp_path / "run").resumed


@pytest.mark.parametrize(("flags", "fast"), [({"avx2": True}, False), ({"avx512_bf16": True}, True)])
def test_bf16_is_used_only_where_the_processor_has_it(monkeypatch, flags, fast):
    monkeypatch.setattr(torch.cuda, "is_available", lambda: False)
    monkeypatch.setattr(torch.accelerator, "is_available", lambda: False)
    monkeypatch.setattr(torch.cpu, "get_capabilities", lambda: flags)
    assert has_fast_bf16() is fast


def test_calibration_recovers_how_overconfident_the_scores_are():
    rng = random.Random(0)
    scores = [sigmoid(rng.gauss(1, 3)) for _ in range(4000)]
    correct = [rng.random() < sigmoid(0.5 * logit(score) - 0.4) for score in scores]
    assert fit_logistic(scores, correct) == pytest.approx((0.5, -0.4), abs=0.08)

"""Pushes to a fake Hub. `huggingface_hub` reads its address when it is imported, so the clients are subprocesses."""

import json
import os
import re
import subprocess
import sys
import threading
from pathlib import Path

import pytest
from fake_hub import TOKEN, FakeHub
from huggingface_hub import ModelCard
from safetensors.torch import load_file, save_file
from tiny import ROWS, build, scramble
from transformers import pipeline
from typer.testing import CliRunner

from modeling_athena.cli import app
from modeling_athena.hub_card import update_card

TEXTS = [row["text"] for row in ROWS]
WAYS = ["model", "new-model", "pipeline", "trainer", "folder"]
OWN_CARD = "---\nlicense: mit\n---\n# Year 4\n\nFor our school.\n"

PRELUDE = """
import json, os, sys
def loopback_only(event, arguments):
    if event == "socket.getaddrinfo" and arguments[0] != "127.0.0.1":
        raise RuntimeError(f"{arguments[0]} is not the fake Hub")
sys.addaudithook(loopback_only)
"""
PUSH = """
from tiny import ROWS, build
from transformers import AutoModel, Trainer, TrainingArguments, pipeline
from typer.testing import CliRunner
from modeling_athena import sharing
from modeling_athena.cli import app
from modeling_athena.evaluation import compute_metrics
from modeling_athena.training import AthenaDataCollator, AthenaTrainer, encode_dataset

folder, encoder, texts = sys.argv[1], sys.argv[2], [row["text"] for row in ROWS]
sharing.SAMPLE = 8
solve = pipeline("math-word-problem", model=folder)

def trainer(kind, name):
    rows = encode_dataset(ROWS, solve.processor)
    arguments = TrainingArguments(name, hub_model_id=f"ada/{name}", learning_rate=0.0, max_steps=1)
    collator = AthenaDataCollator(solve.processor)
    made = kind(solve.model, arguments, collator, rows, rows, solve.processor, compute_metrics=compute_metrics)
    made.train()
    made.evaluate()
    return made

def command(*arguments):
    done = CliRunner().invoke(app, arguments, catch_exceptions=False)
    return [done.exit_code, done.output]

def failure(call):
    try:
        call()
    except (OSError, ValueError) as error:
        return [2, str(error)]

AutoModel.from_pretrained(folder).push_to_hub("ada/model")
build(encoder)[0].push_to_hub("new-model")
solve.push_to_hub("ada/pipeline", results={"Year 4 | spring": 0.75}, private=True)
solve.push_to_hub("ada/again", max_shard_size="100KB")
trainer(AthenaTrainer, "trainer").push_to_hub()
trainer(Trainer, "stock").push_to_hub()
said = {"folder": command("push", folder, "ada/folder")}
loaded = {way: pipeline("math-word-problem", model=f"ada/{way}")(texts) for way in json.loads(sys.argv[3])}
said["refused"] = command("push", folder, "bob/folder")
said["no repository"] = command("solve", texts[0], "--model", "ada/nothing")
said["bad name"] = command("push", folder, "not a/name")
said["bad token"] = failure(lambda: solve.push_to_hub("ada/never", token="hf_wrong"))
said["bad result"] = failure(lambda: solve.push_to_hub("ada/never", results={"spring": 80}))
del os.environ["HF_TOKEN"]
said["no token"] = command("push", folder, "ada/never")
said["no token for the Trainer"] = failure(trainer(AthenaTrainer, "never").push_to_hub)
print(json.dumps({"said": said, "loaded": loaded}))
"""
WITHOUT_PACKAGE = """
sys.modules.update(dict.fromkeys(["modeling_athena", "datasets", "evaluate"]))  # importing them now fails
{example}
solve.model.push_to_hub("ada/copy")
print(json.dumps(pipeline(model="ada/copy", trust_remote_code=True)(json.loads(sys.argv[1]))))
"""


@pytest.fixture(scope="module")
def hub():
    with FakeHub() as server:
        server.repositories["ada/again"] = {"README.md": OWN_CARD.encode(), "model.safetensors": b"older weights"}
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


def run_client(hub, home, script, *arguments):
    environment = {name: value for name, value in os.environ.items() if not name.startswith(("HF_", "HUGGING"))} | {
        "HF_ENDPOINT": hub.url,
        "HF_HOME": str(home),
        "HF_TOKEN": TOKEN,
        "HF_HUB_DISABLE_XET": "1",
        "HF_HUB_DISABLE_TELEMETRY": "1",
        "NO_PROXY": "127.0.0.1",
        "PYTHONPATH": os.pathsep.join(map(str, Path(__file__).parents[:2])),
    }
    (home / "client.py").write_text(PRELUDE + script)
    command = [sys.executable, "client.py", *map(str, arguments)]
    done = subprocess.run(command, cwd=home, env=environment, capture_output=True, text=True, stdin=subprocess.DEVNULL)
    assert done.returncode == 0, done.stderr[-4000:]
    return json.loads(done.stdout.splitlines()[-1])


def save(encoder, folder):
    model, processor = build(encoder)
    solve = pipeline("math-word-problem", model=scramble(model), processor=processor)
    solve.save_pretrained(folder)
    return solve


@pytest.fixture(scope="module")
def pushed(hub, encoder, tmp_path_factory):
    folder = tmp_path_factory.mktemp("checkpoint")
    expected = save(encoder, folder)(TEXTS)
    (folder / "training.json").write_text(json.dumps({"held_out_rows": 40, "accuracy_after": 0.625}))
    (folder / "pupils.csv").write_text("private")
    ways = json.dumps([*WAYS, "stock", "again"])
    return run_client(hub, tmp_path_factory.mktemp("home"), PUSH, folder, encoder, ways) | {"expected": expected}


def card_of(hub, way):
    return ModelCard(hub.repositories[f"ada/{way}"]["README.md"].decode())


def answers(results):
    return [(result["expression"], pytest.approx(result["score"], abs=1e-4)) for result in results]


@pytest.mark.parametrize("way", WAYS)
def test_each_way_to_push_uploads_a_complete_repository_in_one_commit(hub, pushed, way):
    files, card = hub.repositories[f"ada/{way}"], card_of(hub, way)
    assert {"model.safetensors", "config.json", "processor_config.json", "tokenizer.json", "modeling.py"} <= set(files)
    assert {Path(name).suffix for name in files} == {".safetensors", ".json", ".py", ".md"}
    assert card.data.library_name == "transformers" and "math-word-problem" in card.data.tags
    assert any("corpus-dev" in result.dataset_name for result in card.data.eval_results)
    assert f'model="ada/{way}"' in card.text and hub.commits.count(f"ada/{way}") == 1


@pytest.mark.parametrize("way", ["model", "pipeline", "trainer", "folder", "stock", "again"])
def test_a_pushed_model_loads_by_its_id_and_gives_the_same_answers(pushed, way):
    assert answers(pushed["loaded"][way]) == answers(pushed["expected"])


def test_the_cards_example_runs_without_the_package_and_the_model_can_be_pushed_again(hub, pushed, tmp_path):
    [example] = re.findall(r"```python\n(.*?)```", card_of(hub, "folder").text, re.DOTALL)
    results = run_client(hub, tmp_path, WITHOUT_PACKAGE.format(example=example), json.dumps(TEXTS))
    assert answers(results) == answers(pushed["expected"])


def test_the_card_has_the_results_that_each_way_knows(hub, pushed):
    def first(way):
        result = card_of(hub, way).data.eval_results[0]
        return result.dataset_name, result.metric_value

    assert first("folder") == ("40 problems held out of its training data", 0.625)
    assert first("pipeline") == ("Year 4 | spring", 0.75) and r"Year 4 \| spring" in card_of(hub, "pipeline").text
    assert first("trainer")[0] == "its own evaluation problems"
    assert hub.private == {"ada/pipeline"} and "training.json" not in hub.repositories["ada/folder"]


def test_a_push_keeps_what_the_owner_wrote_and_removes_older_weights(hub, pushed):
    card = card_of(hub, "again")
    assert card.data.license == "mit" and "For our school." in card.text and card.data.eval_results
    assert "model.safetensors" not in hub.repositories["ada/again"]


def test_our_part_of_a_card_is_replaced_and_not_repeated(encoder):
    config = build(encoder)[0].config
    first = update_card(None, "ada/sums", config, {"spring": 0.5})
    second = update_card(ModelCard(f"{first}\nThanks to class 4.\n"), "ada/sums", config, {"spring": 0.25})
    assert second.text.count("## Use") == 1 and "50.0%" not in second.text and second.text.endswith("class 4.\n")
    assert [result.metric_value for result in second.data.eval_results] == [0.25]
    assert encoder not in str(second)  # a local path is no base model


@pytest.mark.parametrize(
    ("case", "cause"),
    [
        ("no token", "hf auth login"),
        ("no token for the Trainer", "hf auth login"),
        ("bad token", "token is not valid"),
        ("refused", "refused the push to bob/folder: the token may not write"),
        ("no repository", "ada/nothing is neither a folder nor"),
        ("bad name", "not a/name"),
        ("bad result", "from 0 to 1"),
    ],
)
def test_a_failure_at_the_hub_names_its_cause(hub, pushed, case, cause):
    status, message = pushed["said"][case]
    assert status == 2 and cause in message and len(message) < 400
    assert "ada/never" not in hub.repositories


def cut_short(folder):
    (folder / "model.safetensors").write_bytes((folder / "model.safetensors").read_bytes()[:-100])


def drop_weights(folder):
    weights = load_file(folder / "model.safetensors")
    save_file({name: w for name, w in weights.items() if "to_logit" not in name}, folder / "model.safetensors")


def configure(**settings):
    def change(folder):
        (folder / "config.json").write_text(json.dumps(json.loads((folder / "config.json").read_text()) | settings))

    return change


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (cut_short, "is damaged"),
        (drop_weights, "weights that its config calls for"),
        (configure(format_version=99), "Upgrade modeling_athena"),
        (configure(thought_size=64), "do not fit"),
        (configure(thought_size="large"), "thought_size"),
        (lambda folder: (folder / "model.safetensors").unlink(), "model.safetensors"),
        (lambda folder: (folder / "processor_config.json").unlink(), "lacks its processor"),
        (lambda folder: (folder / "tokenizer.json").unlink(), "lacks its processor"),
        (lambda folder: (folder / "config.json").unlink(), "no config.json"),
    ],
)
def test_a_damaged_checkpoint_is_neither_used_nor_pushed(encoder, tmp_path, damage, cause):
    save(encoder, tmp_path)
    damage(tmp_path)
    for arguments in (
        ["solve", TEXTS[0], "--model", str(tmp_path)],
        ["train", "corpus-dev", "--model", str(tmp_path), "--output", str(tmp_path / "run")],
        ["push", str(tmp_path), "ada/damaged"],
    ):
        done = CliRunner().invoke(app, arguments)
        assert done.exit_code == 2 and cause in done.stderr and "Traceback" not in done.stderr


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("README.md", b"---\nlicense: [mit\n---\n", "metadata at the top"),
        ("README.md", "By Zoë.".encode("cp1252"), "not UTF-8"),
        ("training.json", b'{"held', "is damaged"),
        ("training.json", b"[]", "is damaged"),
    ],
)
def test_a_file_that_the_card_cannot_be_made_from_is_named(encoder, tmp_path, name, content, cause):
    save(encoder, tmp_path)
    (tmp_path / name).write_bytes(content)
    done = CliRunner().invoke(app, ["push", str(tmp_path), "ada/damaged"])
    assert done.exit_code == 2 and cause in done.stderr and name in done.stderr

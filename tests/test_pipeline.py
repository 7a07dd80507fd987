import json
import subprocess
import sys

import pytest
from datasets import Dataset
from safetensors.torch import load_file, save_file
from tiny import EXTENDED, ROWS, SHELF, build, results, scramble
from transformers import AutoConfig, AutoModel, AutoProcessor, pipeline
from transformers.pipelines.pt_utils import KeyDataset

from modeling_athena import AthenaConfig, AthenaModel, AthenaProcessor
from modeling_athena.reading import read_problem

TEXTS = [row["text"] for row in ROWS]


def make_pipeline(encoder):
    model, processor = build(encoder, **EXTENDED, max_depth=4)
    processor.scripts = ["latin"]
    return pipeline("text2expression", model=scramble(model), processor=processor)


@pytest.fixture(scope="module")
def tiny(encoder):
    return make_pipeline(encoder)


def rounded(solved):
    return [{**result, "score": pytest.approx(result["score"], abs=1e-4)} for result in solved]


def test_every_kind_of_collection_gives_one_result_for_each_item_in_order(tiny):
    expected = rounded(map(tiny, TEXTS))
    rows = Dataset.from_dict({"text": TEXTS})
    for texts in (TEXTS, tuple(TEXTS), iter(TEXTS), (t for t in TEXTS), rows["text"], KeyDataset(rows, "text")):
        assert list(tiny(texts)) == expected
    assert tiny(TEXTS * 20, batch_size=3) == expected * 20
    assert tiny([]) == []


def test_the_pipeline_gives_what_processor_and_model_give_by_hand(tiny):
    texts = [*TEXTS, "", None]
    assert results(tiny.model, tiny.processor, texts) == rounded(tiny(texts, precision="fp32"))
    assert results(tiny.model, tiny.processor, []) == []
    moved = {name: value.to("cpu") for name, value in tiny.processor(texts).to("cpu").items()}
    assert tiny.processor.batch_decode(tiny.model.generate(**moved)) == rounded(tiny(texts, precision="fp32"))


@pytest.mark.parametrize(
    "text", ["长8cm，宽3cm，周长多少cm？", "A是6，B是A的4倍，B是多少？", "ＡＢ长9ｋｍ，ＢＣ长2ｋｍ，ＡＣ呢？"]
)
def test_latin_units_and_names_belong_to_a_chinese_problem(text):
    assert read_problem(text, ["cjk"]).error is None
    assert "latin script" in read_problem(SHELF, ["cjk"]).error


def test_alternatives_are_distinct_and_best_first(tiny):
    result = tiny(SHELF, top_k=3)
    scores = [other["score"] for other in result["alternatives"]]
    assert len({other["exact"] for other in result["alternatives"]}) == 3
    assert scores == sorted(scores, reverse=True) and scores[0] == result["score"]
    assert json.loads(json.dumps(result)) == result
    assert "alternatives" not in tiny(SHELF)


@pytest.mark.parametrize(
    ("problem", "cause"),
    [
        ("", "empty"),
        (" \n", "empty"),
        (None, "string"),
        (7, "string"),
        (b"3 figs", "string"),
        ({"text": SHELF}, "string"),
        ("How many figs?", "no quantity"),
        ("1 fig, " * 33, "limit is 32"),
        ("1234567890123456789 figs", "18 digits"),
        ("0.1234567890123456789 figs", "18 digits"),
        ("999999999999 trillion figs", "18 digits"),
        ("9" * 9000, "18 digits"),
        ("3 figs" + " and more" * 100, "tokens"),
        ("3 figs " * 10**6, "too long"),
        ("小明有3个苹果，吃了1个，还剩多少？", "Chinese"),
        ("У Ани 3 яблока", "cyrillic"),
    ],
    ids=lambda value: repr(value)[:20],
)
def test_a_refused_problem_names_its_cause_and_costs_the_others_nothing(tiny, problem, cause):
    before, refused, after = tiny([SHELF, problem, SHELF])
    assert refused["answer"] is None and cause in refused["error"]
    assert refused.keys() == before.keys() and refused == tiny(problem)
    assert [before, after] == rounded([tiny(SHELF)] * 2)


@pytest.mark.parametrize("kind", ["bert", "roberta", "modernbert"])
def test_the_longest_problem_that_is_taken_fits_the_encoder(encoders, kind):
    solved = make_pipeline(encoders[kind])(["3" + " figs" * n for n in range(118, 128)])
    assert solved[0]["error"] is None and "tokens" in solved[-1]["error"]


@pytest.mark.parametrize("kind", ["bert", "roberta"])
def test_case_spacing_and_the_question_mark_change_nothing(encoders, kind):
    _, processor = build(encoders[kind])
    spaced, tight = SHELF.replace(".", " .").replace(" ", " \t\n"), SHELF.replace(". H", ".H")
    ids = processor([SHELF, SHELF.upper(), spaced, tight, SHELF[:-1], f"\ufeff {SHELF[:-1]} ？ "])["input_ids"]
    assert (ids == ids[0]).all()


@pytest.mark.parametrize("kind", ["bert", "roberta"])
def test_special_tokens_in_a_problem_stay_text(encoders, kind):
    _, processor = build(encoders[kind])
    [ids] = processor("[MASK] <mask> </s> [SEP] \ud800 has 3 figs?")["input_ids"].tolist()
    assert ids.count(processor.tokenizer.mask_token_id) == ids.count(processor.tokenizer.sep_token_id) == 1


def test_the_goal_is_the_question_mark_or_else_the_last_token(tiny):
    batch = tiny.processor(["How many? Ada has 3 figs.", "Ada has 3 figs. Find how many."])
    assert batch["goal_positions"].tolist() == [3, int(batch["attention_mask"][1].sum()) - 2]


def test_a_model_left_in_training_mode_answers_without_dropout(encoder):
    model, processor = build(encoder, dropout=0.5)
    solve = pipeline("math-word-problem", model=scramble(model).train(), processor=processor)
    assert solve(SHELF) == solve(SHELF) and model.training
    model.eval().head.train()
    assert solve(SHELF) == solve(SHELF) and model.head.training and not model.encoder.training


@pytest.mark.parametrize("kind", ["bert", "roberta", "modernbert"])
def test_a_saved_pipeline_loads_through_the_auto_classes(encoders, kind, tmp_path):
    saved = make_pipeline(encoders[kind])
    saved.save_pretrained(tmp_path)
    assert type(AutoConfig.from_pretrained(tmp_path)) is AthenaConfig
    assert type(AutoModel.from_pretrained(tmp_path)) is AthenaModel
    assert type(AutoProcessor.from_pretrained(tmp_path)) is AthenaProcessor
    assert json.loads((tmp_path / "config.json").read_text())["format_version"] == 1
    texts = [*TEXTS, "有3个"]
    assert pipeline("math-word-problem", model=str(tmp_path))(texts) == rounded(saved(texts))


def test_missing_weights_are_an_error_and_never_random(tiny, tmp_path):
    tiny.save_pretrained(tmp_path)
    weights = load_file(tmp_path / "model.safetensors")
    save_file({k: v for k, v in weights.items() if "to_logit" not in k}, tmp_path / "model.safetensors")
    with pytest.raises(OSError, match="lacks 4 weights"):
        AutoModel.from_pretrained(tmp_path)


WITHOUT_PACKAGE = """
import json, sys
sys.modules.update(dict.fromkeys(["modeling_athena", "datasets", "evaluate"]))  # importing them now fails
from transformers import AutoModel, AutoProcessor, pipeline
folder, again, texts = sys.argv[1], sys.argv[2], json.loads(sys.argv[3])
pipeline("math-word-problem", model=folder, trust_remote_code=True).save_pretrained(again)
model = AutoModel.from_pretrained(again, trust_remote_code=True)
processor = AutoProcessor.from_pretrained(again, trust_remote_code=True)
by_hand = processor.batch_decode(model.generate(**processor(texts)))
print(json.dumps([pipeline(model=again, trust_remote_code=True)(texts), by_hand]))
"""


def test_a_saved_folder_runs_and_saves_again_without_the_package(tiny, tmp_path, monkeypatch):
    tiny.save_pretrained(tmp_path / "saved")
    monkeypatch.setenv("HF_HOME", str(tmp_path / "home"))
    command = [sys.executable, "-c", WITHOUT_PACKAGE, tmp_path / "saved", tmp_path / "again", json.dumps(TEXTS)]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, stdin=subprocess.DEVNULL)
    assert done.returncode == 0, done.stderr[-3000:]
    assert json.loads(done.stdout) == [rounded(tiny(TEXTS)), rounded(tiny(TEXTS, precision="fp32"))]


def test_importing_the_package_and_its_command_loads_no_data_or_drawing_library():
    code = "import sys, modeling_athena.cli; print([name for name in sys.argv[1:] if name in sys.modules])"
    lazy = ["datasets", "evaluate", "gradio", "matplotlib", "modeling_athena.explain", "peft"]
    assert subprocess.check_output([sys.executable, "-c", code, *lazy], text=True).strip() == "[]"

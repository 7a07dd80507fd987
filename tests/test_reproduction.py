"""The workflow behind docs/results.md, on tiny models and problems of our own in the layout of the paper's files."""

import csv
from dataclasses import replace

import pytest
import reproduce_paper
from paper_experiments import EXPERIMENTS, RESULTS, ROOT, Setting, load_results
from paper_page import write_page
from transformers import AutoModelForSeq2SeqLM, AutoTokenizer, T5Config
from typer import BadParameter

from modeling_athena.checkpoints import load_solver

FIGS, APPLES = "al has 9 figs and 4 plums . how many ", "有 9 个 ， 有 4 个 ， "
SPLITS = {
    "svamp-1-n/fold1": {
        "train": [(FIGS + "fruits ?", "n0 + n1", 13)] * 3,
        "dev": [("jo has 9 bags of 4 . how many ?", "n0 * n1", 36)],
        "test": [(FIGS + "more figs ?", "n0 - n1", 5), (FIGS + "fruits ?", "n0 + n1", 13)],
        "org": [(FIGS + "more figs ?", "n0 + n1", 5)],
    },
    "math23k": {
        "train": [(APPLES + "有 多少 个 ？", "n0 + n1", 13)] * 3,
        "dev": [(APPLES + "多 多少 ？", "n0 - n1", 5)],
        "test": [(APPLES + "少 多少 ？", "n0 - n1", 5)],
    },
}


@pytest.fixture
def reproduce(tmp_path):
    for split, parts in SPLITS.items():
        (tmp_path / "paper" / split).mkdir(parents=True)
        for part, rows in parts.items():
            with (tmp_path / "paper" / split / f"{part}.csv").open("w", encoding="utf-8", newline="") as file:
                lines = [(*row, "9 4") for row in rows]
                csv.writer(file).writerows([("Text", "Equation", "Answer", "Numbers"), *lines])

    def run(name, encoder):
        places = {"runs": tmp_path / "runs", "results": tmp_path / "results", "page": tmp_path / "page.md"}
        reproduce_paper.main(tmp_path, [name], fold=[1], epochs=2, encoder=encoder, **places)
        [(setting, record)] = load_results(places["results"]).items()
        return record, places["runs"] / setting.name, places["page"].read_text()

    return run


def test_a_run_is_scored_recorded_and_not_repeated(reproduce, encoder, monkeypatch):
    record, folder, page = reproduce("svamp-1-n", encoder)
    assert (record["accuracy"]["total"], record["unseen"]["total"]) == (2, 1)
    assert record["memorised"]["total"] == 2 - record["accuracy"]["right"]
    assert record["expressible"] == {"right": 2, "total": 2} and "figs" not in str(record)
    assert "| 52.5% | 1 of 5 | 2 | 0 |" in page and (folder / "predictions.jsonl").is_file()
    monkeypatch.delattr(reproduce_paper, "run_experiment")
    assert reproduce("svamp-1-n", encoder)[0] == record
    recipe_of = reproduce_paper.recipe_of
    monkeypatch.setattr(reproduce_paper, "recipe_of", lambda setting: replace(recipe_of(setting), augment=True))
    with pytest.raises(BadParameter, match="another recipe"):
        reproduce("svamp-1-n", encoder)


def test_a_checkpoint_from_segmented_chinese_takes_raw_chinese(reproduce, encoder):
    solve = load_solver(reproduce("math23k", encoder)[1])
    spaced, raw = solve([APPLES + "有 多少 个 ？", "有9个，有4个，有多少个？"])
    assert raw["error"] is None and raw["expression"] == spaced["expression"]
    assert raw["score"] == pytest.approx(spaced["score"], abs=1e-5)


def test_the_baseline_is_scored_in_the_same_way(reproduce, encoder, tmp_path):
    tokenizer = AutoTokenizer.from_pretrained(encoder, model_input_names=["input_ids", "attention_mask"])
    config = T5Config(vocab_size=len(tokenizer), d_model=8, d_kv=4, d_ff=8, num_layers=1, decoder_start_token_id=0)
    for part in (tokenizer, AutoModelForSeq2SeqLM.from_config(config)):
        part.save_pretrained(tmp_path / "t5")
    record, _, page = reproduce("svamp-1-n-t5", str(tmp_path / "t5"))
    assert record["accuracy"]["total"] == 2 and "memorised" in record and "writes the equation" in page


@pytest.mark.parametrize("name", EXPERIMENTS)
def test_a_recipe_reads_only_its_own_fold_and_never_a_test_file(name):
    setting = Setting(name, "any", 1, 0, 3)
    recipe, benchmark = reproduce_paper.recipe_of(setting), setting.benchmark
    assert [part.source for part in recipe.train] == [benchmark.source(3, "train")]
    allowed = set() if benchmark.name in ("svamp", "mawps", "asdiv-a") else {benchmark.source(3, "dev")}
    assert {*recipe.development, *recipe.calibration, *recipe.test} <= allowed


def test_the_page_shows_the_committed_results(tmp_path):
    committed = (ROOT / "docs" / "results.md").read_text(encoding="utf-8")
    (tmp_path / "page.md").write_text(committed, encoding="utf-8")
    write_page(tmp_path / "page.md", load_results(RESULTS))
    assert (tmp_path / "page.md").read_text(encoding="utf-8") == committed


def test_each_committed_result_comes_from_its_recipe_as_it_is_now():
    results = load_results(RESULTS)
    assert results
    assert [s.name for s, record in results.items() if not reproduce_paper.has_current_recipe(s, record)] == []

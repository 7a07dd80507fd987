"""Other systems' answers, and the one-to-many test."""

import json

import pytest
from test_cli import run, write_rows
from tiny import ROWS, answering

from modeling_athena.data import load_problems
from modeling_athena.evaluation import Tally, memorisation, predict, split_one_to_many
from modeling_athena.evaluation.one_to_many import context_of

FIGS = "Mr. Oko has 9 figs and 4 plums. "
STORIES = [
    {"text": FIGS + "How many fruits has he?", "equation": "9 + 4"},
    {"text": "MR. OKO has 20 figs and 6 plums.  How many more figs are there?", "equation": "20 - 6"},
    {"text": "Al has 3 bags of 8 nuts. How many nuts?", "equation": "3 * 8"},
    {"text": "Al has 5 bags of 7 nuts. How many nuts?", "equation": "5 * 7"},
]


@pytest.fixture
def problems(tmp_path):
    return write_rows(tmp_path / "problems.jsonl", ROWS)


def scored(problems, *arguments):
    done = run("evaluate", problems, "--json", *arguments)
    assert done.exit_code == 0, done.output
    return json.loads(done.stdout)[str(problems)]


def test_answers_are_matched_by_their_problem_and_a_missing_one_is_wrong(problems, tmp_path):
    theirs = tmp_path / "theirs.csv"
    lines = [f"{ROWS[3]['text'].upper()};6,0;0,95", f"{ROWS[0]['text']};$57;", f"{ROWS[2]['text']};no idea;1"]
    theirs.write_text("\n".join(["Run 4", "", "Question;Prediction;Score", *lines]))
    report = scored(problems, "--predictions", theirs)
    assert (report["accuracy"], report["refused"]) == ({"right": 2, "total": 4}, 2)
    assert report["confident"] == {"right": 1, "total": 1}


def test_bare_answers_are_taken_in_order_if_there_is_one_for_each_problem(problems, tmp_path):
    theirs = tmp_path / "theirs.txt"
    theirs.write_text("57\nnone\n23\n7\n")
    assert scored(problems, "--predictions", theirs)["accuracy"] == {"right": 2, "total": 4}
    theirs.write_text("57\n\n23\n6\n")
    assert "3 answers for 4 problems" in run("evaluate", problems, "--predictions", theirs).stderr


def test_answers_to_other_problems_are_an_error_not_a_zero(problems, tmp_path):
    theirs = write_rows(tmp_path / "theirs.jsonl", [{"text": "What is 2 + 2?", "prediction": 4}])
    assert "none of these problems" in run("evaluate", problems, "--predictions", theirs).stderr


def test_gold_answers_beside_a_systems_own_are_not_taken_for_them(problems, tmp_path):
    theirs = write_rows(tmp_path / "theirs.jsonl", [{"question": ROWS[0]["text"], "answer": 57, "output": 1}])
    assert "--prediction-column" in run("evaluate", problems, "--predictions", theirs).stderr
    assert scored(problems, "--predictions", theirs, "--prediction-column", "output")["accuracy"]["right"] == 0
    write_rows(theirs, [{"question": ROWS[0]["text"], "answer": 57}])
    assert scored(problems, "--predictions", theirs)["accuracy"]["right"] == 1


@pytest.mark.parametrize("suffix", [".csv", ".xlsx", ".jsonl"])
def test_written_predictions_score_the_same_when_read_back(problems, tmp_path, suffix):
    output = tmp_path / f"ours{suffix}"
    write_rows(problems, [*ROWS, {"text": "-5 is added to 12. What is the sum?", "equation": "7"}])
    assert scored(problems, "--output", output) == scored(problems, "--predictions", output)


def test_the_problems_are_never_overwritten(problems):
    before = problems.read_bytes()
    assert "never overwritten" in run("evaluate", problems, "--output", problems).stderr
    assert problems.read_bytes() == before


@pytest.mark.parametrize(
    ("text", "context"),
    [
        ("It is 2.5 km. Jo walks 1 km. If she runs 3, how far is it?", "It is 2.5 km. Jo walks 1 km."),
        ("jo has 3 figs . how many has mr. oko ?", "jo has 3 figs ."),
        ("If 4 pens cost $8, what do 6 cost?", "If 4 pens cost $8, "),
        ("有3个苹果，吃了1个，还剩多少？", "有3个苹果，吃了1个，"),
        ("Add 3 and 4.", ""),
    ],
)
def test_the_context_is_what_comes_before_the_question(text, context):
    assert context_of(text) == context


def test_one_question_of_a_story_is_trained_on_and_copying_it_is_counted():
    splits = {split.test[0]["text"]: split for split in (split_one_to_many(STORIES, seed) for seed in range(9))}
    assert len(splits) == 2
    split = splits[STORIES[1]["text"]]
    assert (split.train, split.dev) == (STORIES[:1], STORIES[2:])
    assert split.siblings == [{"text": STORIES[1]["text"], "equation": "20 + 6"}]
    assert memorisation(predict(answering(26, 14, 120), split.test * 3), split.siblings) == Tally(1, 2)
    renumbered = [{"text": FIGS + "How many more figs are there?", "equation": "n0 + n1"}]
    assert memorisation(predict(answering(26), split.test), renumbered) == Tally(1, 1)
    with pytest.raises(ValueError, match="another split"):
        memorisation(predict(answering(1), split.train), split.siblings)
    with pytest.raises(ValueError, match="nothing to test"):
        split_one_to_many(STORIES[1:])


def test_the_command_writes_a_split_that_evaluate_takes(tmp_path):
    source, folder = write_rows(tmp_path / "all.jsonl", STORIES), tmp_path / "split"
    assert "1 training, 1 test and 2 development" in run("one-to-many", source, "--output", folder).stdout
    texts = [text for part in ("train", "test", "dev") for text in load_problems(folder / f"{part}.jsonl")["text"]]
    assert sorted(texts) == sorted(row["text"] for row in STORIES)
    copied = load_problems(folder / "siblings.jsonl")[0]["equation"]
    (tmp_path / "theirs.txt").write_text({"20 + 6": "26", "9 - 4": "5"}[copied])
    arguments = "--predictions", tmp_path / "theirs.txt", "--siblings", folder / "siblings.jsonl"
    assert scored(folder / "test.jsonl", *arguments)["memorised"] == {"right": 1, "total": 1}
    assert "not empty" in run("one-to-many", source, "--output", folder).stderr

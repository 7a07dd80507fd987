import json
import random

import pytest

from modeling_athena import AthenaConfig, find_quantities
from modeling_athena.data import wording
from modeling_athena.equations import UNANSWERABLE, read_equation, tie
from modeling_athena.expressions import parse
from modeling_athena.gold import Vocabulary
from modeling_athena.synthesis import augment, make_unanswerable, read_corpus
from modeling_athena.synthesis.stories import CORPUS_FOLDER, HELD_OUT, SPLITS

CONSTANTS = Vocabulary([], AthenaConfig().constants).constants
ROW = {"text": "Tom has 19 marbles. Amy has 46 marbles. How many more marbles has Amy?", "equation": "46-19"}


@pytest.fixture(scope="module")
def corpus():
    return [row for split in SPLITS for row in read_corpus(split) if row["equation"] != UNANSWERABLE]


def tied(row):
    quantities = find_quantities(row["text"])
    return tie(read_equation(row["equation"], quantities), quantities, CONSTANTS)


def test_every_corpus_equation_uses_its_texts_numbers_and_gives_its_answer(corpus):
    assert [row for row in corpus if tied(row).value != parse(row["answer"]).value] == []


def test_every_story_asks_questions_with_different_equations():
    for path in CORPUS_FOLDER.glob("*.jsonl"):
        for story in map(json.loads, path.read_bytes().splitlines()):
            assert len({question["equation"] for question in story["questions"]}) > 1, story


def test_held_out_batches_exist_and_hardly_overlap_the_rest():
    trained = {wording(row["text"]) for row in read_corpus()}
    for split, batches in HELD_OUT.items():
        assert all((CORPUS_FOLDER / f"{name}.jsonl").exists() for name in batches.split())
        held_out = {wording(row["text"]) for row in read_corpus(split)}
        assert len(held_out & trained) < 0.01 * len(held_out)


def test_a_retold_problem_keeps_an_equation_of_the_same_shape(corpus):
    rng = random.Random(0)
    rows = rng.sample(corpus, 1500)
    retold = [augment(row, rng) for row in rows]
    assert sum(new["text"] != old["text"] for new, old in zip(retold, rows, strict=True)) > 500
    for new, old in zip(retold, rows, strict=True):
        assert len(list(tied(new).leaves())) == len(list(tied(old).leaves())), new
        assert new["answer"] is None or tied(new).value == parse(new["answer"]).value


def test_retelling_is_seeded_and_keeps_each_number_with_its_owner():
    assert augment(ROW, random.Random(1)) == augment(ROW, random.Random(1))
    for row in (augment(ROW, random.Random(seed)) for seed in range(200)):
        words = row["text"].replace("?", " ").replace(".", " ").replace(",", " ").split()
        asked = words[words.index("more") + 3]
        assert f"{asked} has {row['equation'].split('-')[0]} " in row["text"]
        assert parse(row["equation"]).value > 0


def test_an_unanswerable_problem_lacks_a_needed_number_or_asks_about_something_else():
    row = {"text": "Tom has 46 marbles. He loses 19 marbles. How many marbles does Tom have left?", "equation": "46-19"}
    other = {"text": "A pen holds 3 goats. How many goats graze there?"}
    damaged = [make_unanswerable(row, other, random.Random(seed)) for seed in range(60)]
    assert {row["equation"] for row in damaged} == {UNANSWERABLE}
    marks = ("Tom has", "many marbles", "does Tom")
    assert {(len(find_quantities(row["text"])), *(mark in row["text"] for mark in marks)) for row in damaged} == {
        (1, True, True, True),  # "some marbles"
        (1, False, True, True),  # no first sentence
        (2, True, False, True),  # another thing
        (2, True, True, False),  # another person
        (2, True, False, False),  # the other problem's question
    }

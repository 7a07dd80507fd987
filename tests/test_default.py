"""The bundled checkpoint, offline."""

from pathlib import Path

import pytest
import torch
from tiny import SHELF

from modeling_athena import DEFAULT_CHECKPOINT
from modeling_athena.data import load_problems
from modeling_athena.evaluation import predict, summarize


def test_a_result_has_the_documented_form(solve):
    result = solve(SHELF)
    assert 0.5 < result.pop("score") <= 1
    assert result == {
        "answer": 57,
        "exact": "57",
        "expression": "6 * 12 - 15",
        "steps": [{"expression": "6 * 12", "value": 72}, {"expression": "72 - 15", "value": 57}],
        "quantities": [
            {"text": "6", "value": 6, "start": 12, "end": 13, "used": True},
            {"text": "12", "value": 12, "start": 22, "end": 24, "used": True},
            {"text": "15", "value": 15, "start": 31, "end": 33, "used": True},
        ],
        "error": None,
    }


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("Nia had twenty-one stickers and gave eight away. How many does she have left", 13),
        ("A coat costs $80 and is 15% off. What is the sale price?", 68),
        ("A class has 48 pupils and 12 of them walk to school. What percent walk?", 25),
        ("12 of the 48 pupils walk to school. What percent of the pupils walk?", 25),
        ("A rope 7 m long is cut into 2 equal pieces. How long is each piece?", 3.5),
    ],
)
def test_everyday_problems_are_solved(solve, text, answer):
    assert solve(text)["answer"] == answer


def test_the_code_still_fits_the_weights(solve):
    """A change to reading, expansion or the layers that the weights were not trained for shows as lost accuracy."""
    rows = load_problems("corpus-dev").to_list()[::4]
    assert summarize(predict(solve, rows)).accuracy.share > 0.65


def test_chinese_is_refused_since_it_was_not_trained_on(solve):
    assert "script" in solve("小明有3个苹果，吃了1个，还剩多少？")["error"]


def test_it_is_small_holds_no_code_and_computes_in_fp32(solve):
    files = list(Path(DEFAULT_CHECKPOINT).iterdir())
    assert {file.suffix for file in files} == {".json", ".safetensors"}
    assert sum(file.stat().st_size for file in files) <= 90_000_000
    assert {parameter.dtype for parameter in solve.model.parameters()} == {torch.float32}

import json
from fractions import Fraction

import pytest
from tiny import SHELF, build

from modeling_athena.training import Ingredient, Recipe, build_mixture, derivation
from modeling_athena.training.derivation import derive


@pytest.mark.parametrize(
    ("text", "answer", "equation"),
    [
        (SHELF, "57 tins", "6 * 12 - 15"),
        ("Al has 12 figs and eats 6.", "6", "12 - 6"),
        ("Al has 31 figs, 7 hats and 19 plums.", "50", "31 + 19"),
        ("Al has 47 figs, loses 11 and finds 23.", "59", "47 - 11 + 23"),  # and 47 - (11 - 23), which is the same
        ("Share 7 kg among 3.", "2.33", "7 / 3"),
        ("Share 7 kg among 3.", "2 1/3", "7 / 3"),
        ("12 of 48 pupils walk. What percent?", "25%", "12 / 48 * 100"),
        ("What is 15% of 80?", "$12", "0.15 * 80"),
        ("It was 3 degrees and fell by 8.", "-5", "3 - 8"),
        ("Al has 5 figs, 5 plums and 0 hats.", "25", "5 * 5"),
        ("3 rows of 17 and 11 rows of 29.", "370", "3 * 17 + 11 * 29"),
    ],
)
def test_the_one_shortest_expression_is_found(text, answer, equation):
    assert str(derive(text, answer)) == equation


@pytest.mark.parametrize(
    ("text", "answer", "cause"),
    [
        ("Al has 2 bags of 2.", "4", "several"),
        ("Al has 9, 4, 7 and 6.", "13", "several"),
        ("Al has 9 figs and 4 plums.", "77", "no short expression"),
        ("Al has 9 figs.", "9", "no short expression"),
        (SHELF, "3 or 4", "not one number"),
        ("How many?", "3", "no quantity"),
    ],
)
def test_a_row_without_one_says_why(text, answer, cause):
    with pytest.raises(ValueError, match=cause):
        derive(text, answer)


def test_the_search_meets_each_expression_once():
    sizes = derivation._by_size([Fraction(n) for n in (101, 1009, 10_007, 100_003)])
    assert [len(forms) for _, forms in sizes] == [6 * 6, 4 * 68, 1170]


@pytest.mark.parametrize("count", [7, 13, 32])
def test_the_work_for_one_row_is_bounded(count):
    assert sum(len(forms) for _, forms in derivation._by_size([*map(Fraction, range(101, 101 + count))])) <= 20_000
    with pytest.raises(ValueError, match="too many numbers"):
        derive(" and ".join(map(str, range(101, 101 + count))), "987654321987")


def test_a_file_trains_on_equations_where_it_has_them_and_else_on_answers(encoder, tmp_path):
    rows = [
        {"text": SHELF, "answer": 57},
        {"text": "Al has 2 bags of 2.", "answer": 4},
        {"text": "Al has 2 bags of 2 figs.", "answer": 4, "equation": "2 * 2"},
    ]
    (tmp_path / "bank.json").write_text(json.dumps(rows))
    [report] = build_mixture(Recipe("bank", (Ingredient(str(tmp_path / "bank.json")),)), build(encoder)[1]).sources
    assert report.used == 2 and [(row.row, row.reason[:7]) for row in report.skipped] == [(1, "several")]

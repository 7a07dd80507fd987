import pytest
from datasets import Dataset
from tiny import answering

from modeling_athena import DEFAULT_CHECKPOINT
from modeling_athena.data import load_problems
from modeling_athena.evaluation import (
    AnswerAccuracy,
    MathWordProblemEvaluator,
    Tally,
    answers_match,
    answers_match_loosely,
    predict,
    summarize,
)


@pytest.mark.parametrize(
    ("prediction", "reference"),
    [(57, "57"), ("57", 57.0), ("7/3", "2.33"), ("7/3", 2.3333333), ("7/3", "2 1/3"), (12.5, "$12.50"), (25, "25%")]
    + [(12, "12 apples"), (1250, "1,250"), (12.5, "12,5"), (-4, "-4"), ("1/100000", 1e-05), ("1/8", "0.13")],
)
def test_an_answer_matches_its_reference_however_that_is_written(prediction, reference):
    assert answers_match(prediction, reference)


@pytest.mark.parametrize(
    ("prediction", "reference"),
    [(56, 57), (100_001, 100_000), (57.001, "57.0"), ("7/3", "2.34"), (12.54, "12.50"), (0.25, "25%"), (4, -4)]
    + [(None, 0), (None, None), (float("nan"), 1), (3, "3 or 4"), (0, "#DIV/0!"), (0.04, 1.5e-05)],
)
def test_a_near_miss_is_wrong(prediction, reference):
    assert not answers_match(prediction, reference)


def test_the_metric_counts_a_missing_prediction_as_wrong():
    metric = AnswerAccuracy(keep_in_memory=True)
    assert metric.compute(predictions=[57, "7/3", None, 1], references=["57", 2.33, 4, 2]) == {"accuracy": 0.5}
    metric.add(prediction=2.5, reference="5/2")
    assert metric.compute() == {"accuracy": 1.0}


def test_a_report_counts_refusals_as_wrong_and_keeps_unanswerable_problems_apart():
    rows = [
        {"text": "9 and 4", "equation": "n0 + n1", "kind": "combine"},
        {"text": "b", "equation": "9 * 4 - 1", "answer": "35", "kind": "groups"},
        {"text": "c", "answer": "2"},
        {"text": "d", "equation": "Unanswerable"},
    ]
    solved = [("13", 0.95, None), ("36", 0.5, None), (None, 0.0, "refused"), ("1", 0.99, None)]

    def solve(texts):
        return [{"exact": exact, "expression": exact, "score": score, "error": error} for exact, score, error in solved]

    report = summarize(predict(solve, rows))
    assert (report.accuracy, report.refused) == (Tally(1, 3), 1)
    assert (report.confident, report.fooled) == (Tally(1, 1), Tally(1, 1))
    assert report.by_kind == {"combine": Tally(1, 1), "groups": Tally(0, 1)}
    assert report.by_steps == {"1": Tally(1, 1), "2": Tally(0, 1)}


def test_only_a_rounded_gold_answer_is_matched_at_its_printed_precision():
    def solve(texts):
        return [{"exact": "1/12", "expression": "1 / 12", "score": 1.0, "error": None}] * 2

    rows = [{"text": "", "equation": equation, "answer": "0.1"} for equation in ("1 / 10", "1 / 12")]
    assert [prediction.correct for prediction in predict(solve, rows)] == [False, True]


@pytest.mark.parametrize(
    ("text", "equation", "expected"),
    [
        ("Al, who is 9, has 4 figs and 5 plums.", "4 + 5", True),
        ("Al has 4 figs and 5 plums. How many are the 4 figs and the plums?", "4 + 5", False),
        ("A $40 bag is 15% off.", "40 * 0.85", False),
        ("A $40 bag is 15% off.", "40 * 15 / 100", False),
        ("How many hours are 180 minutes?", "180 / 60", False),
        ("Al has 4 figs.", None, None),
    ],
)
def test_a_number_is_irrelevant_if_the_equation_does_not_use_its_value(text, equation, expected):
    [prediction] = predict(answering(1), [{"text": text, "equation": equation, "answer": "1"}])
    assert prediction.has_irrelevant_numbers is expected
    groups = summarize([prediction]).by_irrelevant_numbers
    assert list(groups) == {True: ["with"], False: ["without"], None: []}[expected]


def test_the_interval_is_wilsons():
    assert Tally(81, 263).interval == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert Tally(0, 0).interval == (0, 1)


def test_the_looser_rule_adds_only_whole_answers_that_are_off_by_one():
    pairs = [(56, 57), (57, 57), ("7/3", 2.33), (55, 57), (56.5, 57), (1.5, 2.5), (None, 1)]
    assert [answers_match_loosely(*pair) for pair in pairs] == [True] * 3 + [False] * 4


def test_the_evaluator_scores_any_function_with_a_bootstrap_interval():
    data = Dataset.from_list([{"text": str(i), "answer": str(i if i % 4 else -1)} for i in range(400)])
    found = MathWordProblemEvaluator().compute(list, data, strategy="bootstrap", random_state=0)["accuracy"]
    assert found["score"] == 0.75
    assert found["confidence_interval"] == pytest.approx(Tally(300, 400).interval, abs=0.01)
    assert found["standard_error"] == pytest.approx((0.75 * 0.25 / 400) ** 0.5, rel=0.05)


def test_the_evaluator_takes_a_pipeline_a_model_or_a_folder_and_agrees_with_the_report(solve):
    data = load_problems("corpus-dev").select(range(60))
    wanted = summarize(predict(solve, data)).accuracy.share
    for solver in (solve, solve.model, DEFAULT_CHECKPOINT, None):
        assert MathWordProblemEvaluator().compute(solver, data, device=-1)["accuracy"] == wanted

import pytest

from modeling_athena.evaluation import AnswerAccuracy, Tally, answers_match, predict, summarize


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

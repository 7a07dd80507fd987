"""Scoring any solver: answer accuracy, its breakdowns, and the one-to-many test."""

from .answers import answers_match, answers_match_loosely, read_answer
from .card import collect_results, write_card
from .evaluator import MathWordProblemEvaluator
from .metric import AnswerAccuracy, compute_metrics
from .one_to_many import OneToMany, memorisation, split_one_to_many
from .prediction_files import read_predictions, write_predictions
from .report import Prediction, Report, Tally, predict, summarize

__all__ = [
    "AnswerAccuracy",
    "MathWordProblemEvaluator",
    "OneToMany",
    "Prediction",
    "Report",
    "Tally",
    "answers_match",
    "answers_match_loosely",
    "collect_results",
    "compute_metrics",
    "memorisation",
    "predict",
    "read_answer",
    "read_predictions",
    "split_one_to_many",
    "summarize",
    "write_card",
    "write_predictions",
]

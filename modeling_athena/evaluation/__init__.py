"""Scoring a solver: answer accuracy, and reports by kind, steps and confidence."""

from .answers import answers_match, read_answer
from .card import collect_results, write_card
from .metric import AnswerAccuracy, compute_metrics
from .report import Prediction, Report, Tally, predict, summarize

__all__ = [
    "AnswerAccuracy",
    "Prediction",
    "Report",
    "Tally",
    "answers_match",
    "collect_results",
    "compute_metrics",
    "predict",
    "read_answer",
    "summarize",
    "write_card",
]

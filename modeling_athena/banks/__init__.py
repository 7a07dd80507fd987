"""A teacher's problem bank: solving every problem of a file, and checking its answer key."""

from .checking import check_bank, solve_bank
from .report import BankReport, Finding

__all__ = ["BankReport", "Finding", "check_bank", "solve_bank"]

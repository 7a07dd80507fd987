PYTHON ?= python3
PROBLEM ?= A shelf has 6 rows of 12 tins. 15 are sold. How many are left?
BIN := .venv/bin

# The problem reaches the command through the environment, unexpanded, so that a $ or a quote in it stays text.
unexport PROBLEM
MAKEOVERRIDES :=
export ATHENA_PROBLEM := $(value PROBLEM)

.PHONY: solve test lint

solve: .venv/.installed
	@$(BIN)/athena solve "$$ATHENA_PROBLEM"

test: .venv/.installed-dev
	$(BIN)/python -m pytest -q

lint: .venv/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy modeling_athena pipelines

.venv/.installed: setup.py constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit("ATHENA needs Python 3.11 or later: make PYTHON=..." if sys.version_info < (3, 11) else 0)'
	@echo "Installing into .venv, which takes a few minutes the first time."
	@$(PYTHON) -m venv .venv
	@$(BIN)/python -m pip install --quiet --constraint constraints.txt --editable .
	@touch $@

.venv/.installed-dev: .venv/.installed
	@$(BIN)/python -m pip install --quiet --constraint constraints.txt --editable '.[dev]'
	@touch $@

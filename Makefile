PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test lint bench accuracy docs screenshot

demo: .venv/.installed
	$(BIN)/trace-explorer demo

test: .venv/.installed-dev
	$(BIN)/pytest -q -n auto

lint: .venv/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Such as: make bench BENCH='--only launch --scale 0.1'
bench: .venv/.installed
	$(BIN)/python -m tests.benchmarks $(BENCH)

accuracy: .venv/.installed-dev
	$(BIN)/python -m tests.accuracy

# Rewrites the parts of docs/ that come from the code's tables.
docs: .venv/.installed-dev
	UPDATE_DOCS=1 $(BIN)/pytest -q -k doc_section

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.installed: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	$(BIN)/python -m compileall -q explorer
	touch $@

.venv/.installed-dev: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable '.[dev]'
	$(BIN)/python -m compileall -q explorer
	touch $@ .venv/.installed

screenshot: .venv/.installed
	$(BIN)/python docs/screenshot.py

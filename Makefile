PYTHON ?= python3
VENV ?= .venv
BIN = $(VENV)/bin

.PHONY: run demo test lint bench screenshots

run: $(VENV)/.runtime
	$(BIN)/casefile

demo: $(VENV)/.demo
	$(BIN)/casefile demo $(ARGS)

test: $(VENV)/.dev
	$(BIN)/pytest $(ARGS)

lint: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: $(VENV)/.dev
	$(BIN)/python -m tests.benchmarks $(ARGS)

screenshots: $(VENV)/.dev
	$(BIN)/python -m tests.browser.screenshots

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.runtime: pyproject.toml requirements.txt | $(BIN)/python
	$(BIN)/python -m pip install --quiet -r requirements.txt -e .
	touch $@

$(VENV)/.demo $(VENV)/.dev: pyproject.toml requirements.txt | $(BIN)/python
	$(BIN)/python -m pip install --quiet -r requirements.txt -e ".[$(subst .,,$(@F))]"
	touch $@

PYTHON ?= python3
VENV ?= .venv
BIN = $(VENV)/bin
LOCALES = bot/locales
TEMPLATE = $(LOCALES)/casefile.pot
CATALOGUES = -D casefile -d $(LOCALES)

.PHONY: run demo test lint bench screenshots sentences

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

# With NEW=de, also starts that language.
sentences: $(VENV)/.dev
	$(BIN)/pybabel --quiet extract --project Casefile --add-location file -F $(LOCALES)/babel.toml -o $(TEMPLATE) bot
	$(if $(NEW),$(BIN)/pybabel init $(CATALOGUES) -i $(TEMPLATE) -l $(NEW))
	if ls $(LOCALES)/*/LC_MESSAGES >/dev/null 2>&1; then \
		$(BIN)/pybabel update $(CATALOGUES) -i $(TEMPLATE) && $(BIN)/pybabel compile $(CATALOGUES); \
	fi

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.runtime: pyproject.toml requirements.txt | $(BIN)/python
	$(BIN)/python -m pip install --quiet -r requirements.txt -e .
	touch $@

$(VENV)/.demo $(VENV)/.dev: pyproject.toml requirements.txt | $(BIN)/python
	$(BIN)/python -m pip install --quiet -r requirements.txt -e ".[$(subst .,,$(@F))]"
	touch $@

PYTHON ?= python3
VENV ?= .venv
BIN := $(abspath $(VENV))/bin
PIP := $(BIN)/python -m pip install --quiet
PACKAGES := agent components kb training
# The release that the weights were trained with. It goes in first, so that no range takes another.
TORCH ?= torch==2.13.0

.PHONY: chat test lint types pytest format setup

chat: $(VENV)/.core  ## make chat TARGET=my_table.csv
	@$(BIN)/felicity chat $(TARGET)

test: pytest lint types

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .

# mypy and import-linter cannot follow setuptools' package-dir, so they get links laid out as the wheel is.
types: setup
	@mkdir -p $(VENV)/linked/felicity
	@for package in $(PACKAGES); do ln -sfn "$(CURDIR)/$$package" $(VENV)/linked/felicity/$$package; done
	cd $(VENV)/linked && $(BIN)/mypy --config-file "$(CURDIR)/pyproject.toml" $(PACKAGES:%=-p felicity.%)
	cd $(VENV)/linked && $(BIN)/lint-imports --config "$(CURDIR)/pyproject.toml"

pytest: setup  ## make pytest ARGS="tests/agent -k chat"
	$(BIN)/pytest $(ARGS)

format: setup
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .

setup: $(VENV)/.dev

$(VENV)/pyvenv.cfg:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.core: pyproject.toml | $(VENV)/pyvenv.cfg
	$(PIP) --editable .
	@touch $@

$(VENV)/.dev: pyproject.toml | $(VENV)/pyvenv.cfg
	$(PIP) '$(TORCH)'
	$(PIP) --editable '.[dev]'
	@touch $@ $(VENV)/.core

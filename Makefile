PYTHON ?= python3
VENV ?= .venv
BIN := $(abspath $(VENV))/bin
PIP := $(BIN)/python -m pip install --quiet
PACKAGES := agent components kb training
OLDEST := $(VENV)/oldest

.PHONY: chat test lint types pytest format setup constraints oldest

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

# torch keeps its pin, and the libraries that differ between its builds get none.
constraints: $(VENV)/pyvenv.cfg
	$(PIP) --upgrade --upgrade-strategy eager "$$(grep '^torch==' constraints.txt)" --editable '.[dev]'
	$(BIN)/python -m pip list --format freeze --exclude-editable | sed -E '/^(pip=|nvidia|cuda|triton)/d; s/\+.*//' >constraints.txt

oldest: $(VENV)/pyvenv.cfg
	$(PIP) uv
	$(BIN)/uv venv --quiet --clear --python $(BIN)/python $(OLDEST)
	$(BIN)/uv pip install --quiet --python $(OLDEST) --resolution lowest-direct --only-binary :all: --editable '.[serve,elasticsearch,parquet,redis,llm]'
	$(BIN)/uv pip install --quiet --python $(OLDEST) pytest pytest-asyncio pytest-timeout hypothesis blockbuster pexpect pandas psutil python-telegram-bot
	$(OLDEST)/bin/pytest tests/agent tests/kb --ignore tests/agent/hosting/test_page.py -k 'not schemathesis' $(ARGS)

setup: $(VENV)/.dev

$(VENV)/pyvenv.cfg:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.core: pyproject.toml | $(VENV)/pyvenv.cfg
	$(PIP) --editable .
	@touch $@

$(VENV)/.dev: pyproject.toml constraints.txt | $(VENV)/pyvenv.cfg
	$(PIP) --constraint constraints.txt --editable '.[dev]'
	@touch $@ $(VENV)/.core

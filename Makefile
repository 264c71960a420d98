PYTHON ?= python3
VENV ?= .venv
OUT ?= out
BIN := $(VENV)/bin

.PHONY: corpus test lint ui install pins

corpus: install
	$(BIN)/kgqa build --out $(OUT)

# Many tests start the command, which would compile the package each time if Python may not write bytecode.
test: install
	$(BIN)/python -m compileall -q kgqa_pipeline
	$(BIN)/pytest -n auto --dist worksteal

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

ui: install
	$(BIN)/kgqa ui $(OUT)

install: $(VENV)/.installed

$(VENV)/.installed: pyproject.toml constraints.txt
	$(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install --quiet --constraint constraints.txt --editable '.[dev]'
	touch $@

# Records the versions now installed as those that every set-up gets.
pins:
	$(BIN)/python -m pip freeze --exclude-editable --exclude uv --exclude py-spy > constraints.txt

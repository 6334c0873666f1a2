# Every target sets up what it needs in .venv, from the pinned versions in requirements*.txt.

PYTHON ?= $(shell for name in python3 python python3.15 python3.14 python3.13 python3.12 python3.11; do \
	$$name -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null \
	&& echo $$name && break; done)
BIN := .venv/bin
PIP := $(BIN)/python -m pip --disable-pip-version-check install --quiet
INSTALL := $(BIN)/python tools/install.py
PYTEST := $(BIN)/pytest -n auto --dist worksteal
LOCK := $(BIN)/uv pip compile - pyproject.toml --universal --python-version 3.11 \
	--no-header --no-annotate --quiet $(LOCK_FLAGS)

# The tests start the bot many times, and each start would compile it again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run demo test test-slow lint test-browser test-image mutants faults bench lock

run: .venv/.run
	exec $(BIN)/trakty run --or-demo

demo: .venv/.run
	exec $(BIN)/trakty demo

test: .venv/.dev
	$(PYTEST) --ignore tests/browser
	@$(MAKE) --no-print-directory lint

test-slow: .venv/.dev
	$(PYTEST) -m slow

lint: .venv/.dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

test-browser: .venv/.dev
	$(PYTEST) tests/browser

# Needs root, buildah and mmdebstrap. BASE names an image to build on, in place of one made here.
test-image: .venv/.dev
	$(BIN)/python -m tests.image $(BASE)

# Takes about 45 minutes on two cores. MUTANTS="100 7" chooses the sample's size and seed.
mutants: .venv/.dev
	$(PIP) -c requirements-dev.txt mutmut==3.10.0
	$(BIN)/python -m tests.mutants $(MUTANTS)

faults: .venv/.dev
	$(BIN)/python -m tests.faults

bench: .venv/.dev
	$(BIN)/python -m benchmarks

# Run after changing the dependencies. To move to newer versions: make lock LOCK_FLAGS=--upgrade
# setuptools is pinned too, since it builds this project.
lock: $(BIN)/pip
	$(PIP) uv
	echo setuptools | $(LOCK) --extra dev -o requirements-dev.txt
	echo setuptools | $(LOCK) --extra demo -c requirements-dev.txt -o requirements-demo.txt
	echo setuptools | $(LOCK) -c requirements-dev.txt -o requirements.txt

$(BIN)/pip:
	@test -n "$(PYTHON)" || { echo "Trakty needs Python 3.11 or newer: install it, or name it" \
		"with: make PYTHON=/path/to/python"; exit 1; }
	$(PYTHON) -m venv .venv

.venv/.run: requirements-demo.txt pyproject.toml | $(BIN)/pip
	@echo "Installing Trakty into .venv. This takes a minute, once."
	$(INSTALL) requirements-demo.txt
	$(PIP) --no-deps --no-build-isolation -e .
	@touch $@

.venv/.dev: requirements-dev.txt .venv/.run
	$(INSTALL) requirements-dev.txt
	@touch $@

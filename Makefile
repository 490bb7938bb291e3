# make lab [ARGS="--port 8890"]   open the course, on a copy in acclab-lessons/
# make site [SITE=build/site]     build the course as a static site that runs in a browser (needs npm)
# make site LESSONS=team          the same, with the lessons of that folder
# make test [ARGS="-k parser"]    run the quick tests, and compare every notebook with its stored outputs
# make test-all                   the same, and the slow tests and those that drive a browser
# make test-site                  build the static site, and run every lesson there in a browser
# make test-install [FROM=...]    install a wheel, or FROM, in a clean environment and use it there
# make lint                       check style and types
# make notebooks [NAMES=...]      run the lessons and store their outputs
# make reference                  write docs/reference.md from the code
# make examples [NAMES=...]       regenerate data/**/NAME.fir and NAME.lines from NAME.f90 (needs flang 22)

PYTHON ?= python3
VENV ?= .venv
SITE ?= build/site
BIN = $(VENV)/bin

.PHONY: lab site test test-all test-site test-install lint notebooks reference examples

lab: $(VENV)/.installed
	$(BIN)/acclab lab $(ARGS)

site: $(VENV)/.installed
	$(BIN)/python scripts/site/build.py "$(SITE)" $(if $(LESSONS),--lessons "$(LESSONS)")

test: $(VENV)/.installed-dev
	$(BIN)/pytest -n auto --maxprocesses 4 --ignore tests/site -m "not slow and not browser" $(ARGS)

test-all: $(VENV)/.installed-dev
	$(BIN)/pytest -n auto --maxprocesses 4 --ignore tests/site $(ARGS)

# In one process: the site is built once, and a browser's Python needs a core to itself.
test-site: $(VENV)/.installed-dev
	$(BIN)/pytest tests/site $(ARGS)

test-install:
	$(PYTHON) scripts/try_install.py $(FROM)

lint: $(VENV)/.installed-dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy

notebooks: $(VENV)/.installed-dev
	$(BIN)/acclab lesson store $(or $(NAMES:%=notebooks/%.ipynb),notebooks)

reference: $(VENV)/.installed
	$(BIN)/python scripts/reference.py

examples: $(VENV)/.installed
	$(BIN)/python scripts/examples.py $(NAMES)

$(BIN)/pip:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.installed: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --disable-pip-version-check --editable .
	touch $@

$(VENV)/.installed-dev: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --disable-pip-version-check --editable '.[dev]'
	touch $@ $(VENV)/.installed

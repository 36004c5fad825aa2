PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
TOOLS := $(VENV)/tools
NODE := $(VENV)/node
GECKO := $(VENV)/gecko
WITH_NODE := PATH="$(CURDIR)/node_modules/.bin:$(CURDIR)/$(NODE)/bin:$$PATH"
SCRIPTS := templates/static templates/preview
WORKFLOWS := $(wildcard .github/workflows/*.yml templates/starter/.github/workflows/*.yml docs/*.yml)

.PHONY: site test lint snapshots tour bench bench-toy lint-extra lint-js lint-workflows format-js

# These need only Python, make and git.

site: $(VENV)/installed
	$(BIN)/clubrank build

test: lint
	$(BIN)/python -m tests.find_browser
	$(BIN)/python -m tests.find_engine
	$(BIN)/pytest -n auto --maxprocesses 4 --dist loadfile

lint: $(VENV)/installed-test
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict generator
	$(BIN)/lint-imports --no-cache

snapshots: $(VENV)/installed-test
	$(BIN)/python -m tests.frozen.test_snapshots

# This needs Firefox, WebKitWebDriver and Xvfb, and geckodriver or a conda with which to fetch it.

tour: $(VENV)/installed-test $(VENV)/installed-tour $(GECKO)/installed
	PATH="$$PATH:$(CURDIR)/$(GECKO)/bin" $(BIN)/pytest tests/tour/tour.py

# These may need a C++ compiler, for a package that clubrank is compared with.

bench: $(VENV)/installed-bench
	$(BIN)/python -m benchmarks

bench-toy: $(VENV)/installed-bench
	$(BIN)/python -m benchmarks --players 20 --repeats 1 --folder .bench/toy

# These need Node.js, actionlint and shellcheck, or a conda with which to fetch them.

lint-extra: lint-js lint-workflows

lint-js: node_modules/installed
	$(WITH_NODE) tsc
	$(WITH_NODE) biome check --error-on-warnings $(SCRIPTS)

format-js: node_modules/installed
	$(WITH_NODE) biome format --write $(SCRIPTS)

# actionlint hands each `run:` to shellcheck.
lint-workflows: $(TOOLS)/installed
	PATH="$(CURDIR)/$(TOOLS)/bin:$$PATH" actionlint $(WORKFLOWS)
	PATH="$(CURDIR)/$(TOOLS)/bin:$$PATH" shellcheck .ci/run

# pip comes last when an environment is made, so one that was left half made is made again.
$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || \
		{ echo "clubrank needs Python 3.11 or later. Name one: make PYTHON=python3.12"; exit 1; }
	$(PYTHON) -m venv $(VENV)

$(VENV)/installed: pyproject.toml $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	touch $@

$(VENV)/installed-%: pyproject.toml $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[$*]'
	touch $@ $(VENV)/installed

# $(call provide,PROGRAMS,PACKAGES): unless all the programs are on PATH, fetch the packages from
# conda-forge into the target's folder.
define provide
@if (for program in $(1); do command -v $$program >/dev/null || exit 1; done); then \
	mkdir -p $(@D); \
elif conda="$$(command -v micromamba || command -v mamba || command -v conda)"; then \
	echo "Fetching $(2) into $(@D)"; \
	rm -rf $(@D) && "$$conda" create --quiet --yes --prefix "$(CURDIR)/$(@D)" \
		--override-channels --channel conda-forge $(2); \
else \
	echo "This check needs these programs on PATH: $(1). make test doesn't."; \
	echo "Install them, or micromamba, with which make fetches them into $(VENV)."; exit 1; \
fi
touch $@
endef

$(TOOLS)/installed:
	$(call provide,actionlint shellcheck,actionlint shellcheck)

$(GECKO)/installed:
	$(call provide,geckodriver,geckodriver)

$(NODE)/installed:
	$(call provide,node npm,nodejs)

node_modules/installed: package.json package-lock.json $(NODE)/installed
	$(WITH_NODE) npm ci --no-audit --no-fund --ignore-scripts
	touch $@

PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
NODE_BIN := node_modules/.bin
FILES ?= templates/static templates/preview
TOOLS := $(VENV)/tools
WORKFLOWS := $(wildcard .github/workflows/*.yml templates/starter/.github/workflows/*.yml docs/*.yml)

.PHONY: site test bench lint lint-js lint-workflows format-js

site: $(VENV)/installed
	$(BIN)/clubrank build

test: lint
	browser="$$($(BIN)/python tests/find_browser.py)" && CLUBRANK_CHROMIUM="$$browser" $(BIN)/pytest -n auto --maxprocesses 4 --dist loadfile
	$(BIN)/python -m benchmarks --players 20 --repeats 1 --folder .bench/toy

bench: $(VENV)/installed-for-tests
	$(BIN)/python -m benchmarks

lint: $(VENV)/installed-for-tests lint-js lint-workflows
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict generator
	$(BIN)/lint-imports --no-cache

# For some scripts only: make lint-js FILES="templates/static/a.js templates/static/b.js"
# They share one global scope, so tsc reads them all, and its report is cut down to those asked for.
lint-js: node_modules/installed
	@report="$$($(NODE_BIN)/tsc --pretty false)" || ! echo "$$report" | \
		awk -v files="$(FILES)" 'BEGIN { gsub(/ +/, "|", files) } \
			/^[^ ]/ { wanted = $$0 ~ files || !/^templates/ } wanted' | grep .
	$(NODE_BIN)/biome check --error-on-warnings $(FILES)

# actionlint hands each `run:` to shellcheck.
lint-workflows: $(TOOLS)/installed
	PATH="$(CURDIR)/$(TOOLS)/bin:$$PATH" actionlint $(WORKFLOWS)

format-js: node_modules/installed
	$(NODE_BIN)/biome format --write $(FILES)

# pip comes last when an environment is made, so one that was left half made is made again.
$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || \
		{ echo "clubrank needs Python 3.11 or later. Name one: make PYTHON=python3.12"; exit 1; }
	$(PYTHON) -m venv $(VENV)

$(VENV)/installed: pyproject.toml $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	touch $@

$(VENV)/installed-for-tests: pyproject.toml $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[test,bench]'
	touch $@ $(VENV)/installed

$(TOOLS)/installed: | $(BIN)/pip
	@if command -v actionlint >/dev/null && command -v shellcheck >/dev/null; then \
		mkdir -p $(TOOLS); \
	elif conda="$$(command -v micromamba || command -v mamba || command -v conda)"; then \
		rm -rf $(TOOLS) && "$$conda" create --quiet --yes --prefix "$(CURDIR)/$(TOOLS)" \
			--override-channels --channel conda-forge actionlint shellcheck; \
	else \
		echo "Checking the workflows needs actionlint and shellcheck. Building a site doesn't."; \
		echo "Install both, or micromamba, with which make fetches them."; exit 1; \
	fi
	touch $@

node_modules/installed: package.json package-lock.json
	@command -v npm >/dev/null || { apt-get update && apt-get install --yes --no-install-recommends npm; } || \
		{ echo "Checking the scripts needs Node.js and npm. Building a site doesn't."; exit 1; }
	npm ci --no-audit --no-fund --ignore-scripts
	touch $@

PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
NODE_BIN := node_modules/.bin
FILES ?= templates/static

.PHONY: site test lint lint-js format-js

site: $(VENV)/installed
	$(BIN)/clubrank build

test: lint
	browser="$$($(BIN)/python tests/find_browser.py)" && CLUBRANK_CHROMIUM="$$browser" $(BIN)/pytest

lint: $(VENV)/installed-for-tests lint-js
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict generator

# For some scripts only: make lint-js FILES="templates/static/a.js templates/static/b.js"
# They share one global scope, so tsc reads them all, and its report is cut down to those asked for.
lint-js: node_modules/installed
	@report="$$($(NODE_BIN)/tsc --pretty false)" || ! echo "$$report" | \
		awk -v files="$(FILES)" 'BEGIN { gsub(/ +/, "|", files) } \
			/^[^ ]/ { wanted = $$0 ~ files || !/^templates/ } wanted' | grep .
	$(NODE_BIN)/biome check --error-on-warnings $(FILES)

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
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[test]'
	touch $@ $(VENV)/installed

node_modules/installed: package.json package-lock.json
	@command -v npm >/dev/null || { apt-get update && apt-get install --yes --no-install-recommends npm; } || \
		{ echo "Checking the scripts needs Node.js and npm. Building a site doesn't."; exit 1; }
	npm ci --no-audit --no-fund --ignore-scripts
	touch $@

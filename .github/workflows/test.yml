# Tests clubrank itself. A club's fork or private copy skips it, and `clubrank init` leaves it out.
name: Test clubrank

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: test-${{ github.ref }}
  cancel-in-progress: true

jobs:
  pytest:
    if: ${{ !github.event.repository.fork && !github.event.repository.private }}
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
        python: ["3.11", "3.15"]
        dependencies: [newest]
        include:
          - { os: ubuntu-latest, python: "3.11", dependencies: lowest }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 120
    steps:
      - name: Keep line ends as committed
        run: git config --global core.autocrlf false

      - uses: actions/checkout@v7
        with:
          persist-credentials: false

      - uses: actions/setup-python@v7
        with:
          python-version: ${{ matrix.python }}

      # The next step keeps these versions. Only typer is raised, once it has been tried: the tests
      # read a command's standard error apart, which takes click 8.2.
      - name: Install and try the lowest versions that pyproject.toml allows
        if: matrix.dependencies == 'lowest'
        run: |
          python -m pip install --quiet uv
          uv pip install --system --resolution lowest-direct --editable .
          for command in build check init serve add backtest fetch; do clubrank "$command" --help; done
          clubrank build --strict --output "$RUNNER_TEMP/site"
          python -m pip install --quiet --upgrade typer click

      - name: Install clubrank and the tests' packages
        run: python -m pip install --quiet --editable ".[test]"

      - name: Get a browser
        run: python -m tests.find_browser

      - name: Install Stockfish on macOS
        if: runner.os == 'macOS'
        run: brew install stockfish

      - name: Download Stockfish on Windows
        if: runner.os == 'Windows'
        shell: bash
        working-directory: ${{ runner.temp }}
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          gh release download sf_17.1 --repo official-stockfish/Stockfish --pattern stockfish-windows-x86-64.zip
          unzip -q stockfish-windows-x86-64.zip
          echo "$RUNNER_TEMP/stockfish" >> "$GITHUB_PATH"

      - name: Get an engine
        run: python -m tests.find_engine

      - name: Run the tests
        run: python -m pytest -n auto --maxprocesses 4 --dist loadfile

"""`clubrank serve`, from a save to the reloaded page, beside a whole build of the same club."""

import csv
import re
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import urljoin
from urllib.request import ProxyHandler, build_opener

from benchmarks.engine_builds import FULL_SIZE
from benchmarks.rows import Bench, MissingPeerError, Row, agree

REAL_CLUB = Path(__file__).parents[2] / "shared/corpus/history/club_b.csv"
SECOND_PLAYER = 4
"""Its column, there and in S."""
THINKING_SECONDS = 5
"""Between two saves."""


def _get(url: str) -> str:
    with build_opener(ProxyHandler({})).open(url) as answer:
        return answer.read().decode()


def _load(url: str) -> str:
    """Gets a page with its scripts and style sheets, as a browser does."""
    page = _get(url)
    for link in re.findall(r'(?:<script[^>]* src|<link rel="stylesheet" href)="([^"]+)"', page):
        _get(urljoin(url, link))
    return page


def _seconds_to_reload(url: str, results: Path, row: list[str], newcomer: str) -> float:
    version = re.search(r'data-version="(\w+)"', _load(url))[1]
    time.sleep(THINKING_SECONDS)
    started = time.perf_counter()
    with results.open("a", encoding="utf-8", newline="") as file:
        csv.writer(file, lineterminator="\n").writerow(row)
    while _get(urljoin(url, f"/.clubrank/version-after/{version}")) == version:
        pass
    page = _load(url)
    seconds = time.perf_counter() - started
    agree(newcomer in page + _get(urljoin(url, "/data/search.js")), "the saved game's player")
    return seconds


def preview(bench: Bench) -> Iterator[Row]:
    source = REAL_CLUB if bench.players >= FULL_SIZE else bench.results(bench.players)
    if not source.exists():
        raise MissingPeerError(source.name)
    results = Path(shutil.copy(source, bench.folder / "edited.csv"))
    whole = min(bench.build(results).seconds for _ in range(bench.repeats))
    with results.open(encoding="utf-8", newline="") as file:
        *_, last = csv.reader(file)
    player = min((bench.site / "players").glob("*.html")).name
    pages = {"the list": "lists/main/index.html", "a player's page": f"players/{player}"}
    command = [sys.executable, "-u", "-m", "generator", "serve", results, "--port", "0"]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as server:
        try:
            address = next(
                found[0] for line in server.stdout if (found := re.search(r"http\S+", line))
            )
            for number, (name, page) in enumerate(pages.items()):
                seconds = []
                for repeat in range(bench.repeats):
                    newcomer = f"Newcomer {number}x{repeat}"
                    row = [*last[:SECOND_PLAYER], newcomer, *last[SECOND_PLAYER + 1 :]]
                    seconds.append(_seconds_to_reload(address + page, results, row, newcomer))
                work = f"In `serve`, from a save to {name}"
                yield Row(work, "a build", min(seconds), whole, "at most 0.25×")
        finally:
            server.terminate()

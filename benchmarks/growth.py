"""How time and memory grow with ten times the input: `python -m benchmarks.growth [WORD...]`.

A ratio near 10, or below, is linear; 100 is quadratic. Time is the processor's, so other work on
the machine matters little. Words choose the cases whose titles hold one of them.
"""

import os
import random
import resource
import sys
import tempfile
import time
import tracemalloc
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any

from benchmarks import competitions
from benchmarks.competitions import Files
from generator import readers
from generator.building import build
from generator.model.collector import collector_paused
from generator.readers.source import Source
from tests.readers.written import WRITERS, all_play_all, grid, invented_names, random_event
from tests.support import write_files

Input = Callable[[int], str | Files]
"""At a scale of 1 or 10."""
Cost = tuple[float, ...]
"""Seconds, megabytes, and for a build the kilobytes of its largest page or script."""

_TAGS = '[White "Ann"]\n[Black "Bob"]\n[Result "1-0"]\n\n'
# What comes before, what is repeated, and what comes after.
_LONG_LINES = {
    "lines": ("Ann 1-0 Bob\nAnn ", "- a; 1-0 ", "Bob"),
    "games": ("white,black,result,notes\nAnn,Bob,1-0,", "a (1. ", ""),
    "uscf": ("1 | Ann |1.0|W 2|\n2 | Bob |0.0|L 1|\n3 | ", "a ", ""),
    "pgn": (_TAGS, "{a} (1. e4) ", "1-0"),
    "bgstats": ('{"plays": [], "notes": "', "a, ", '"}'),
    "web page": ("<table><tr><td>", "<b>a</b> ", "</table>"),
}


def _event(layout: str, scale: int) -> str:
    # A table of places has a column for each player, so it grows by rounds.
    players, rounds = (20, 100 * scale) if layout == "places" else (200 * scale, 9)
    return WRITERS[layout](random_event(random.Random(1), players, rounds))


def _sections(scale: int) -> str:
    chance = random.Random(1)
    return "".join(f"Group {n}\n{grid(all_play_all(chance, 6))}" for n in range(50 * scale))


def _long_line(before: str, repeated: str, after: str, scale: int) -> str:
    return before + repeated * (9000 * scale // len(repeated)) + after


def _club(pairs: list[tuple[int, int]]) -> Files:
    chance = random.Random(1)
    names = invented_names(chance, max(map(max, pairs)) + 1)
    rows = (
        f"{2015 + 10 * index // len(pairs)}-03-07,{names[one]},{names[other]},"
        f"{chance.choice(('1-0', '0-1', 'draw'))}\n"
        for index, (one, other) in enumerate(pairs)
    )
    return {"club.toml": "", "results/results.csv": "date,white,black,result\n" + "".join(rows)}


def _reading_cost(text: str) -> Cost:
    data, times = text.encode(), []
    with collector_paused():
        for _ in range(3):
            started = time.process_time()
            readers.read(Source("results", data))
            times.append(time.process_time() - started)
    tracemalloc.start()
    readers.read(Source("results", data))
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return min(times), peak / 1e6


def _building_cost(files: Files) -> Cost:
    with tempfile.TemporaryDirectory() as folder:
        content, site = write_files(Path(folder, "content"), files), Path(folder, "site")
        # Without the kernel's time, which depends on the state of the file system.
        started = os.times().user
        build([content], site)
        seconds = os.times().user - started
        largest = max(p.stat().st_size for p in site.rglob("*") if p.suffix in (".html", ".js"))
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return seconds, peak / (1e6 if sys.platform == "darwin" else 1e3), largest / 1e3


def _cases() -> Iterator[tuple[str, Callable[[Any], Cost], Input]]:
    for layout in WRITERS:
        yield f"read {layout}", _reading_cost, partial(_event, layout)
    yield "read many grids", _reading_cost, _sections
    for layout, parts in _LONG_LINES.items():
        yield f"one long line, {layout}", _reading_cost, partial(_long_line, *parts)
    clubs: dict[str, Input] = {
        "one player's 100,000 games": lambda n: _club([(0, 1 + i % 50) for i in range(10_000 * n)]),
        "5,000 separate pairs": lambda n: _club([(2 * i, 2 * i + 1) for i in range(500 * n)]),
        "a chain of 5,000 players": lambda n: _club([(i, i + 1) for i in range(500 * n - 1)]),
        "a league of 25 teams": lambda n: competitions.home_and_away(round(8 * n**0.5)),
        "a Swiss of 200 teams": lambda n: competitions.team_swiss(20 * n),
        "a knockout of 1,280": lambda n: competitions.knockout(128 * n),
        "a knockout of 1,280, after 3 rounds": lambda n: competitions.knockout(128 * n, 3),
        "a ladder of 400, with 10,000 games": lambda n: competitions.ladder(40 * n, 1000 * n),
        "the trees of 5,000 games": lambda n: competitions.with_moves(500 * n),
    }
    for title, text in clubs.items():
        yield f"build {title}", _building_cost, text


def _apart(measure: Callable[[Any], Cost], text: str | Files) -> Cost:
    """In a new process, which has nothing cached from the case before."""
    with ProcessPoolExecutor(1) as process:
        return process.submit(measure, text).result()


def main(words: list[str]) -> None:
    print("| input | seconds | time ratio | MB | memory ratio | largest page, kB | page ratio |")
    print("| --- |" + " --: |" * 6)
    for title, measure, text in _cases():
        if not words or any(word in title for word in words):
            small, large = (_apart(measure, text(scale)) for scale in (1, 10))
            cells = (
                f"{float(f'{b:.3g}'):g} | {b / a:.1f}" for a, b in zip(small, large, strict=True)
            )
            print(f"| {title} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])

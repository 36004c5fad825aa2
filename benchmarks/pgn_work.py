"""A build's work on a PGN file and no more: its results, its openings and its replays.

Prints the seconds up to the end of the reading, and in all:
`python -m benchmarks.pgn_work FILE SITE`.
"""

import gc
import sys
import time
from itertools import chain
from pathlib import Path

import generator.readers.pgn.whole_file  # noqa: F401 (so that loading python-chess isn't timed)
from generator.club import assemble
from generator.club.reading import read_files
from generator.config.content import load_content
from generator.model.problems import Problems
from generator.model.progress import Progress
from generator.pages.openings import player_openings, replays
from generator.pages.site import Site
from generator.report import Report
from generator.workers import cores

if __name__ == "__main__":
    gc.disable()
    started, problems = time.perf_counter(), Problems()
    content = load_content([Path(sys.argv[1])], problems)
    batches = read_files(content, problems, Progress(), Path(sys.argv[2]), cores())
    print(f"{time.perf_counter() - started:.2f}")
    report = Report(assemble(batches, content, problems), content.settings)
    files = chain(player_openings.files(report), replays.files(report))
    for _ in Site(report, content, problems).rendered(files):
        pass
    print(f"{time.perf_counter() - started:.2f}")
    gc.freeze()

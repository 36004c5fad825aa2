"""Builds of a real export with an engine: the first, and the next."""

import csv
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from threading import Event, Thread

import psutil

from benchmarks.rows import Bench, MissingPeerError, Row, agree
from generator.engine.consulting import MOST_ENGINES
from generator.workers import cores
from tests.find_engine import find_stockfish

EXPORT = Path(__file__).parents[2] / "shared/corpus/pgn/lichess_etiennebonnafoux.pgn"
FULL_SIZE = 2000
TOY_GAME = """[White "Ann"]
[Black "Bob"]
[Date "2025.01.0{day}"]
[Result "1-0"]

1. e4 e5 2. Nf3 Qh4 3. Nxh4 1-0

"""


class EngineTime(Thread):
    """Adds up the processor time of the engines that are started below this process."""

    def __init__(self, program: Path) -> None:
        super().__init__(daemon=True)
        self._program = str(program.resolve())
        self._seconds: dict[int, float] = {}
        self._over = Event()

    def run(self) -> None:
        # An engine's last half second is missed, which can only lower the share.
        while not self._over.wait(0.5):
            for process in psutil.Process().children(recursive=True):
                with suppress(psutil.Error):
                    if process.exe() == self._program:
                        self._seconds[process.pid] = sum(process.cpu_times()[:2])

    def total(self) -> float:
        self._over.set()
        self.join()
        return sum(self._seconds.values())


def _source(bench: Bench) -> Path:
    if bench.players < FULL_SIZE:
        toy = bench.folder / "repeated.pgn"
        toy.write_text("".join(TOY_GAME.format(day=day) for day in (1, 2)), encoding="utf-8")
        return toy
    if not EXPORT.exists():
        raise MissingPeerError(f"../shared/corpus/pgn/{EXPORT.name}")
    return EXPORT


def _mistakes(bench: Bench) -> list[dict[str, str]]:
    rows = []
    for path in sorted(bench.site.glob("data/openings/*/mistakes.csv")):
        with path.open(encoding="utf-8", newline="") as file:
            rows += csv.DictReader(file)
    return rows


def engine(bench: Bench) -> Iterator[Row]:
    program = find_stockfish()
    if program is None:
        raise MissingPeerError("stockfish")
    source, options = _source(bench), ("--engine", program)
    watch, count = EngineTime(program), cores(MOST_ENGINES)
    watch.start()
    first = bench.build(source, *options)
    busy, found = watch.total() / count, _mistakes(bench)
    note = (
        f"the engine kept {count} cores {busy / first.seconds:.0%} busy, "
        f"with {len(found)} rows in mistakes.csv; {', '.join(first.output.splitlines())}"
    )
    work = "First build with Stockfish"
    yield Row(work, "the engine's time per core", first.seconds, busy, "at most 1.25×", note)
    again, without = [], []
    for _ in range(2 * bench.repeats):
        without.append(bench.build(source, warm=True).seconds)
        again.append(bench.build(source, *options, warm=True).seconds)
        agree(_mistakes(bench) == found, "the mistakes of a rebuild")
    yield Row("Its rebuild", "a rebuild with no engine", min(again), min(without), "at most 1.2×")

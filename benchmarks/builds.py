"""Whole commands, beside other programs."""

import csv
import importlib.util
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import chess.pgn

from benchmarks.measuring import run, timed
from benchmarks.pgn_games import OWNER
from benchmarks.rows import Bench, MissingPeerError, Row, agree, program


def _exported(bench: Bench, name: str) -> list[dict[str, str]]:
    with (bench.site / "data" / name).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def small(bench: Bench) -> Iterator[Row]:
    command = [program("hugo"), "--quiet", "-s", bench.hugo_site, "-d", bench.site.resolve()]
    ours, theirs = [], []
    for _ in range(bench.repeats):
        bench.clear_site()
        theirs.append(run(command).seconds)
        agree(len(list(bench.site.glob("*.html"))) == bench.players, "Hugo's pages")
        ours.append(bench.build(bench.results(bench.players)).seconds)
    note = bench.described(bench.build(bench.results(bench.players), weigh=True))
    yield Row("Build of S", "Hugo", min(ours), min(theirs), "at most 2×", note)


def large(bench: Bench) -> Iterator[Row]:
    of_s = min(bench.build(bench.results(bench.players)).seconds for _ in range(bench.repeats))
    source = bench.results(10 * bench.players)
    seconds = bench.build(source).seconds
    games = len(source.read_text(encoding="utf-8").splitlines()) - 1
    rated = sum(int(row["games"]) for row in _exported(bench, "lists/main/ratings.csv"))
    agree(rated == 2 * games, "the number of games in L")
    note = bench.described(bench.build(source, weigh=True))
    yield Row("Build of L", "the build of S", seconds, of_s, "at most 11×", note)


def _first_moves(path: Path) -> Counter[str]:
    """Of the owner's games as White."""
    moves: Counter[str] = Counter()
    with path.open(encoding="utf-8") as file:
        while game := chess.pgn.read_game(file):
            if game.headers["White"] == OWNER:
                moves[game.next().san()] += 1
    return moves


def pgn(bench: Bench) -> Iterator[Row]:
    online, offline = bench.pgn
    # The collector stays on: with it off, python-chess's games would never be freed.
    theirs, moves = timed(lambda: _first_moves(online), collecting=True)
    rows = []
    for work, source, warm, target in (
        ("PGN, as an online export", online, False, "15× faster"),
        ("PGN with replays, cold", offline, False, "3× faster"),
        ("PGN with replays, rebuilt", offline, True, "15× faster"),
    ):
        runs = [bench.run("pgn_work", source, bench.site, warm=warm) for _ in range(bench.repeats)]
        seconds, reading = min(tuple(map(float, one.output.split()))[::-1] for one in runs)
        whole = bench.build(source, warm=warm, weigh=True)
        ours = {
            row["moves"]: sum(int(row[kind]) for kind in ("wins", "draws", "losses"))
            for row in _exported(bench, f"openings/{OWNER}.csv")
            if (row["colour"], row["plies"]) == ("white", "1")
        }
        agree(all(ours.get(move, 1) == count for move, count in moves.items()), "first moves")
        note = f"reading is {reading:.1f} s of it. The whole build takes {whole.seconds:.1f} s"
        rows.append(
            Row(work, "`read_game`", seconds, theirs, target, f"{note}: {bench.described(whole)}")
        )
        yield rows[-1]
    whole = min(bench.build(online).seconds for _ in range(bench.repeats))
    yield Row("Whole build of the online export", "`read_game`", whole, theirs, "12× faster")
    checked = run([program("pgn-extract"), "-s", "-Wuci", online], stderr=subprocess.DEVNULL)
    agree(checked.output.count("[White ") == bench.pgn_count, "pgn-extract's legal games")
    yield Row(rows[0].work, "pgn-extract", rows[0].ours, checked.seconds)


def start(bench: Bench) -> Iterator[Row]:
    if not importlib.util.find_spec("pandas"):
        raise MissingPeerError("pandas")
    tries = range(2 * bench.repeats)
    pandas = min(run([sys.executable, "-c", "import pandas"]).seconds for _ in tries)
    helped = min(run([sys.executable, "-m", "generator", "--help"]).seconds for _ in tries)
    example = min(bench.build(Path(__file__).parents[1] / "content").seconds for _ in tries)
    yield Row("`clubrank --help`", "`import pandas`", helped, pandas, "at most 0.5×")
    yield Row("Build of the example club", "`import pandas`", example, pandas, "at most 4×")

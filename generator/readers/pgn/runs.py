"""Checks games' main lines in runs, which processes share and the cache keeps for the next build.

A run's key is a hash of its movetext, and a hash of a game, not a count, decides where it ends. So
adding, changing or removing a game anywhere in a file invalidates only its own run.
"""

import hashlib
import json
import sys
from array import array
from collections import defaultdict
from collections.abc import Generator, Iterable, Iterator, Sequence
from functools import cache
from itertools import chain, count
from pathlib import Path
from typing import Any
from zlib import crc32

import chess

from generator.cache import Cache
from generator.readers.pgn.checking import CheckedOpenings
from generator.readers.pgn.main_lines import MainLine, MainLineInput, main_line
from generator.readers.pgn.splitting import GameText
from generator.workers import Workers, can_fork

USUAL_GAMES = 1024
MOST_GAMES = 4 * USUAL_GAMES
GAMES_WORTH_A_FORK = 2000
LEAST_TEXT = 4000
"""Less movetext than this is checked in about the time that it takes to store."""


def runs(games: Iterable[GameText]) -> Iterator[list[GameText]]:
    """Yields the games in runs of about `USUAL_GAMES`, and at most `MOST_GAMES`."""
    run: list[GameText] = []
    for game in games:
        run.append(game)
        if crc32(_bytes(game.body)) % USUAL_GAMES == 1 or len(run) == MOST_GAMES:
            yield run
            run = []
    if run:
        yield run


def main_lines(
    runs: Sequence[Sequence[MainLineInput]], store: Cache | None, processes: int
) -> Generator[list[MainLine], None, None]:
    """Yields each run's main lines, which are the same with any cache or number of processes."""
    openings = CheckedOpenings()

    def check(number: int) -> list[MainLine]:
        return [main_line(written, openings) for written in runs[number]]

    keys = [_key(run) if store and _is_worth_storing(run) else b"" for run in runs]
    stored = [store.get(key) if store and key else None for key in keys]
    new = [number for number, data in enumerate(stored) if not data]
    is_shared = (
        processes > 1 and sum(len(runs[n]) for n in new) >= GAMES_WORTH_A_FORK and can_fork()
    )
    with Workers[int, bytes](processes * is_shared, lambda n: _pack(check(n))) as pool:
        for number in new * is_shared:
            pool.submit(number)
        checked = pool.results()
        for number, (run, key, kept) in enumerate(zip(runs, keys, stored, strict=True)):
            data = kept or next(checked, b"")
            known = _unpack(data, len(run)) if data else []
            pairs = zip(run, known, strict=False)
            lines = [line or main_line(own, openings) for own, line in pairs] or check(number)
            if store and key and store.writable and not (kept and known):
                store.put(key, data if known else _pack(lines))
            yield lines


def _is_worth_storing(run: Sequence[MainLineInput]) -> bool:
    """Games of which only the opening is checked are too quick to need a cache."""
    return sum([len(body) for body, _, _, plies in run if plies is None]) >= LEAST_TEXT


def _key(run: Sequence[MainLineInput]) -> bytes:
    bodies, *rest = zip(*run, strict=True)
    shape = json.dumps([list(map(len, bodies)), rest])
    return _version() + hashlib.sha256(_bytes(shape + "".join(bodies))).digest()


@cache
def _version() -> bytes:
    """Returns a hash of this reader's source, which changes more often than its version number."""
    sources = [path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py"))]
    others = f"{chess.__version__} {sys.version_info[:2]} {sys.byteorder}"
    return hashlib.sha256(b"\0".join([others.encode(), *sources])).digest()


def _bytes(text: str) -> bytes:
    return text.encode(errors="surrogatepass")


def _pack(lines: Sequence[MainLine]) -> bytes:
    """Returns a line of JSON, and then each move's index in a list of the distinct ones.

    A game with a fault is left out: a fault quotes the file, which could name someone.
    """
    faultless = [None if line.fault else line for line in lines]
    numbers: defaultdict[str, int] = defaultdict(count().__next__)
    moves = chain.from_iterable([line.moves + line.uci for line in faultless if line])
    coded = array("H", list(map(numbers.__getitem__, moves)))
    rows = [line and (len(line.moves), *line[2:-1]) for line in faultless]
    return json.dumps([list(numbers), rows]).encode() + b"\n" + coded.tobytes()


def _unpack(data: bytes, games: int) -> list[MainLine | None]:
    """Reverses `_pack`. Returns [] if the data is damaged, or has another number of games."""
    import numpy as np  # Here, as `check` may have no other use for it.

    head, _, coded = data.partition(b"\n")
    lines: list[MainLine | None] = []
    try:
        distinct, rows = json.loads(head)
        words = np.array(list(map(sys.intern, distinct)), object)
        moves, end = tuple(words[np.frombuffer(coded, np.uint16)].tolist()), 0
        for row in rows:
            start, end = end, end + 2 * (row[0] if row else 0)
            middle = (start + end) // 2
            lines.append(row and _from_row(moves[start:middle], moves[middle:end], row[1:]))
    except (ValueError, TypeError, LookupError):
        return []
    return lines if len(lines) == games else []


def _from_row(moves: tuple[str, ...], uci: tuple[str, ...], row: list[Any]) -> MainLine:
    """Returns a stored main line, with tuples again where JSON has lists."""
    *plain, clocks, evaluations, better = row
    better_lines = tuple([(ply, tuple(line)) for ply, line in better])
    return MainLine._make(
        (moves, uci, *plain, tuple(clocks), tuple(evaluations), better_lines, None)
    )

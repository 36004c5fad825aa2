"""Groups games into runs, and caches each run's checked main lines for the next build.

A run's key is a hash of its movetext, and a hash of a game, not a count, decides where it ends. So
adding, changing or removing a game anywhere in a file invalidates only its own run.
"""

import hashlib
import json
import sys
from array import array
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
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

USUAL_GAMES = 1024
MOST_GAMES = 4 * USUAL_GAMES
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
    run: Sequence[MainLineInput], openings: CheckedOpenings, store: Cache | None
) -> list[MainLine]:
    """Returns the run's main lines, which are the same with any cache as with none.

    Games of which only the opening is checked are too quick to need a cache.
    """
    if not store or sum([len(body) for body, _, _, plies in run if plies is None]) < LEAST_TEXT:
        return [main_line(written, openings) for written in run]
    key = _key(run)
    if (data := store.get(key)) and (known := _unpack(data, len(run))):
        return [line or main_line(own, openings) for own, line in zip(run, known, strict=True)]
    lines = [main_line(written, openings) for written in run]
    if store.writable:
        store.put(key, _pack(lines))
    return lines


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

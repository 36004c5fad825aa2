"""Positions as rows of bytes, so that a move is made in thousands of them at once.

A row is an EPD written out to a fixed width: a `1` for each empty square, and a `_` for each
missing letter. Two rows are equal exactly when their EPDs are.
"""

from collections.abc import Iterable, Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

Rows = NDArray[np.uint8]

_TURN, _RIGHTS, _EN_PASSANT, _WIDTH = 72, 74, 79, 81
_COLUMN = {
    file + rank: 9 * down + across
    for down, rank in enumerate("87654321")
    for across, file in enumerate("abcdefgh")
}
_RIGHTS_LOST = {"h1": "K", "a1": "Q", "e1": "KQ", "h8": "k", "a8": "q", "e8": "kq"}
INITIAL_EPD = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -"


def from_epds(epds: Iterable[str]) -> list[bytes]:
    """Returns the row of each EPD, as bytes."""
    fields = [epd.split() for epd in epds]
    placements = "\n".join([placement for placement, *_ in fields])
    for length in range(2, 9):
        placements = placements.replace(str(length), "1" * length)
    return [
        f"{placement} {turn} {_padded_rights(rights)} {passant:_<2}".encode()
        for placement, (_, turn, rights, passant) in zip(placements.split(), fields, strict=True)
    ]


@cache
def _padded_rights(rights: str) -> str:
    return "".join([right if right in rights else "_" for right in "KQkq"])


def initial() -> Rows:
    """Returns an array whose one row is the initial position."""
    return np.frombuffer(from_epds([INITIAL_EPD])[0], np.uint8).reshape(1, _WIDTH)


def keys(rows: Rows) -> list[bytes]:
    """Returns each row as bytes, in the form that `from_epds` gives."""
    found: list[bytes] = rows.view(f"S{_WIDTH}").ravel().tolist()
    return found


def epds(rows: Rows) -> list[str]:
    """Returns the EPD of each row."""
    text = b"\n".join(keys(rows)).replace(b"____", b"-").replace(b"_", b"")
    for length in range(8, 1, -1):
        text = text.replace(b"1" * length, b"%d" % length)
    return text.decode().splitlines()


def rights(rows: Rows) -> tuple[list[str], NDArray[np.intp]]:
    """Returns the distinct castling and en passant fields (`KQkq -`), and each row's index."""
    ends = np.ascontiguousarray(rows[:, _RIGHTS - 1 :]).view(np.uint64).ravel()
    _, first, which = np.unique(ends, return_index=True, return_inverse=True)
    return [epd.split(" ", 2)[2] for epd in epds(rows[first])], which


class Moves:
    """Moves of ordinary chess, each as the bytes that it writes over a row."""

    def __init__(self, moves: Sequence[tuple[str, str]], *, white: bool) -> None:
        """Takes one colour's moves, each as its SAN and its UCI in the form of `ChessGame.uci`."""
        written = b"".join([_overlay(san, uci, white=white) for san, uci in moves])
        self._overlays = np.frombuffer(written, np.uint8).reshape(-1, _WIDTH)
        self._white = white

    def make(self, rows: Rows, which: NDArray[np.intp]) -> Rows:
        """Returns the rows after one move in each. `which` has the index of each row's move."""
        overlays = self._overlays[which]
        after = np.where(overlays, overlays, rows)
        self._clear_illegal_en_passant(after)
        return after

    def _clear_illegal_en_passant(self, rows: Rows) -> None:
        """Clears the en passant square where the capture isn't legal, as an EPD does."""
        import chess  # Here, so that a club without openings never loads it.

        double_steps = np.flatnonzero(rows[:, _EN_PASSANT] != ord("-"))
        pawns = _COLUMN["a4" if self._white else "a5"] + rows[double_steps, _EN_PASSANT] - ord("a")
        enemy = ord("p" if self._white else "P")
        legal = (rows[double_steps, pawns - 1] == enemy) | (rows[double_steps, pawns + 1] == enemy)
        candidates = epds(rows[double_steps[legal]])
        verdicts = {epd: chess.Board(epd).has_legal_en_passant() for epd in set(candidates)}
        legal[np.flatnonzero(legal)] = [verdicts[epd] for epd in candidates]
        rows[double_steps[~legal], _EN_PASSANT:] = list(b"-_")


def _overlay(san: str, uci: str, *, white: bool) -> bytearray:
    """Returns the bytes that a move writes over a row, with a zero wherever it changes nothing."""
    row = bytearray(_WIDTH)
    row[_TURN], row[_EN_PASSANT:] = ord("b" if white else "w"), b"-_"
    movers = "KR" if san[0] == "O" else san[0] if san[0].isupper() else "PP"
    for part, mover in zip(uci.split(","), movers, strict=False):
        origin, target, letter = part[:2], part[2:4], part[4:] or mover
        row[_COLUMN[origin]] = ord("1")
        if target:
            row[_COLUMN[target]] = ord(letter.upper() if white else letter.lower())
        for right in _RIGHTS_LOST.get(origin, "") + _RIGHTS_LOST.get(target, ""):
            row[_RIGHTS + "KQkq".index(right)] = ord("_")
    if movers == "PP" and uci[1] + uci[3] in ("24", "75"):
        row[_EN_PASSANT:] = f"{uci[0]}{3 if white else 6}".encode()
    return row

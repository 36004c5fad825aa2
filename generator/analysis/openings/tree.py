"""Builds one tree of the opening moves of all games, a half-move of every game at a time."""

from collections.abc import Sequence
from functools import cache, cached_property
from itertools import count

import numpy as np
from numpy.typing import NDArray

from generator.analysis.openings import positions
from generator.analysis.openings.lichess_names import names_by_epd
from generator.model.results import ChessGame

Indexes = NDArray[np.intp]

ROOT = 0
"""The line of no moves."""


@cache
def _names_by_row() -> dict[bytes, str]:
    names = names_by_epd()
    return dict(zip(positions.from_epds(names), names.values(), strict=True))


def _numbered_moves(
    games: Sequence[ChessGame], max_plies: int
) -> tuple[list[tuple[str, str]], Indexes]:
    """Returns the distinct moves, sorted, and a row of their numbers per game, padded with −1."""
    sans: list[str] = []
    ucis: list[str] = []
    for game in games:
        sans += game.moves[:max_plies]
        ucis += game.uci[:max_plies]
    seen: dict[tuple[str, str], int] = {}
    firsts = np.fromiter(map(seen.setdefault, zip(sans, ucis, strict=True), count()), np.intp)
    distinct = sorted(seen)
    number = np.zeros_like(firsts)
    number[[seen[move] for move in distinct]] = np.arange(len(distinct))
    lengths = np.minimum([len(game.moves) for game in games], max_plies)
    played = np.full((len(games), int(lengths.max(initial=0))), -1, np.intp)
    played[np.arange(played.shape[1]) < lengths[:, None]] = number[firsts]
    return distinct, played


class OpeningTree:
    """The first `max_plies` half-moves of some standard games.

    A line is one order of moves from the initial position, and is known by its number. Shorter
    lines come first, and those of one length are in the order of their move text.
    """

    def __init__(self, games: Sequence[ChessGame], max_plies: int) -> None:
        self.max_plies = max_plies
        catalogue, played = _numbered_moves(games, max_plies)
        self.paths: Indexes = np.zeros_like(played)
        """For each game, its line after each half-move; `ROOT` once the game has ended."""
        self.moves = [("", ""), *catalogue]
        """The distinct moves, each as its SAN and its UCI."""
        rows, parents, moves = [positions.initial()], [np.array([ROOT])], [np.array([0])]
        first = ROOT  # Of the lines of the latest length.
        for ply, column in enumerate(played.T):
            still_playing = column >= 0
            used, chosen = np.unique(column[still_playing], return_inverse=True)
            before = self.paths[still_playing, ply - 1] if ply else ROOT
            branches, reached = np.unique(before * len(used) + chosen, return_inverse=True)
            parent, move = np.divmod(branches, len(used))
            distinct = [catalogue[number] for number in used.tolist()]
            ply_moves = positions.Moves(distinct, white=ply % 2 == 0)
            rows.append(ply_moves.make(rows[-1][parent - first], move))
            parents.append(parent)
            moves.append(used[move] + 1)
            first += len(rows[-2])
            self.paths[still_playing, ply] = first + reached
        self.parent: Indexes = np.concatenate(parents)
        self.move: Indexes = np.concatenate(moves)
        """For each line, its last move's index in `moves`."""
        self._rows = np.concatenate(rows)
        ends = np.cumsum([len(level) for level in rows]).tolist()
        self._levels = list(map(slice, ends, ends[1:]))
        self.position: Indexes = np.arange(len(self.parent))
        """For each line, the first of its length that has the same EPD."""
        self.named: Indexes = np.zeros_like(self.parent)
        """For each line, the last line along it whose position has a name."""
        self.names: dict[int, str] = {ROOT: ""}
        self._texts = {ROOT: ""}
        for level in self._levels:
            self._identify_positions(level)

    def _identify_positions(self, level: slice) -> None:
        """Fills in `position`, `named` and `names` for the lines of one length."""
        keys = positions.keys(self._rows[level])
        seen: dict[bytes, int] = {}
        self.position[level] = list(map(seen.setdefault, keys, count(level.start)))
        known = _names_by_row()
        names = {line: known[key] for line, key in enumerate(keys, level.start) if key in known}
        self.names |= names
        self.named[level] = self.named[self.parent[level]]
        self.named[list(names)] = list(names)

    @cached_property
    def position_at_any_ply(self) -> Indexes:
        """For each line, the first of any length that has the same EPD."""
        seen: dict[bytes, int] = {}
        return np.fromiter(map(seen.setdefault, positions.keys(self._rows), count()), np.intp)

    def name(self, line: int) -> str:
        """Returns the name of the last named position along a line. Every first move has one."""
        return self.names[int(self.named[line])]

    def path(self, line: int) -> list[int]:
        """Returns the line after each half-move of this one."""
        lines = []
        while line != ROOT:
            lines.append(line)
            line = int(self.parent[line])
        return lines[::-1]

    def epds(self, lines: Indexes) -> list[str]:
        """Returns the EPD of the position after each line."""
        return positions.epds(self._rows[lines])

    def fen(self, line: int) -> str:
        """Returns the FEN of the position after a line."""
        (epd,) = self.epds(np.array([line]))
        return f"{epd} {self._clock[line]} {len(self.path(line)) // 2 + 1}"

    @cached_property
    def _clock(self) -> Indexes:
        """For each line, the half-moves since the last capture or pawn move."""
        resets = np.array([san[:1].islower() or "x" in san for san, _ in self.moves])
        clock = np.zeros_like(self.parent)
        for level in self._levels:
            clock[level] = np.where(resets[self.move[level]], 0, clock[self.parent[level]] + 1)
        return clock

    def text(self, line: int) -> str:
        """Returns a line's moves in SAN: `e4 e5 Nf3`."""
        if line not in self._texts:
            before, (san, _) = self.text(self.parent.item(line)), self.moves[self.move.item(line)]
            self._texts[line] = f"{before} {san}" if before else san
        return self._texts[line]

    @cached_property
    def states(self) -> tuple[list[str], Indexes]:
        """The distinct states after the lines, and which one each line has.

        A state is what a board that knows no rules needs, besides the move, to write the next FEN:
        the castling rights, the en passant square and the half-move clock.
        """
        ends, end = positions.rights(self._rows)
        clocks = len(self._levels) + 1
        kinds, which = np.unique(end * clocks + self._clock, return_inverse=True)
        return [f"{ends[kind // clocks]} {kind % clocks}" for kind in kinds.tolist()], which

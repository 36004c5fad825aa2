"""The opening moves of all games as one tree, so that each distinct line is played out once."""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass

import chess

from generator.analysis.opening_names import names_by_epd
from generator.model.results import ChessGame


@dataclass(slots=True, eq=False)
class Line:
    """One order of moves from the initial position.

    Writing a position out costs far more than making a move, and few lines are ever shown, so the
    FEN and the name are worked out on demand and kept.
    """

    parent: "Line | None"
    moves: tuple[str, ...]
    """In SAN. These tuples sort as their text does, since a space precedes all that SAN uses."""
    uci: str
    """The last move."""
    position: int
    """Equal for the lines of one tree that have the same EPD."""
    _board: chess.Board | None = None
    _fen: str = ""
    _name: str | None = None
    _key: str = ""

    def _played_out(self) -> chess.Board:
        if self._board is None:
            if self.parent is None:
                self._board = chess.Board()
            else:
                self._board = self.parent._played_out().copy(stack=False)
                self._board.push(chess.Move.from_uci(self.uci))
                self._board.clear_stack()
        return self._board

    @property
    def fen(self) -> str:
        if not self._fen:
            self._fen = self._played_out().fen()
        return self._fen

    @property
    def epd(self) -> str:
        return self.fen.rsplit(" ", 2)[0]

    @property
    def name(self) -> str:
        """That of the last named position along the line, if any."""
        if self._name is None:
            self._name = names_by_epd().get(self.epd) or (self.parent.name if self.parent else "")
        return self._name

    @property
    def key(self) -> str:
        """`e2e4-e7e5`: stable between builds, and safe in an address."""
        if not self._key and self.parent:
            self._key = f"{self.parent.key}-{self.uci}".lstrip("-")
        return self._key

    @property
    def text(self) -> str:
        """`1. e4 e5 2. Nf3`."""
        return " ".join(
            move if ply % 2 else f"{ply // 2 + 1}. {move}" for ply, move in enumerate(self.moves)
        )


def _identity(board: chess.Board) -> Hashable:
    """All that `Board.epd()` tells, at a fraction of its cost."""
    return (
        board.pawns,
        board.knights,
        board.bishops,
        board.rooks,
        board.queens,
        board.kings,
        board.occupied_co[chess.WHITE],
        board.turn,
        board.castling_rights,
        board.ep_square if board.has_legal_en_passant() else None,
    )


class OpeningTree:
    """The first `max_plies` half-moves of the standard games given."""

    def __init__(self, games: Iterable[ChessGame], max_plies: int) -> None:
        self.max_plies = max_plies
        self.root = Line(None, (), "", 0)
        self._lines: dict[tuple[str, ...], tuple[Line, ...]] = {}
        distinct = {game.uci[:max_plies]: game.moves for game in games if game.standard}
        board = chess.Board()
        positions = {_identity(board): 0}
        path = [self.root]
        # In sorted order a game shares as much as it can with the one before it.
        for uci in sorted(distinct):
            shared = 0
            for line, move in zip(path[1:], uci, strict=False):
                if line.uci != move:
                    break
                shared += 1
            while len(path) > shared + 1:
                path.pop()
                board.pop()
            moves = distinct[uci]
            for ply in range(shared, len(uci)):
                board.push(chess.Move.from_uci(uci[ply]))
                position = positions.setdefault(_identity(board), len(positions))
                path.append(Line(path[-1], moves[: ply + 1], uci[ply], position))
            self._lines[uci] = tuple(path[1:])

    def lines(self, game: ChessGame) -> tuple[Line, ...]:
        """The line after each half-move of one of the tree's games; none unless it is standard."""
        return self._lines[game.uci[: self.max_plies]] if game.standard else ()

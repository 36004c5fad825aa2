"""What each move does to the board, for code that knows no chess rules.

A change is a move in UCI notation, or several parts joined by commas that happen at once:
`e1g1,h1f1` is castling, and `e5d6,d5` takes the pawn on d5 en passant. The moves have been checked
already, so their notation tells all this and no game is played out again.
"""

from collections.abc import Iterator, Sequence

from chess import FILE_NAMES

# The files where the king and the rook end up, and where the rook starts in ordinary chess.
_CASTLINGS = {
    san + check: files
    for san, files in {"O-O": ("g", "f", "h"), "O-O-O": ("c", "d", "a")}.items()
    for check in ("", "+", "#")
}
# Each move that could be a capture en passant, and the double step that would allow it.
_DOUBLE_STEPS = {
    f"{FILE_NAMES[own]}{beside}{file}{passed}": f"{file}{home}{file}{beside}"
    for index, file in enumerate(FILE_NAMES)
    for own in (index - 1, index + 1)
    if 0 <= own < len(FILE_NAMES)
    for home, passed, beside in ((7, 6, 5), (2, 3, 4))
}


def changes(
    moves: Sequence[str], uci: Sequence[str], *, passant: str = "", chess960: bool = False
) -> list[str]:
    """`passant` is the en passant square before the first move. In Chess960's UCI, a king that
    castles goes to its rook's square."""
    found = list(uci)
    for san in _CASTLINGS.keys() & moves:
        king_file, rook_file, corner = _CASTLINGS[san]
        for ply in _places(moves, san):
            king, rank = uci[ply][:2], uci[ply][1]
            rook = uci[ply][2:] if chess960 else corner + rank
            found[ply] = f"{king}{king_file}{rank},{rook}{rook_file}{rank}"
    for move in _DOUBLE_STEPS.keys() & uci:
        step = _DOUBLE_STEPS[move]
        for ply in _places(uci, move):
            stepped = ply and uci[ply - 1] == step and _by_pawn(moves[ply - 1])
            if _by_pawn(moves[ply]) and (stepped or (not ply and move[2:] == passant)):
                found[ply] = f"{move},{step[2:]}"
    return found


def _by_pawn(san: str) -> bool:
    return san[0].islower()


def _places(moves: Sequence[str], move: str) -> Iterator[int]:
    ply = -1
    for _ in range(moves.count(move)):
        ply = moves.index(move, ply + 1)
        yield ply

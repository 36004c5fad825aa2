"""Plays well-written SAN from the initial position several times faster than `chess.Board`.

It only ever says yes. Whatever it can't play is left for python-chess to judge.
"""

import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import chess
from chess import (
    BB_DIAG_ATTACKS,
    BB_DIAG_MASKS,
    BB_FILE_ATTACKS,
    BB_FILE_MASKS,
    BB_KING_ATTACKS,
    BB_KNIGHT_ATTACKS,
    BB_PAWN_ATTACKS,
    BB_RANK_ATTACKS,
    BB_RANK_MASKS,
    BISHOP,
    KING,
    KNIGHT,
    PAWN,
    QUEEN,
    ROOK,
    SQUARE_NAMES,
)

Position = tuple[tuple[int, ...], int, int, bool, int, int, int]
"""Bitboards by piece type; the mover's men; the other's; whether White moves; the kings' and
rooks' home squares that nothing has left or reached; the en passant square; the men that give
check."""

_BOARD = chess.Board()
INITIAL: Position = (
    (0, _BOARD.pawns, _BOARD.knights, _BOARD.bishops, _BOARD.rooks, _BOARD.queens, _BOARD.kings),
    _BOARD.occupied_co[chess.WHITE],
    _BOARD.occupied_co[chess.BLACK],
    True,
    _BOARD.rooks | _BOARD.kings,
    0,
    0,
)

_SAN = re.compile(r"(?:([NBRQK])([a-h]?)([1-8]?)(x?)|(?:([a-h])x)?)([a-h][1-8])(?:=([NBRQ]))?")
_DOUBLE_STEP_RANKS = (chess.BB_RANK_5, chess.BB_RANK_4)
_UNREADABLE = (0, 0, 0, 0, False, 0, "")


class _Castling(NamedTuple):
    rook_from: int
    rook_to: int
    king_from: int
    king_to: int


_CASTLINGS = {
    ("O-O", True): _Castling(chess.H1, chess.F1, chess.E1, chess.G1),
    ("O-O-O", True): _Castling(chess.A1, chess.D1, chess.E1, chess.C1),
    ("O-O", False): _Castling(chess.H8, chess.F8, chess.E8, chess.G8),
    ("O-O-O", False): _Castling(chess.A8, chess.D8, chess.E8, chess.C8),
}


def play(position: Position, words: Sequence[str]) -> tuple[Position, list[str], list[str]] | None:
    """The position after these moves, and the moves in SAN with check marks and in UCI."""
    by_type, own, other, white, unmoved, passant, checked = position
    men = list(by_type)
    occupied = own | other
    sans: list[str] = []
    ucis: list[str] = []
    king, other_king = (men[KING] & own).bit_length() - 1, (men[KING] & other).bit_length() - 1
    for word in words:
        kind, hint, square, target, takes, promotion, arrival = _parse(word)
        victim = target & other
        passed, passant = passant, 0
        if kind == PAWN:
            if takes:
                origin = BB_PAWN_ATTACKS[not white][square] & hint
                if target == passed:
                    victim = target >> 8 if white else target << 8
            else:
                origin = target >> 8 if white else target << 8
                if not origin & occupied and target & _DOUBLE_STEP_RANKS[white]:
                    passant, origin = origin, origin >> 8 if white else origin << 8
            origin &= men[PAWN] & own
        elif kind:
            origin = _reach(kind, square, occupied) & men[kind] & own
            if origin & (origin - 1) or hint:
                origin, word = _choose(word, origin, men, own, other, white)
        else:
            castling = _CASTLINGS.get((word, white))
            if not castling or checked or not _may_castle(castling, men, own, other, unmoved):
                return None
            rook = 1 << castling.rook_from | 1 << castling.rook_to
            men[ROOK] ^= rook
            own ^= rook
            kind, origin, target = KING, 1 << castling.king_from, 1 << castling.king_to
            arrival = SQUARE_NAMES[castling.king_to]
        if not origin or target & own or takes == (not victim):
            return None

        if victim:
            other ^= victim
            for taken in (PAWN, KNIGHT, BISHOP, ROOK, QUEEN):
                if men[taken] & victim:
                    men[taken] ^= victim
                    break
        men[kind] ^= origin
        men[promotion or kind] |= target
        own ^= origin | target
        unmoved &= ~(origin | target)
        occupied = own | other

        # Most moves uncover no line to either king, which is cheaper to see than an attack.
        left = origin | victim if passed else origin
        if kind == KING:
            king = target.bit_length() - 1
        at_risk = checked or kind == KING or left & _LINES[king]
        if at_risk and _attacked(king, men, other, occupied, white):
            return None
        own, other, white = other, own, not white
        king, other_king = other_king, king
        at_risk = kind == KING or left & _LINES[king] or target & _SIGHT[promotion or kind][king]
        checked = at_risk and _attacked(king, men, other, occupied, white)
        sans.append(word + "+" if checked else word)
        ucis.append(SQUARE_NAMES[origin.bit_length() - 1] + arrival)

    position = (tuple(men), own, other, white, unmoved, passant, checked)
    if checked and sans and _is_mate(position):
        sans[-1] = sans[-1][:-1] + "#"
    return position, sans, ucis


@cache
def _parse(word: str) -> tuple[int, int, int, int, bool, int, str]:
    """Piece type, squares it may come from (0 for any), target square and its bitboard, whether
    it takes, promotion, and the end of the move's UCI."""
    match = _SAN.fullmatch(word)
    if not match:
        return _UNREADABLE
    letter, file, rank, takes, pawn_file, name, promoted = match.groups("")
    if bool(promoted) != (not letter and name[1] in "18"):
        return _UNREADABLE
    file, promoted, square = file or pawn_file, promoted.lower(), SQUARE_NAMES.index(name)
    hint = chess.BB_ALL if file or rank else 0
    if file:
        hint &= chess.BB_FILES[chess.FILE_NAMES.index(file)]
    if rank:
        hint &= chess.BB_RANKS[int(rank) - 1]
    kind = chess.PIECE_SYMBOLS.index(letter.lower() or "p")
    promotion = chess.PIECE_SYMBOLS.index(promoted) if promoted else 0
    return kind, hint, square, 1 << square, bool(takes or pawn_file), promotion, name + promoted


def _reach(kind: int, square: int, occupied: int) -> int:
    if kind == KNIGHT:
        return BB_KNIGHT_ATTACKS[square]
    if kind == KING:
        return BB_KING_ATTACKS[square]
    reach = 0 if kind == ROOK else BB_DIAG_ATTACKS[square][BB_DIAG_MASKS[square] & occupied]
    if kind == BISHOP:
        return reach
    reach |= BB_RANK_ATTACKS[square][BB_RANK_MASKS[square] & occupied]
    return reach | BB_FILE_ATTACKS[square][BB_FILE_MASKS[square] & occupied]


# By piece type: the squares from which it could attack a square on an empty board.
_SIGHT = {
    kind: [_reach(KING if kind == PAWN else kind, square, 0) for square in chess.SQUARES]
    for kind in chess.PIECE_TYPES
}
_LINES = _SIGHT[QUEEN]


def _attacked(square: int, men: list[int], enemies: int, occupied: int, white: bool) -> int:
    """The enemies that attack a square of White's, or of Black's."""
    _, pawns, knights, bishops, rooks, queens, kings = men
    return enemies & (
        BB_DIAG_ATTACKS[square][BB_DIAG_MASKS[square] & occupied] & (bishops | queens)
        | (
            BB_RANK_ATTACKS[square][BB_RANK_MASKS[square] & occupied]
            | BB_FILE_ATTACKS[square][BB_FILE_MASKS[square] & occupied]
        )
        & (rooks | queens)
        | BB_KNIGHT_ATTACKS[square] & knights
        | BB_PAWN_ATTACKS[white][square] & pawns
        | BB_KING_ATTACKS[square] & kings
    )


def _choose(
    word: str, rivals: int, men: list[int], own: int, other: int, white: bool
) -> tuple[int, str]:
    """Which of the pieces that reach the target moves (0 if unclear), and the standard SAN."""
    _, hint, _, target, takes, _, arrival = _parse(word)
    king = (men[KING] & own).bit_length() - 1
    for square in chess.scan_reversed(rivals):
        if _attacked(king, men, other & ~target, (own | other) ^ 1 << square | target, white):
            rivals ^= 1 << square
    origin = rivals & hint if hint else rivals
    if origin.bit_count() != 1:
        return 0, word
    square, rivals = origin.bit_length() - 1, rivals ^ origin
    name = SQUARE_NAMES[square]
    if not rivals & chess.BB_FILES[square & 7]:
        name = name[0] if rivals else ""
    elif not rivals & chess.BB_RANKS[square >> 3]:
        name = name[1]
    return origin, word[0] + name + "x" * takes + arrival


def _may_castle(castling: _Castling, men: list[int], own: int, other: int, unmoved: int) -> bool:
    """Leaves the king's first and last squares to the tests that every move gets."""
    rook, crossed, king, _ = castling
    homes, occupied = 1 << rook | 1 << king, own | other
    return (
        unmoved & homes == homes
        and not chess.between(rook, king) & occupied
        and not _attacked(crossed, men, other, occupied, king == chess.E1)
    )


def _is_mate(position: Position) -> bool:
    men, own, other, white, _, passant, _ = position
    board = chess.Board.empty()
    _, board.pawns, board.knights, board.bishops, board.rooks, board.queens, board.kings = men
    board.occupied_co[white], board.occupied_co[not white] = own, other
    board.occupied, board.turn = own | other, white
    board.ep_square = passant.bit_length() - 1 if passant else None
    return board.is_checkmate()

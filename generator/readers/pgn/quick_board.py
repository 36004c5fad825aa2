"""Plays well-written SAN from the initial position many times faster than `chess.Board`.

It only ever says yes. Whatever it can't play is left for python-chess to judge.
"""

import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import chess
from chess import SQUARE_NAMES

from generator.readers.pgn.rays import ATTACKS, THROUGH, Board, approaches, is_attacked

Position = tuple[Board, bool, int, int, int, int, bool]
"""The board; whether White moves; the squares of the mover's king and of the other; the castlings
that are lost, as bits; the en passant square, or 0; whether the mover is in check."""

INITIAL: Position = (
    [*"RNBQKBNR", *"P" * 8, *[""] * 32, *"p" * 8, *"rnbqkbnr"],
    *(True, chess.E1, chess.E8, 0, 0, False),
)

_SAN = re.compile(r"(?:([NBRQK])([a-h]?[1-8]?)(x?)|(?:([a-h])x)?)([a-h][1-8])(?:=([NBRQ]))?")
_MEN = ("pnbrqk", "PNBRQK")


class _Castling(NamedTuple):
    bit: int
    rook_from: int
    rook_to: int
    king_from: int
    king_to: int


_CASTLINGS = {
    ("O-O", True): _Castling(1, chess.H1, chess.F1, chess.E1, chess.G1),
    ("O-O-O", True): _Castling(2, chess.A1, chess.D1, chess.E1, chess.C1),
    ("O-O", False): _Castling(4, chess.H8, chess.F8, chess.E8, chess.G8),
    ("O-O-O", False): _Castling(8, chess.A8, chess.D8, chess.E8, chess.C8),
}
# A king or a rook that has left is either away, or something has since arrived on its square.
_LOST_BY_ARRIVAL = [
    sum(one.bit for one in _CASTLINGS.values() if square in (one.rook_from, one.king_from))
    for square in chess.SQUARES
]

_Move = tuple[str, str, int, Sequence[Sequence[int]], bool, str, list[str], str]
"""The man; what it is on arrival; its target; the ways there; whether it takes; the file or rank
that it is said to come from; its UCI by the square it comes from; and its SAN with a check mark."""

_UNREADABLE: _Move = ("", "", 0, (), False, "", [], "")
_PARSED: tuple[dict[str, _Move], dict[str, _Move]] = ({}, {})


def play(position: Position, words: Sequence[str]) -> tuple[Position, list[str], list[str]] | None:
    """The position after these moves, and the moves as `checking.Line` has them."""
    board, white, king, other_king, lost, passant, checked = position
    board = board.copy()
    sans: list[str] = []
    ucis: list[str] = []
    for word in words:
        move = _PARSED[white].get(word) or _PARSED[white].setdefault(word, _parse(word, white))
        man, arrived, target, ways, takes, hint, uci, checking = move
        origins = []
        for way in ways:
            for square in way:
                if board[square]:
                    if board[square] == man:
                        origins.append(square)
                    break
        # Whether more than the lines through its two squares can change who is in check.
        far_reaching = False
        if len(origins) != 1 or hint:
            if castling := _CASTLINGS.get((word, white)):
                if checked or lost & castling.bit or not _castle_rook(board, castling, white):
                    return None
                origins, far_reaching = [castling.king_from], True
            else:
                origins, word = _choose(board, origins, move, king, white)
                checking = word + "+"
                if len(origins) != 1:
                    return None
        origin = origins[0]
        made = uci[origin]

        if board[target]:
            if not takes or board[target] in _MEN[white]:
                return None
        elif takes:
            if not passant or target != passant or man not in "Pp":
                return None
            victim = target - 8 if white else target + 8
            board[victim], made, far_reaching = "", f"{made},{SQUARE_NAMES[victim]}", True
        board[origin], board[target] = "", arrived
        lost |= _LOST_BY_ARRIVAL[target]
        passant = (origin + target) // 2 if man in "Pp" and abs(target - origin) == 16 else 0

        if origin == king:
            king, checked = target, True  # For all we know, until every line has been looked at.
        rays = ATTACKS[white][king] if checked or far_reaching else THROUGH[white][king][origin]
        if rays and is_attacked(board, rays):
            return None
        white, king, other_king = not white, other_king, king
        through = THROUGH[white][king]
        rays = ATTACKS[white][king] if far_reaching else through[origin] + through[target]
        checked = is_attacked(board, rays) if rays else False
        sans.append(checking if checked else word)
        ucis.append(made)

    if checked and sans and _is_mate(board, white, passant):
        sans[-1] = sans[-1][:-1] + "#"
    return (board, white, king, other_king, lost, passant, checked), sans, ucis


def _parse(word: str, white: bool) -> _Move:
    if castling := _CASTLINGS.get((word, white)):
        rook = SQUARE_NAMES[castling.rook_from] + SQUARE_NAMES[castling.rook_to]
        king, uci = "K" if white else "k", _ucis(f"{SQUARE_NAMES[castling.king_to]},{rook}")
        return king, king, castling.king_to, (), False, "", uci, word + "+"
    match = _SAN.fullmatch(word)
    if not match:
        return _UNREADABLE
    letter, hint, takes, pawn_file, name, promoted = match.groups("")
    if bool(promoted) != (not letter and name[1] in "18"):
        return _UNREADABLE
    man, arrived = letter or "P", promoted or letter or "P"
    if not white:
        man, arrived = man.lower(), arrived.lower()
    target, uci = SQUARE_NAMES.index(name), _ucis(name + promoted.lower())
    ways = approaches(man, target, pawn_file)
    return man, arrived, target, ways, bool(takes or pawn_file), hint, uci, word + "+"


@cache
def _ucis(arrival: str) -> list[str]:
    return [origin + arrival for origin in SQUARE_NAMES]


def _choose(
    board: Board, rivals: list[int], move: _Move, king: int, white: bool
) -> tuple[list[int], str]:
    """Which of the pieces that reach the target could be meant, and the first's standard SAN."""
    man, _, target, _, takes, hint, _, _ = move
    free = []
    for square in rivals:
        after = board.copy()
        after[square], after[target] = "", man
        if not is_attacked(after, THROUGH[white][king][square]):
            free.append(square)
    meant = [square for square in free if hint in SQUARE_NAMES[square]]
    if not meant:
        return [], ""
    name = SQUARE_NAMES[meant[0]]
    others = "".join([SQUARE_NAMES[square] for square in free if square != meant[0]])
    if name[0] not in others:
        name = name[0] if others else ""
    elif name[1] not in others:
        name = name[1]
    return meant, man.upper() + name + "x" * takes + SQUARE_NAMES[target]


def _castle_rook(board: Board, castling: _Castling, white: bool) -> bool:
    """Moves the rook if it may. The king's first and last squares get the tests of every move."""
    _, rook, crossed, king, _ = castling
    if (
        board[rook] + board[king] != ("RK" if white else "rk")
        or any(board[min(rook, king) + 1 : max(rook, king)])
        or is_attacked(board, ATTACKS[white][crossed])
    ):
        return False
    board[rook], board[crossed] = "", board[rook]
    return True


def _is_mate(board: Board, white: bool, passant: int) -> bool:
    bits = dict.fromkeys(("", *"PNBRQKpnbrqk"), 0)
    for man, bit in zip(board, chess.BB_SQUARES, strict=True):
        bits[man] |= bit
    judge = chess.Board.empty()
    judge.pawns, judge.knights, judge.bishops, judge.rooks, judge.queens, judge.kings = (
        bits[man] | bits[man.lower()] for man in _MEN[True]
    )
    judge.occupied_co = [sum(map(bits.__getitem__, men)) for men in _MEN]
    judge.occupied = sum(judge.occupied_co)
    judge.turn, judge.ep_square = white, passant or None
    return judge.is_checkmate()

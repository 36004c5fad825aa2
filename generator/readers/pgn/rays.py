"""The lines along which chessmen move and attack, as tables for `quick_board`."""

from collections.abc import Sequence
from functools import cache

Board = list[str]
"""From a1 to h8, each man's letter as in a FEN, and "" for an empty square."""

Ray = tuple[tuple[int, str], ...]
"""The squares that lead away from one, each with the enemies that could attack it from there."""

_STRAIGHT = ((0, 1), (1, 0), (0, -1), (-1, 0))
_DIAGONAL = ((1, 1), (-1, 1), (1, -1), (-1, -1))
_JUMPS = ((1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2))
_DIRECTIONS = {"R": _STRAIGHT, "B": _DIAGONAL, "N": _JUMPS} | dict.fromkeys(
    "QK", _STRAIGHT + _DIAGONAL
)


def is_attacked(board: Board, rays: Sequence[Ray]) -> bool:
    for ray in rays:
        for square, attackers in ray:
            if board[square]:
                if board[square] in attackers:
                    return True
                break
    return False


@cache
def approaches(man: str, target: int, pawn_file: str) -> Sequence[Sequence[int]]:
    """The ways by which a man can come to a square, each from there backwards.

    A pawn that takes has the file that it comes from.
    """
    if man in "Pp":
        back, double_step_rank = (-1, 3) if man == "P" else (1, 4)
        if not pawn_file:
            return [_walk(target, 0, back)[: 2 if target // 8 == double_step_rank else 1]]
        aside = "abcdefgh".index(pawn_file) - target % 8
        return [_walk(target, aside, back)[:1]] if abs(aside) == 1 else []
    ways = (_walk(target, *direction) for direction in _DIRECTIONS[man.upper()])
    return [way[:1] if man in "NnKk" else way for way in ways if way]


@cache
def _walk(square: int, files: int, ranks: int) -> tuple[int, ...]:
    """The squares from this one to the edge, in such steps."""
    file, rank = square % 8 + files, square // 8 + ranks
    if 0 <= file < 8 and 0 <= rank < 8:
        return (8 * rank + file, *_walk(8 * rank + file, files, ranks))
    return ()


def _attacks(square: int, white: bool) -> list[Ray]:
    pawn, knight, bishop, rook, queen, king = "pnbrqk" if white else "PNBRQK"
    rays: list[Ray] = [((way[0], knight),) for way in approaches(knight, square, "")]
    for files, ranks in _DIRECTIONS["Q"]:
        far = queen + (bishop if files and ranks else rook)
        near = far + king + (pawn if files and ranks == (1 if white else -1) else "")
        if way := _walk(square, files, ranks):
            rays.append(((way[0], near), *[(other, far) for other in way[1:]]))
    return rays


def _through(rays: list[Ray]) -> list[tuple[Ray, ...]]:
    through: list[tuple[Ray, ...]] = [()] * 64
    for ray in rays:
        for square, _ in ray:
            through[square] = (ray,)
    return through


ATTACKS = [[_attacks(square, white) for square in range(64)] for white in (False, True)]
"""By a king's colour and square: every ray along which it could be attacked."""

THROUGH = [[_through(rays) for rays in own] for own in ATTACKS]
"""The same, and then by another square: the ray that crosses it, if any does."""

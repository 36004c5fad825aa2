"""A chess position laid out for the `board` macro, so that it shows without JavaScript."""

import re
from typing import NamedTuple

import chess
import chess.svg

SQUARE = chess.svg.SQUARE_SIZE


def _without_styles(drawing: str) -> str:
    """The same SVG with attributes for inline styles, which the content security policy forbids."""

    def attributes(style: re.Match[str]) -> str:
        rules = re.findall(r"([\w-]+):\s*([^;]+)", style[1])
        return " ".join(f'{name}="{value}"' for name, value in rules)

    return re.sub(r'style="([^"]*)"', attributes, drawing)


PIECE_DRAWINGS = "".join(
    f'<g id="piece-{letter}">{_without_styles(drawing)}</g>'
    for letter, drawing in chess.svg.PIECES.items()
)


class Diagram(NamedTuple):
    fen: str
    side: str
    """The colour at the bottom."""
    pieces: list[tuple[str, int, int]]
    """Each one's letter in a FEN, and the x and y of its square."""
    marks: list[tuple[int, int]]
    """The squares of the last move."""
    drawings: str = PIECE_DRAWINGS


def diagram(fen: str, last_move: str, side: str) -> Diagram:
    """`last_move` is in UCI notation, or empty."""

    def corner(square: chess.Square) -> tuple[int, int]:
        rank, file = divmod(square if side == "white" else 63 - square, 8)
        return file * SQUARE, (7 - rank) * SQUARE

    pieces = chess.Board(fen).piece_map()
    return Diagram(
        fen,
        side,
        [(piece.symbol(), *corner(square)) for square, piece in pieces.items()],
        [corner(chess.parse_square(name)) for name in re.findall("[a-h][1-8]", last_move)],
    )

"""A chess position laid out for the `board` macro, so that it shows without JavaScript."""

import re
from functools import cache
from typing import NamedTuple

from generator.analysis.openings.positions import INITIAL_EPD

SQUARE = 45
"""A square's width, in the units of the pieces' drawings."""
_INITIAL = f"{INITIAL_EPD} 0 1"
_EMPTY_RUNS = str.maketrans({str(length): " " * length for length in range(1, 9)})


def _without_styles(drawing: str) -> str:
    """Turns an SVG's inline styles, which the content security policy forbids, into attributes."""

    def attributes(style: re.Match[str]) -> str:
        rules = re.findall(r"([\w-]+):\s*([^;]+)", style[1])
        return " ".join(f'{name}="{value}"' for name, value in rules)

    return re.sub(r'style="([^"]*)"', attributes, drawing)


@cache
def _piece_drawings() -> str:
    """Returns python-chess's SVG pieces, each with an id such as `piece-K`."""
    import chess.svg  # Imported late, so that a club without boards never loads it.

    return "".join(
        re.sub(r'id="[^"]*" class="[^"]*"', f'id="piece-{letter}"', _without_styles(drawing))
        for letter, drawing in chess.svg.PIECES.items()
    )


class Diagram(NamedTuple):
    """A position as the `board` macro draws it."""

    fen: str
    side: str
    """The colour at the bottom."""
    pieces: list[tuple[str, int, int]]
    """Each piece's FEN letter, and the x and y of its square."""
    marks: list[tuple[int, int]]
    """The squares of the last move."""
    drawings: str
    """The SVG definitions of the pieces."""


def diagram(fen: str = _INITIAL, last_move: str = "", side: str = "white") -> Diagram:
    """Returns the position seen from `side`, with `last_move` (in UCI notation) marked."""

    def corner(square: int) -> tuple[int, int]:
        rank, file = divmod(square if side == "white" else 63 - square, 8)
        return file * SQUARE, (7 - rank) * SQUARE

    letters = "".join(reversed(fen.split()[0].translate(_EMPTY_RUNS).split("/")))
    marked = re.findall("([a-h])([1-8])", last_move)
    return Diagram(
        fen,
        side,
        [(letter, *corner(square)) for square, letter in enumerate(letters) if letter != " "],
        [corner(8 * "12345678".index(rank) + "abcdefgh".index(file)) for file, rank in marked],
        _piece_drawings(),
    )

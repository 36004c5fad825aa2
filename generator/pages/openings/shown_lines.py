"""A line of an opening as a page shows it: its text, its board and its link to Lichess."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.analysis.openings.opening_book import Book
from generator.pages.openings.diagram import Diagram, diagram

ANALYSIS = "https://lichess.org/analysis/pgn/"


class ShownLine(NamedTuple):
    """A line of moves, in the forms that a page and its board need."""

    number: int
    """Its index in the opening tree."""
    key: str
    """`e2e4-e7e5`: stable between builds, and safe in an address."""
    text: str
    """`1. e4 e5 2. Nf3`."""
    steps: str
    """Each move's SAN, change and state (see `OpeningTree.states`), joined by `|`."""
    analysis: str
    """Its address on Lichess's analysis board."""


def shown_line(book: Book, line: int, colour: str = "white") -> ShownLine:
    """Returns a line of the book's tree. Its Lichess link shows the board from `colour`'s side."""
    tree = book.tree
    path = tree.path(line)
    moves = [tree.moves[move] for move in tree.move[path].tolist()]
    states, state_of = tree.states
    steps = zip(moves, state_of[path].tolist(), strict=True)
    sans = [san for san, _ in moves]
    return ShownLine(
        line,
        line_key([change for _, change in moves]),
        numbered(sans),
        "|".join([f"{san} {change} {states[state]}" for (san, change), state in steps]),
        analysis_address(sans, colour),
    )


def line_key(changes: Sequence[str]) -> str:
    """Returns `e2e4-e7e5`, from moves in the form of `ChessGame.uci`."""
    return "-".join([change.partition(",")[0] for change in changes])


def numbered(sans: Sequence[str], after: int = 0) -> str:
    """Returns moves with their numbers, such as `2... Nc6 3. Bb5` after three half-moves."""
    texts = [san if n % 2 else f"{n // 2 + 1}. {san}" for n, san in enumerate(sans, after)]
    return (f"{after // 2 + 1}... " if after % 2 and texts else "") + " ".join(texts)


def analysis_address(sans: Sequence[str], colour: str) -> str:
    """Returns the address of a line on Lichess's analysis board, seen from `colour`'s side."""
    plain = "_".join([san.rstrip("+#") for san in sans])
    return f"{ANALYSIS}{plain}?color={colour}" if plain else ANALYSIS.removesuffix("/pgn/")


def line_diagram(book: Book, line: ShownLine | None, colour: str = "white") -> Diagram:
    """Returns the position after a line, or the initial position for None."""
    if line is None:
        return diagram(side=colour)
    return diagram(book.tree.fen(line.number), line.key.rpartition("-")[2], colour)

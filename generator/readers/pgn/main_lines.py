"""Turns a game's movetext into checked moves: the costly part of reading, which needs no names."""

import hashlib
from typing import NamedTuple

from generator.model.results import CLOCK_MOVE
from generator.readers.pgn.checking import ORDINARY, CheckedOpenings, Fault, Start, check_line
from generator.readers.pgn.commentary import read_clocks, read_evaluations
from generator.readers.pgn.movetext import read_movetext

MainLineInput = tuple[str, Start, bool, int | None]
"""All that a main line depends on: the movetext; where it starts; whether the Result tag is a
double forfeit; and how many half-moves to check, if not all."""


class MainLine(NamedTuple):
    """A game's checked moves, and what else its movetext shows."""

    moves: tuple[str, ...]
    """The moves that were checked, up to the first fault."""
    uci: tuple[str, ...]
    fingerprint: str
    length: int
    """How many moves are written, checked or not."""
    closing: str
    """The result after the last move, or ""."""
    leftovers: bool = False
    """More words follow that result."""
    open_variation: bool = False
    ends_in_mate: bool = False
    """A move is marked with `#`, as servers mark every mate."""
    clocks: tuple[float, ...] = ()
    evaluations: tuple[int | None, ...] = ()
    better_lines: tuple[tuple[int, tuple[str, ...]], ...] = ()
    """The items of `ChessGame.better_lines`."""
    fault: Fault | None = None


def main_line(written: MainLineInput, openings: CheckedOpenings) -> MainLine:
    """Returns the main line of a game's movetext, with its moves checked."""
    body, start, double_forfeit, plies = written
    words, closing, leftovers, open_variation, mate = read_movetext(body, double_forfeit)
    if not words:
        return MainLine((), (), "", 0, closing, leftovers, open_variation)
    wanted = words[:plies]
    moves, uci, fault = openings.check(wanted) if start == ORDINARY else check_line(start, wanted)
    text = " ".join(moves + words[len(moves) :]).replace("+", "").replace("#", "")
    fingerprint = hashlib.blake2b(text.encode(), digest_size=10).hexdigest()
    plain = (moves, uci, fingerprint, len(words), closing, leftovers, open_variation, mate)
    if "%" not in body or start != ORDINARY:
        return MainLine(*plain, (), (), (), fault)
    clocks = read_clocks(body) if len(words) >= 2 * CLOCK_MOVE and "%clk" in body else ()
    evaluations, better = read_evaluations(body, moves) if "%eval" in body else ((), {})
    return MainLine(*plain, clocks, evaluations, tuple(better.items()), fault)

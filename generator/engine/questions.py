"""What an engine is asked, and what it answers."""

from typing import NamedTuple


class Question(NamedTuple):
    """One search. The same engine always gives it the same answer."""

    epd: str
    nodes: int
    width: int = 1
    """How many of the best moves are wanted (MultiPV)."""
    only: str = ""
    """The one move to search, in SAN, if not all."""


class Variation(NamedTuple):
    """One move's evaluation for the side that makes it, and the play that the engine expects."""

    centipawns: int
    moves: tuple[str, ...]
    """In SAN, starting with the move itself."""


Answer = list[Variation]
"""Best first. It is shorter than the question's `width` only if there are no more legal moves."""


class EngineFailure(Exception):
    """The engine can't be used. The text says why, and follows "the engine" in a sentence."""

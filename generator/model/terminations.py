"""The ways in which a game of chess ends."""

from enum import StrEnum


class Termination(StrEnum):
    """How a game on a server ended."""

    MATE = "mate"
    RESIGNATION = "resignation"
    TIME = "time"
    """A draw, if the other side had too little left to mate with."""
    ABANDONMENT = "abandonment"
    INFRACTION = "infraction"
    """The server ended the game for a breach of its rules."""
    AGREEMENT = "agreement"
    REPETITION = "repetition"
    STALEMATE = "stalemate"
    MATERIAL = "material"
    FIFTY_MOVES = "fifty_moves"
    UNSTATED = "unstated"


DECISIVE = (
    Termination.MATE,
    Termination.RESIGNATION,
    Termination.TIME,
    Termination.ABANDONMENT,
    Termination.INFRACTION,
    Termination.UNSTATED,
)
DRAWN = (
    Termination.AGREEMENT,
    Termination.REPETITION,
    Termination.STALEMATE,
    Termination.MATERIAL,
    Termination.TIME,
    Termination.FIFTY_MOVES,
    Termination.UNSTATED,
)

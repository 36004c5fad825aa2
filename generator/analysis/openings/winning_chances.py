"""Turns evaluations into winning chances, and says how large a loss of them is a mistake."""

import math
from typing import NamedTuple

LEAST_LOSS = 0.07
_PER_CENTIPAWN = 0.00368208
_DECIDED = 10_000
"""In centipawns. Beyond it, as for a mate, the chance is 0 or 1 to fifteen decimals."""


def winning_chance(centipawns: float) -> float:
    """Returns the chance, from 0 to 1, of the side that is ahead by so much."""
    return 1 / (1 + math.exp(-_PER_CENTIPAWN * max(-_DECIDED, min(centipawns, _DECIDED))))


class PoorMove(NamedTuple):
    """What is wrong with a move that loses `LEAST_LOSS` or more. The fields are `Mistake`'s."""

    best_chance: float
    chance: float
    better: tuple[str, ...]
    good: tuple[str, ...]
    all_good_known: bool

"""A contest as tables show it."""

from typing import NamedTuple

from generator.model.club import Contest, Player
from generator.model.results import Outcome

RESULT_NAMES = {1.0: "win", 0.5: "draw", 0.0: "loss"}


class Finisher(NamedTuple):
    place: int
    side: tuple[Player, ...]
    score: float | None
    """In the game's own units."""


def place_of(contest: Contest, side: int) -> int:
    """1, 2, 2, 4, however the file counts after a tie."""
    return 1 + sum(place < contest.places[side] for place in contest.places)


def finishing_order(contest: Contest) -> list[Finisher]:
    scores = contest.scores or [None] * len(contest.sides)
    finishers = (
        Finisher(place_of(contest, index), side, scores[index])
        for index, side in enumerate(contest.sides)
    )
    return sorted(finishers, key=lambda finisher: finisher.place)


def colour_of(contest: Contest, side: int) -> str:
    """`white`, `black`, or empty where it isn't known."""
    if not contest.coloured or contest.outcome is Outcome.FORFEIT:
        return ""
    return "black" if side else "white"

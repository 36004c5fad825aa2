"""A contest as tables show it."""

from bisect import bisect_left
from typing import NamedTuple

from generator.model.club import Contest, Player
from generator.model.results import Outcome

RESULT_NAMES = {1.0: "win", 0.5: "draw", 0.0: "loss"}


class Finisher(NamedTuple):
    place: int
    side: tuple[Player, ...]
    score: float | None
    """In the game's own units."""


def places_of(contest: Contest) -> list[int]:
    """By side: 1, 2, 2, 4, however the file counts after a tie."""
    ranking = sorted(contest.places)
    return [bisect_left(ranking, place) + 1 for place in contest.places]


def finishing_order(contest: Contest) -> list[Finisher]:
    scores = contest.scores or [None] * len(contest.sides)
    finishers = map(Finisher, places_of(contest), contest.sides, scores)
    return sorted(finishers, key=lambda finisher: finisher.place)


def colour_of(contest: Contest, side: int) -> str:
    """`white`, `black`, or empty where it isn't known."""
    if not contest.coloured or contest.outcome is Outcome.FORFEIT:
        return ""
    return "black" if side else "white"

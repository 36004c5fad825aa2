"""Totals what a player has scored and conceded in games of two sides."""

from collections.abc import Iterable
from typing import NamedTuple

from generator.model.club import Contest


class ScoreTotal(NamedTuple):
    """The sums for and against over some games."""

    games: int = 0
    scored: float = 0
    conceded: float = 0

    @property
    def difference(self) -> float:
        return self.scored - self.conceded


Totals = dict[tuple[str, str], ScoreTotal]
"""By the game's title, and by what is counted: `scores`, `sets`, or the scores `in_sets`."""


def scores_of(contest: Contest, seat: int) -> list[tuple[float, float]]:
    """Returns one side's and the other's score, and then each set's. It may be empty."""
    sides = contest.sides
    if len(sides) != 2:
        return []
    own, other = sides[seat], sides[1 - seat]
    if own.score is None or other.score is None:
        return []
    return [(own.score, other.score), *zip(own.sets, other.sets, strict=True)]


def score_totals(games: Iterable[tuple[Contest, int]]) -> Totals:
    """Returns the totals of a side in each contest. Different games, and sets, are kept apart."""
    totals: Totals = {}
    for contest, seat in games:
        if not (scores := scores_of(contest, seat)):
            continue
        counted = {"sets": scores[:1], "in_sets": scores[1:]} if scores[1:] else {"scores": scores}
        for kind, pairs in counted.items():
            key = contest.game_title, kind
            count, scored, conceded = totals.get(key, ScoreTotal())
            totals[key] = ScoreTotal(
                count + 1,
                scored + sum(own for own, _ in pairs),
                conceded + sum(other for _, other in pairs),
            )
    return totals

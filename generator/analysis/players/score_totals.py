"""Totals what a player has scored and conceded in games of two sides."""

from collections.abc import Iterable
from typing import NamedTuple

from generator.analysis.ratings.history import Step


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


def scores_of(step: Step) -> list[tuple[float, float]]:
    """Returns the player's and the opponent's score, and then each set's. It may be empty."""
    sides = step.contest.sides
    if len(sides) != 2:
        return []
    own, other = sides[step.side], sides[1 - step.side]
    if own.score is None or other.score is None:
        return []
    return [(own.score, other.score), *zip(own.sets, other.sets, strict=True)]


def score_totals(steps: Iterable[Step]) -> Totals:
    """Returns the totals. Different games, and sets and points, are never added together."""
    totals: Totals = {}
    for step in steps:
        if not (scores := scores_of(step)):
            continue
        counted = {"sets": scores[:1], "in_sets": scores[1:]} if scores[1:] else {"scores": scores}
        for kind, pairs in counted.items():
            key = step.contest.game_title, kind
            games, scored, conceded = totals.get(key, ScoreTotal())
            totals[key] = ScoreTotal(
                games + 1,
                scored + sum(own for own, _ in pairs),
                conceded + sum(other for _, other in pairs),
            )
    return totals

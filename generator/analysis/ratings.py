"""What every rating system gives: each player's history, one step a contest."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from generator.model.club import Contest, Player


class Step(NamedTuple):
    """What one contest did to one player's rating."""

    contest: Contest
    side: int
    before: float
    change: float
    actual: float
    expected: float
    k: float
    """change = k × (actual − expected)."""
    side_ratings: tuple[float, ...]
    """Of every side, before the contest."""

    @property
    def after(self) -> float:
        return self.before + self.change


@dataclass(slots=True)
class History:
    start: float
    rating: float
    steps: list[Step] = field(default_factory=list)


def win_chance(rating: float, opponent: float) -> float:
    """The expected score of one game on the Elo scale."""
    return float(1 / (1 + 10 ** (max(min(opponent - rating, 40_000), -40_000) / 400)))


def published_ratings(contests: Iterable[Contest]) -> Iterator[tuple[Contest, Player, float]]:
    """Every rating that the files give for a single player, in order."""
    for contest in contests:
        for side, rating in zip(contest.sides, contest.ratings, strict=False):
            if rating is not None and len(side) == 1:
                yield contest, side[0], rating


def own_starts(contests: list[Contest], *, published: bool) -> dict[Player, float]:
    """The first rating of each player who doesn't take the list's.

    It is the roster's; else the first that the files publish, if the list asks for that or the
    player owns an online export.
    """
    players = dict.fromkeys(p for contest in contests for side in contest.sides for p in side)
    starts = {player: player.start for player in players if player.start is not None}
    if published or any(player.owner for player in players):
        for _, player, rating in published_ratings(contests):
            if published or player.owner:
                starts.setdefault(player, rating)
    return starts


def guest_rating(contest: Contest, side: int, default: float) -> float:
    """A guest plays at the rating in the game's tags."""
    rating = contest.ratings[side] if contest.ratings else None
    return default if rating is None else rating

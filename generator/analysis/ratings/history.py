"""What every rating system takes and gives: rules in, and each player's history out."""

import math
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from generator.model.club import Adjustment, Contest, Player
from generator.model.dates import Date
from generator.model.seasons import Span, whole_date
from generator.model.sides import Side


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """A list's settings that apply to every rating system. docs/configuration.md describes each."""

    start: float = 1200
    starts: Mapping[Player, float] = field(default_factory=dict)
    """The first ratings of the players who don't begin at `start`."""
    provisional_games: int = 0
    floor: float | None = None
    advantage: float = 0
    by_event: bool = False
    seasons: Sequence[Span] = ()
    carry: float = 1
    margin: float | None = None
    handicap: float = 0
    adjustments: Sequence[Adjustment] = ()

    def edge(self, side: Side[Player]) -> float:
        """Returns the rating points that a side gets for having White and for its handicap."""
        return self.advantage * (side.colour == "white") + self.handicap * side.handicap

    def margin_factor(self, contest: Contest) -> float:
        """Returns how many times a game counts for its margin. Any but a scored win counts once."""
        if self.margin is None or len(contest.sides) != 2:
            return 1
        one, other = contest.sides
        if one.score is None or other.score is None or one.place == other.place:
            return 1
        return math.log1p(abs(one.score - other.score) or self.margin) / math.log1p(self.margin)

    def weight(self, contest: Contest) -> float:
        """Returns how many times a game counts, for its file's weight and its margin."""
        return contest.weight * self.margin_factor(contest)


class Step(NamedTuple):
    """What one contest did to one player's rating."""

    contest: Contest
    side: int
    date: Date
    """When it was rated: at the end of its event, if that is one period."""
    before: float
    change: float
    """k × (actual − expected), unless the floor stopped the fall."""
    actual: float
    expected: float
    k: float
    side_ratings: tuple[float, ...]
    """The rating of every side, before the contest or its period."""
    deviation: float | None = None
    """The deviation afterwards, in a system that has one."""
    volatility: float = 0

    @property
    def after(self) -> float:
        return self.before + self.change


class Shift(NamedTuple):
    """What a new season or an adjustment did to one player's rating."""

    cause: Span | Adjustment
    date: Date
    games: int
    """How many steps came before it."""
    before: float
    change: float

    @property
    def after(self) -> float:
        return self.before + self.change

    @property
    def is_adjustment(self) -> bool:
        return isinstance(self.cause, Adjustment)


@dataclass(slots=True)
class History:
    """A player's rating over time: `start` plus the changes in `steps` and `shifts` is `rating`."""

    start: float
    rating: float
    steps: list[Step] = field(default_factory=list)
    shifts: list[Shift] = field(default_factory=list)

    def adjusted_after(self, games: int) -> float:
        """Returns the sum of the adjustments that came after more than so many games."""
        return sum(s.change for s in self.shifts if s.is_adjustment and s.games > games)

    def games_by(self, day: Date) -> int:
        """Returns how many of the player's games had been rated by the end of a day."""
        return bisect_right(self.steps, day, key=lambda step: whole_date(step.date))

    def rating_on(self, day: Date, games: int) -> float:
        """Returns the rating at the end of a day. `games` is what `games_by` gives for that day."""
        rating = self.steps[games - 1].after if games else self.start
        for shift in self.shifts:
            if shift.games == games and shift.date <= day:
                rating += shift.change
        return rating


def win_chance(rating: float, opponent: float) -> float:
    """Returns the expected score of one game on the Elo scale."""
    gap = opponent - rating
    odds: float = 10.0 ** (gap / 400 if gap < 40_000 else 100)
    return 1 / (1 + odds)


def published_ratings(contests: Iterable[Contest]) -> Iterator[tuple[Contest, Player, float]]:
    """Yields every rating that the files give for a side of one player, in order."""
    for contest in contests:
        for side in contest.sides:
            if side.rating is not None and len(side.players) == 1:
                yield contest, side.players[0], side.rating


def own_starts(contests: Sequence[Contest], *, published: bool) -> dict[Player, float]:
    """Returns the first rating of each player who doesn't begin at the list's `start`.

    It is the roster's; else the first that the files publish, if the list asks for that or the
    player owns an online export and the list has online games.
    """
    players = dict.fromkeys(
        p for contest in contests for side in contest.sides for p in side.players
    )
    starts = {player: player.start for player in players if player.start is not None}
    if published or (
        any(player.owner for player in players)
        and (any(p.guest for p in players) or any(c.chess and c.chess.server for c in contests))
    ):
        for _, player, rating in published_ratings(contests):
            if published or player.owner:
                starts.setdefault(player, rating)
    return starts

"""What every rating system takes: a list's rules, the first ratings, and the Elo scale."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from generator.analysis.contest_table import ContestTable
from generator.model.club import Adjustment, Contest, Player
from generator.model.seasons import Span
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
    players = ContestTable.of(contests).people
    starts = {player: player.start for player in players if player.start is not None}
    if published or (
        any(player.owner for player in players)
        and (any(p.guest for p in players) or any(c.chess and c.chess.server for c in contests))
    ):
        for _, player, rating in published_ratings(contests):
            if published or player.owner:
                starts.setdefault(player, rating)
    return starts

"""The time that a player has left at move 20, and how they score when short of it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import fmean, median
from typing import NamedTuple

from generator.analysis.endings.significance import LEAST_GAMES, means_differ
from generator.model.results import ChessGame

SHORT_SHARE = 0.25
"""A player is short of time with less than this share of their starting time."""


class OwnGame(NamedTuple):
    """A game on a server, from one player's side."""

    chess: ChessGame
    side: int
    points: float


class ScoreInGames(NamedTuple):
    """A number of games and, if they are enough, the share of their points that was scored."""

    games: int
    score: float | None


@dataclass(frozen=True, slots=True)
class ClockUse:
    """What the clocks showed after `CLOCK_MOVE` in some of a player's games."""

    games: int
    own_seconds: float
    """The median, as `opponent_seconds` is."""
    opponent_seconds: float
    behind: int
    """In how many games the player had less time than the opponent."""
    ahead: int
    short: ScoreInGames
    not_short: ScoreInGames
    scores_differ: bool
    """Whether those two are further apart than chance would put them."""


def clock_use(games: Iterable[OwnGame]) -> ClockUse | None:
    """Returns how the clock was used, or None if too few of the games have one."""
    timed = [game for game in games if game.chess.clocks and game.chess.starting_seconds]
    if len(timed) < LEAST_GAMES:
        return None
    own = [game.chess.clocks[game.side] for game in timed]
    opponent = [game.chess.clocks[1 - game.side] for game in timed]
    short: list[float] = []
    not_short: list[float] = []
    for game, seconds in zip(timed, own, strict=True):
        is_short = seconds < SHORT_SHARE * game.chess.starting_seconds
        (short if is_short else not_short).append(game.points)
    return ClockUse(
        games=len(timed),
        own_seconds=median(own),
        opponent_seconds=median(opponent),
        behind=sum(mine < theirs for mine, theirs in zip(own, opponent, strict=True)),
        ahead=sum(mine > theirs for mine, theirs in zip(own, opponent, strict=True)),
        short=_scored(short),
        not_short=_scored(not_short),
        scores_differ=means_differ(short, not_short),
    )


def _scored(points: Sequence[float]) -> ScoreInGames:
    return ScoreInGames(len(points), fmean(points) if len(points) >= LEAST_GAMES else None)

"""Counts how a player's online games ended, speed by speed, and finds what stands out."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from generator.analysis.endings.clock_use import ClockUse, OwnGame, clock_use
from generator.analysis.endings.significance import LEAST_GAMES, counts_differ, means_differ
from generator.model.club import Contest, Player
from generator.model.terminations import DECISIVE, DRAWN, Termination

LEAST_STATED = 20
"""With fewer games whose ending is known, there is nothing to tell."""
MOST_FINDINGS = 2
_LEAST_STATED_SHARE = 0.9

Finding = Literal["loses_on_time", "wins_on_time", "short", "behind", "ahead"]


@dataclass(frozen=True, slots=True)
class GamesAtSpeed:
    """How many games were won, drawn and lost in each way, and how the clock was used."""

    won: Counter[Termination]
    drawn: Counter[Termination]
    lost: Counter[Termination]
    clock: ClockUse | None

    @property
    def games(self) -> int:
        return self.won.total() + self.drawn.total() + self.lost.total()

    @property
    def decisive_ways(self) -> list[Termination]:
        """The ways in which any game was won or lost."""
        return [way for way in DECISIVE if self.won[way] or self.lost[way]]

    @property
    def drawn_ways(self) -> list[Termination]:
        """The ways in which any game was drawn."""
        return [way for way in DRAWN if self.drawn[way]]


@dataclass(frozen=True, slots=True)
class HowGamesGo:
    """One player's games on servers."""

    overall: GamesAtSpeed
    by_speed: dict[str, GamesAtSpeed]
    """The most played first. An unknown speed is empty."""
    findings: list[Finding]
    """What is more than chance in `overall`, the weightiest first."""


def how_games_go(player: Player, contests: Iterable[Contest]) -> HowGamesGo | None:
    """Returns how the player's duels on servers went, or None if too few say how they ended."""
    games = []
    for contest in contests:
        if contest.chess and contest.chess.server:
            side = contest.players.index(player)
            games.append(OwnGame(contest.chess, side, contest.sides[side].points))
    if sum(_termination(game) is not Termination.UNSTATED for game in games) < LEAST_STATED:
        return None
    speeds = Counter(game.chess.speed for game in games)
    by_speed = {
        speed: _counted([game for game in games if game.chess.speed == speed])
        for speed, _ in speeds.most_common()
    }
    overall = _counted(games)
    return HowGamesGo(overall, by_speed, _findings(overall)[:MOST_FINDINGS])


def _termination(game: OwnGame) -> Termination:
    """Returns how the game ended, unless that doesn't fit its result, as after a correction."""
    way = game.chess.termination
    return way if way in (DRAWN if game.points == 0.5 else DECISIVE) else Termination.UNSTATED


def _counted(games: Sequence[OwnGame]) -> GamesAtSpeed:
    return GamesAtSpeed(
        won=Counter(_termination(game) for game in games if game.points > 0.5),
        drawn=Counter(_termination(game) for game in games if game.points == 0.5),
        lost=Counter(_termination(game) for game in games if game.points < 0.5),
        clock=clock_use(games),
    )


def _findings(games: GamesAtSpeed) -> list[Finding]:
    found = _findings_of_time(games.won, games.lost)
    if clock := games.clock:
        if clock.scores_differ:
            found.append("short")
        if counts_differ(clock.behind, clock.ahead):
            found.append("behind" if clock.behind > clock.ahead else "ahead")
    return found


def _findings_of_time(won: Counter[Termination], lost: Counter[Termination]) -> list[Finding]:
    """Compares the share of losses that were on time with that of wins."""
    both = won + lost
    # Any number of the games that don't say could have ended on time.
    stated = both.total() - both[Termination.UNSTATED]
    if both[Termination.TIME] < LEAST_GAMES or stated < _LEAST_STATED_SHARE * both.total():
        return []
    wins, losses = ([way is Termination.TIME for way in one.elements()] for one in (won, lost))
    if not means_differ(losses, wins):
        return []
    loses_more = sum(losses) / len(losses) > sum(wins) / len(wins)
    return ["loses_on_time" if loses_more else "wins_on_time"]

"""Ranks a list's players from their histories, as they stand now or stood on some day."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from generator.analysis.ratings.rating_system import RatingSystem
from generator.analysis.ratings.rating_table import History
from generator.analysis.ratings.rules import Rules
from generator.model.club import Player
from generator.model.dates import Date, day_number
from generator.model.ranks import shared_ranks
from generator.model.seasons import whole_date

RECENT_DAYS = 30
RECENT_GAMES = 5
"""How many of a player's games count as recent, where results have no dates."""


class Ranked(NamedTuple):
    """One player's row in a ranking."""

    rank: int | None
    """None for someone inactive."""
    player: Player
    rating: float
    games: int
    provisional: bool
    deviation: float | None
    last_played: Date


def recent_change(history: History, latest: Date) -> float | None:
    """Returns the change in the `RECENT_DAYS` up to the list's latest result; None with no game."""
    if not latest:
        return float(sum(history.table.change[history.rows][-RECENT_GAMES:]))
    first = first_recent(history, latest)
    return change_since(history, first) if first < history.games else None


def change_since(history: History, first: int) -> float:
    """Returns the change from a game onward, without adjustments, which nobody has earned."""
    before: float = history.table.before.item(history.row(first))
    return history.rating - before - history.adjusted_after(first)


@dataclass(frozen=True)
class Ranker:
    """Ranks the players of one list on any day."""

    histories: Mapping[Player, History]
    system: RatingSystem
    rules: Rules
    inactive_days: int | None = None

    def on(self, day: Date, players: Iterable[Player], *, adjusted_to: Date = "") -> list[Ranked]:
        """Returns these players' ranking at the end of a day: best first, then the inactive.

        Equal ratings share a rank and are listed by surname. With `adjusted_to`, the ratings
        include the adjustments up to that later day.
        """
        day = whole_date(day)
        rows = [row for p in players if (row := self._unranked(p, day, max(adjusted_to, day)))]
        rows.sort(key=lambda row: (not row.rank, -round(row.rating, 9), row.player.by_surname))
        ranks = shared_ranks([-round(row.rating, 9) for row in rows if row.rank])
        active = [row._replace(rank=rank) for row, rank in zip(rows, ranks, strict=False)]
        return active + rows[len(active) :]

    def _unranked(self, player: Player, day: Date, last_day: Date) -> Ranked | None:
        """Returns a player's row with a placeholder rank of 1 if active, or None if not listed."""
        history, rules = self.histories[player], self.rules
        games = history.games_by(day)
        if not (games and player.slug):
            return None
        rated = history.table.date[history.row(games - 1)]
        inactive = (
            self.inactive_days
            and day
            and (not rated or day_number(day) - day_number(rated) > self.inactive_days)
        )
        return Ranked(
            None if inactive else 1,
            player,
            history.rating_on(last_day, games),
            games,
            games < rules.provisional_games,
            self.system.deviation_on(history, games, day),
            history.contest(games - 1).date,
        )


def first_recent(history: History, latest: Date) -> int:
    """Returns the index of a player's first recent game."""
    first, dates = history.games, history.table.date
    if not latest:
        return max(first - RECENT_GAMES, 0)
    since = day_number(latest) - RECENT_DAYS
    while first and (date := dates[history.row(first - 1)]) and day_number(date) > since:
        first -= 1
    return first

"""From histories to a ranked list."""

from collections.abc import Mapping
from typing import NamedTuple

from generator.analysis.ratings import History
from generator.model.club import Player
from generator.model.dates import Date, day_number

RECENT_DAYS = 30
RECENT_GAMES = 5
"""What counts as recent where results have no dates."""


class Ranked(NamedTuple):
    rank: int
    player: Player
    rating: float
    games: int
    recent_change: float | None
    """None without a recent game."""


def recent_change(history: History, latest: Date) -> float | None:
    """The change over the days that lead up to the list's latest result."""
    if not latest:
        return sum(step.change for step in history.steps[-RECENT_GAMES:])
    change = None
    for step in reversed(history.steps):
        date = step.contest.date
        if not date or day_number(latest) - day_number(date) >= RECENT_DAYS:
            break
        change = history.rating - step.before
    return change


def ranking(histories: Mapping[Player, History], latest: Date) -> list[Ranked]:
    """Best first. Equal ratings share a rank and are listed by surname."""
    listed = sorted(
        (player for player in histories if player.slug),
        key=lambda player: (-round(histories[player].rating, 9), player.by_surname),
    )
    rows: list[Ranked] = []
    for position, player in enumerate(listed, 1):
        history = histories[player]
        tied = rows and round(rows[-1].rating, 9) == round(history.rating, 9)
        rank = rows[-1].rank if tied else position
        change = recent_change(history, latest)
        rows.append(Ranked(rank, player, history.rating, len(history.steps), change))
    return rows

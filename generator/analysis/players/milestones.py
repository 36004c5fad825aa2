"""Finds debuts, peaks and round numbers in a player's latest games (docs/methods/records.md)."""

from collections.abc import Iterator
from typing import NamedTuple

from generator.analysis.ratings.rating_table import History
from generator.model.club import Contest

KINDS = ("rating", "games", "peak", "first")
ROUND_RATING = 100
GAMES_BEFORE_A_PEAK = 10
"""With fewer games, any good evening would be a new peak."""


class Milestone(NamedTuple):
    """One of `KINDS` that a player reached, and the contest in which they did."""

    kind: str
    value: int
    """The rating, or the number of the game."""
    contest: Contest


def is_round(games: int) -> bool:
    """Tells whether a count of games is 25, 50, a hundred up to 1,000, or a multiple of 500."""
    return games in (25, 50) or games % (100 if games <= 1000 else 500) == 0


def milestones(history: History, first: int, provisional_games: int) -> Iterator[Milestone]:
    """Yields the greatest milestone of each kind that was reached from game `first` on."""
    if first == history.games:
        return
    if first == 0:
        yield Milestone("first", 1, history.contest(0))
    if games := max(filter(is_round, range(first + 1, history.games + 1)), default=0):
        yield Milestone("games", games, history.contest(games - 1))
    earlier, after = max(first, provisional_games - 1), history.table.after[history.rows].tolist()
    given = [shift.after for shift in history.shifts if shift.is_adjustment]
    best = round(max([history.start, *given, *after[:earlier]]))
    ratings = list(map(round, after[earlier:]))
    peak = max(ratings, default=best)
    if (level := peak - peak % ROUND_RATING) > best:
        reached = next(index for index, rating in enumerate(ratings) if rating >= level)
        yield Milestone("rating", level, history.contest(earlier + reached))
    elif peak > best and first >= GAMES_BEFORE_A_PEAK:
        yield Milestone("peak", peak, history.contest(earlier + ratings.index(peak)))

"""Adds up what some games, such as a section's, did to their players' ratings in one list."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from generator.analysis.events.tiebreaks import performance_rating
from generator.analysis.ratings.rating_table import RatingTable
from generator.model.club import Contest, Player


class Showing(NamedTuple):
    """How a player did in a section, by the club's ratings."""

    change: float
    performance: int


def showings(table: RatingTable, contests: Iterable[Contest]) -> dict[Player, Showing]:
    """Returns each player's change and performance in those of the contests that the list rates."""
    rows, members = table.rows_in(contests), table.contests.members
    players, group, counts = np.unique(table.player[rows], return_inverse=True, return_counts=True)
    columns = table.change[rows], table.against[rows], table.contests.points[table.side[rows]]
    # Noise mustn't decide how a mean of exactly a half is rounded.
    sums = (np.bincount(group, column).round(9).tolist() for column in columns)
    return {
        members[player]: Showing(change, performance_rating(games, ratings, points))
        for player, games, change, ratings, points in zip(
            players.tolist(), counts.tolist(), *sums, strict=True
        )
    }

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
    points = table.contests.points[table.side[rows]]
    changes, ratings, scored = (
        np.bincount(group, own) for own in (table.change[rows], table.against[rows], points)
    )
    # Noise mustn't decide how a mean rating of exactly a half is rounded.
    columns = players, changes, counts, ratings.round(9), scored
    return {
        members[player]: Showing(change, performance_rating(*record))
        for player, change, *record in zip(*(column.tolist() for column in columns), strict=True)
    }

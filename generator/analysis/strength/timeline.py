"""The unknowns: one *node* for each player and each period in which they played."""

from functools import cached_property

import numpy as np

from generator.analysis.strength.games import Floats, Games

_SETTLING_GAMES = 10
_FOUNDING_DAYS = 90  # Whoever appears this soon was probably there before the records began.
_YEAR = 365


class Timeline:
    """A player's nodes lie together, oldest first, which makes their own matrix tridiagonal."""

    def __init__(self, games: Games, period: int = 1) -> None:
        order = games.by_player
        player, day = games.player[order], games.day[order]
        # Periods count back from the end, so that the latest is a whole one.
        age = (games.day[-1] - day) // period
        opens = np.r_[True, (player[1:] != player[:-1]) | (age[1:] != age[:-1])]
        starts = np.flatnonzero(opens)
        ends = np.r_[starts[1:], len(order)]

        self.games = games
        self.size = len(starts)
        self.node = np.empty_like(order)
        """By seat."""
        self.node[order] = np.cumsum(opens) - 1
        self.player = player[starts]
        self.last_seat = order[ends - 1]
        self.seats = ends - starts
        self.day = np.add.reduceat(day, starts) / self.seats
        self.first = np.flatnonzero(np.r_[True, self.player[1:] != self.player[:-1]])
        """By player, as is `last`."""
        self.last = np.r_[self.first[1:], self.size] - 1
        self.played = ends - starts[self.first][self.player]
        """The player's contests up to the end of the period."""
        self.first_day = day[starts[self.first]]
        self.sides = games.among(self.node, self.size)
        """Pairs × nodes, which `back` transposes, and `squares` squares as well."""
        self.back = self.sides.T
        self.squares = self.back.copy()
        self.squares.data **= 2

    @cached_property
    def published(self) -> tuple[Floats, Floats]:
        """By node, on how many days a rating was published, and the mean of those ratings."""
        games = self.games
        seats = games.rated_seats
        count = np.bincount(self.node[seats], minlength=self.size).astype(float)
        total = np.bincount(self.node[seats], games.published[seats], self.size)
        return count, total / np.maximum(count, 1)

    @cached_property
    def career(self) -> Floats:
        """Traits × nodes: what may set players of the same experience apart from the rest."""
        experience = np.log1p((self.played - (self.seats + 1) / 2) / _SETTLING_GAMES)
        joined = self.first_day[self.player]
        newcomer = (joined > _FOUNDING_DAYS).astype(float)
        years = np.log1p((self.day - joined) / _YEAR)
        return np.array([newcomer, experience, newcomer * experience, years, newcomer * years])

    def carry(self, other: "Timeline", values: Floats) -> Floats:
        """Values by node of a timeline of these games or more, as values by node of this."""
        return np.asarray(values[other.node[self.last_seat]])

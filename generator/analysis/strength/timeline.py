"""Lays out the unknowns of the fit: one *node* for each player and each period with a game."""

from functools import cached_property

import numpy as np

from generator.analysis.contest_table import Floats
from generator.analysis.strength.game_arrays import Games

_SETTLING_GAMES = 10
_FOUNDING_DAYS = 90  # Whoever appears this soon was probably there before the records began.
_YEAR = 365


class Timeline:
    """The nodes of some games, in periods of `period` days.

    A player's nodes are adjacent, oldest first. They are Coulom's vector r for that player, whose
    Hessian is tridiagonal (§3.1).
    """

    def __init__(self, games: Games, period: int = 1) -> None:
        order = games.by_player
        player, day = games.player[order], games.day[order]
        # Periods count back from the end, so that the latest is a whole one.
        age = (games.day[-1] - day) // period
        starts_node = np.r_[True, (player[1:] != player[:-1]) | (age[1:] != age[:-1])]
        starts = np.flatnonzero(starts_node)
        ends = np.r_[starts[1:], len(order)]

        self.games = games
        self.size = len(starts)
        self.node = np.empty_like(order)
        """The node of each appearance."""
        self.node[order] = np.cumsum(starts_node) - 1
        self.player = player[starts]
        self.last_appearance = order[ends - 1]
        self.appearance_count = ends - starts
        self.day = np.add.reduceat(day, starts) / self.appearance_count
        self.first = np.flatnonzero(np.r_[True, self.player[1:] != self.player[:-1]])
        """Each player's first node. `last` has their last."""
        self.last = np.r_[self.first[1:], self.size] - 1
        self.played = ends - starts[self.first][self.player]
        """By node, how many contests the player had played by the end of its period."""
        self.first_day = day[starts[self.first]]
        self.design = games.design_for(self.node, self.size)
        """The design matrix, pairs × nodes. `design_t` is its transpose."""
        self.design_t = self.design.T
        self.design_t_squared = self.design_t.copy()
        self.design_t_squared.data **= 2

    @cached_property
    def published(self) -> tuple[Floats, Floats]:
        """By node, on how many days a rating was published, and the mean of those ratings."""
        games = self.games
        appearances = games.rated_appearances
        count = np.bincount(self.node[appearances], minlength=self.size).astype(float)
        total = np.bincount(self.node[appearances], games.published[appearances], self.size)
        return count, total / np.maximum(count, 1)

    @cached_property
    def covariates(self) -> Floats:
        """Covariates × nodes for the prior mean: being a newcomer, games played, years played."""
        return self.covariates_on(self.day)

    def covariates_on(self, day: Floats) -> Floats:
        """Returns the covariates that each node would have on another day, with no more games."""
        experience = np.log1p((self.played - (self.appearance_count + 1) / 2) / _SETTLING_GAMES)
        joined = self.first_day[self.player]
        newcomer = (joined > _FOUNDING_DAYS).astype(float)
        years = np.log1p((day - joined) / _YEAR)
        return np.array([newcomer, experience, newcomer * experience, years, newcomer * years])

    @property
    def idle_days(self) -> Floats:
        """By player, the days from their last node to the latest game of all."""
        return np.asarray(self.games.day[-1] - self.day[self.last])

    def resample(self, other: "Timeline", values: Floats) -> Floats:
        """Maps values by node of `other`, which may have later games too, onto these nodes."""
        return np.asarray(values[other.node[self.last_appearance]])

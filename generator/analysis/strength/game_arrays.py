"""Turns contests into the arrays that the fit works on.

Strengths here are natural ratings, r = ln γ (Coulom §2.1): a lead of 1 means odds of e to 1.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np
import scipy

from generator.analysis.contest_table import ContestTable, Floats, Ints
from generator.model.club import Contest, Player
from generator.model.dates import day_number

ELO = 400 / math.log(10)
"""Rating points in one natural unit."""

# Undated results are taken in their order, as if the average player had ten games a month.
_UNDATED_GAMES = 10
_UNDATED_DAYS = 30


@dataclass(frozen=True)
class Games:
    """A list's contests as arrays, by appearance and by pair.

    An *appearance* is one member in one contest, and a *pair* is two sides of one contest. Both are
    in the contests' order, and players are in the order of their first appearances.
    """

    players: list[Player]
    player: Ints
    """By appearance, as are the next three."""
    contest: Ints
    day: Ints
    published: Floats
    """The published rating, or NaN where there is none."""
    design: Any
    """The design matrix, pairs × appearances: turns strengths into each first side's lead."""
    guest_lead: Floats
    """By pair, as are the rest: what guests add to that lead."""
    handicap_lead: Floats
    """What handicaps add to that lead."""
    points: Floats
    weight: Floats
    pair_contest: Ints

    def before(self, contest: int) -> "Games":
        """Returns the games that came before the contest of that number."""
        appearances = int(np.searchsorted(self.contest, contest))
        pairs = int(np.searchsorted(self.pair_contest, contest))
        return replace(
            self,
            players=self.players[: self.player[:appearances].max(initial=-1) + 1],
            player=self.player[:appearances],
            contest=self.contest[:appearances],
            day=self.day[:appearances],
            published=self.published[:appearances],
            design=self.design[:pairs, :appearances],
            guest_lead=self.guest_lead[:pairs],
            handicap_lead=self.handicap_lead[:pairs],
            points=self.points[:pairs],
            weight=self.weight[:pairs],
            pair_contest=self.pair_contest[:pairs],
        )

    def design_for(self, column: Ints, size: int) -> Any:
        """Returns the design matrix with `size` columns, each appearance moved to its `column`."""
        design = self.design
        moved = column.astype(design.indices.dtype)[design.indices]
        return scipy.sparse.csr_array(
            (design.data, moved, design.indptr), shape=(design.shape[0], size)
        )

    @cached_property
    def by_player(self) -> Ints:
        """The indices of the appearances, sorted by player and then by time."""
        small = np.min_scalar_type(len(self.players))  # Short integers sort in linear time.
        return np.argsort(self.player.astype(small), kind="stable")

    @cached_property
    def rated_appearances(self) -> Ints:
        """Each player's last appearance of each day with a published rating: events repeat it."""
        appearances = self.by_player[~np.isnan(self.published)[self.by_player]]
        last = np.ones(len(appearances), dtype=bool)
        last[:-1] = (np.diff(self.player[appearances]) != 0) | (np.diff(self.day[appearances]) != 0)
        return appearances[last]

    @cached_property
    def meetings(self) -> Any:
        """Players × players: how often one is listed just before the other in a contest."""
        same = self.contest[1:] == self.contest[:-1]
        ends = self.player[:-1][same], self.player[1:][same]
        return scipy.sparse.csr_array((np.ones(len(ends[0])), ends), shape=(len(self.players),) * 2)

    @cached_property
    def group(self) -> Ints:
        """Each player's connected group, from 0: the largest first, equal ones by first name."""
        count, label = scipy.sparse.csgraph.connected_components(self.meetings, directed=False)
        by_name = sorted(range(len(label)), key=lambda player: self.players[player].name)
        _, first_name = np.unique(label[by_name], return_index=True)
        number = np.empty(count, dtype=np.intp)
        number[np.lexsort((first_name, -np.bincount(label)))] = np.arange(count)
        return np.asarray(number[label])

    @cached_property
    def anchor(self) -> Floats:
        """Each group's mean of its published ratings and its guests' ratings, or NaN if none."""
        group, size = self.group[self.player], self.group.max() + 1
        known = ~np.isnan(self.published)
        total = np.bincount(group[known], self.published[known], size).astype(float)
        count = np.bincount(group[known], minlength=size).astype(float)
        if self.guest_lead.any():
            # A row of the design matrix sums to 0, less the weight that guests have in the lead.
            share = self.design @ np.ones(len(group))
            with_guest = np.abs(share) > 1e-9
            hosts = group[self.design.indices[self.design.indptr[:-1][with_guest]]]
            total -= np.bincount(hosts, (self.guest_lead * share)[with_guest], size)
            count += np.bincount(hosts, share[with_guest] ** 2, size)
        return np.asarray(np.divide(total, count, out=np.full(size, np.nan), where=count > 0))

    @property
    def share_of_mean(self) -> Floats:
        """Each player's weight in the mean that errors are measured from: 0 if anchored."""
        return np.asarray((np.isnan(self.anchor) / np.bincount(self.group))[self.group])

    def group_mean(self, values: Floats) -> Floats:
        """Returns, for each player, the mean of `values` over that player's group."""
        return (np.bincount(self.group, values) / np.bincount(self.group))[self.group]


def tabulate(
    contests: Sequence[Contest], *, centre: float, published: bool, handicap: float = 0
) -> Games:
    """Returns the contests as arrays, with their published ratings only if `published`.

    A guest plays at the rating in the game's tags, or else at `centre`. Each unit of handicap that
    a side received is worth `handicap` rating points.
    """
    table = ContestTable.of(contests)
    sides, side_count, side_size = table.sides, table.side_count, table.side_size
    member, side_of, contest_of = table.is_member, table.side, table.side_contest

    rating = table.published / ELO if published or not member.all() else np.full(len(sides), np.nan)
    guest_rating = np.nan_to_num(rating, nan=centre / ELO)
    guests = guest_rating * np.bincount(side_of[~member], minlength=len(sides)) / side_size
    appearance_side = side_of[member]
    observed = np.where(published & (side_size == 1) & (rating > 0), rating, np.nan)

    received = np.zeros(len(sides))
    if handicap:
        received = np.array(table.side_column("handicap"), dtype=float) * handicap / ELO

    one, other = _pairs(side_count)
    place, weight = table.place, table.weight / np.maximum(side_count - 1, 1)
    starts = np.searchsorted(appearance_side, np.arange(len(sides) + 1)).astype(np.int32)
    appearances = np.arange(len(appearance_side), dtype=np.int32)
    means = scipy.sparse.csr_array(
        (1 / side_size[appearance_side], appearances, starts), shape=(len(sides), len(appearances))
    )
    appearance_contest = contest_of[appearance_side]
    return Games(
        players=table.members,
        player=table.player[member],
        contest=appearance_contest,
        day=_days(table, table.player[member], appearance_contest),
        published=observed[appearance_side],
        design=means[one] - means[other],
        guest_lead=guests[one] - guests[other],
        handicap_lead=received[one] - received[other],
        points=(np.sign(place[other] - place[one]) + 1) / 2,
        weight=weight[contest_of[one]],
        pair_contest=contest_of[one],
    )


def _pairs(side_count: Ints) -> tuple[Ints, Ints]:
    """Returns the indices of every two sides of each contest, given how many sides each has."""
    side = np.arange(side_count.sum())
    later = np.repeat(np.cumsum(side_count), side_count) - side - 1
    one = np.repeat(side, later)
    return one, one + 1 + np.arange(len(one)) - np.repeat(np.cumsum(later) - later, later)


def _days(table: ContestTable, player: Ints, contest: Ints) -> Ints:
    """Returns each appearance's day, from 0. Undated results come before the first dated one."""
    days = [day_number(date) if date else 0 for date in table.date]
    day = np.array(days, dtype=np.intp)[contest]
    undated = day == 0
    if undated.any():
        appearances_before = np.searchsorted(contest[undated], contest[undated])
        month = appearances_before // (_UNDATED_GAMES * len(np.unique(player[undated])))
        first_dated = 0 if undated.all() else day[~undated].min()
        day[undated] = first_dated - (month[-1] + 1 - month) * _UNDATED_DAYS
    return np.maximum.accumulate(day - day[:1])

"""Finds whom each player is clearly stronger than, without comparing every pair."""

from collections.abc import Sequence
from statistics import NormalDist
from typing import NamedTuple

import numpy as np

from generator.analysis.contest_table import Floats, Ints
from generator.analysis.strength.estimates import Strengths
from generator.model.club import Player

CLEAR = 0.95
"""A player is clearly the stronger of two when the chance of that is at least this."""
_CLEAR_ERRORS = NormalDist().inv_cdf(CLEAR)


class ClearLead(NamedTuple):
    """Those whom one player is clearly stronger than."""

    total: int
    strongest: list[Player]
    """The first few of them."""


def clear_leads(
    strengths: Strengths, players: Sequence[Player], most_named: int
) -> dict[Player, ClearLead]:
    """Returns each player's clear lead over those of `players` who are in the same group.

    Players of equal strength are named in the order in which they are given.
    """
    groups: dict[int, list[Player]] = {}
    for player in sorted(players, key=lambda player: -strengths.of[player].strength):
        groups.setdefault(strengths.of[player].group, []).append(player)
    leads = {}
    for group in groups.values():
        strength = np.array([strengths.of[player].strength for player in group])
        # In whole points there are only a few hundred different errors, however large the club.
        variance = np.ceil([strengths.gap_error(player) for player in group]) ** 2
        totals, firsts = _count_weaker(strength, variance)
        for own, player in enumerate(group):
            wanted = min(totals[own], most_named)
            named = _first_weaker(strength, variance, own, firsts[own], wanted)
            leads[player] = ClearLead(int(totals[own]), [group[other] for other in named])
    return leads


def _limit(strength: Floats, variance: Floats) -> Floats:
    """Returns the highest strength that is clearly lower, given the variance of the gap."""
    return np.asarray(strength - _CLEAR_ERRORS * np.sqrt(variance))


def _count_weaker(strength: Floats, variance: Floats) -> tuple[Ints, Ints]:
    """Returns how many are clearly weaker than each player, and the position of the first.

    The players come strongest first. So among those who share a variance, the clearly weaker are
    all from some point on, which a binary search finds.
    """
    size = len(strength)
    totals, firsts = np.zeros(size, dtype=np.int64), np.full(size, size)
    for shared in np.unique(variance):
        alike = np.flatnonzero(variance == shared)
        start = np.searchsorted(-strength[alike], -_limit(strength, variance + shared))
        totals += len(alike) - start
        firsts = np.minimum(firsts, np.append(alike, size)[start])
    return totals, firsts


def _first_weaker(
    strength: Floats, variance: Floats, own: int, start: int, count: int
) -> list[int]:
    """Returns the positions of the first `count` who are clearly weaker than the player `own`."""
    found: list[int] = []
    width = 8 * count
    while len(found) < count and start < len(strength):
        window = slice(start, start + width)
        weaker = strength[window] <= _limit(strength[own], variance[own] + variance[window])
        found += (start + np.flatnonzero(weaker)[:count]).tolist()
        start, width = start + width, 2 * width
    return found[:count]

"""Finds parts of a club that few games or none join, and suggests pairings to join them."""

from collections.abc import Iterator
from itertools import islice
from typing import Any, NamedTuple

import numpy as np
import scipy
from numpy.typing import NDArray

from generator.analysis.contest_table import Floats, Ints
from generator.analysis.strength.game_arrays import Games
from generator.analysis.strength.numerics import conjugate_gradients
from generator.model.club import Player

MAX_LINKS = 5
_PAIRINGS = 3
_CANDIDATES = 30
_ACTIVE_DAYS = 180
_MAX_CROSSING_GAMES = 5
_SMALLEST_PART = 3
_INSIDE_PER_LINK = 5  # Each part has this many games of its own for each one between them.
_INVERSE_ITERATIONS = 3


class WeakLink(NamedTuple):
    """Two parts of a club whose strengths are hard or impossible to compare."""

    one: tuple[Player, ...]
    """The larger part, strongest first."""
    other: tuple[Player, ...]
    games: int
    """How many games join the two parts; 0 for separate groups."""
    pairings: list[tuple[Player, Player]]
    """Suggested games with one player from each part, the most informative first."""


def weak_links(games: Games, strength: Floats, variance: Floats) -> list[WeakLink]:
    """Returns at most `MAX_LINKS` weak links, those that cut off the most players first.

    `strength` and `variance` are by player, in natural units.
    """
    last_day = np.zeros(len(strength), dtype=np.intp)
    np.maximum.at(last_day, games.player, games.day)
    unlisted = np.array([not player.slug or bool(player.left) for player in games.players])
    unavailability = 2 * unlisted + (games.day[-1] - last_day > _ACTIVE_DAYS)
    groups = [np.flatnonzero(games.group == number) for number in range(MAX_LINKS + 1)]
    splits = [(groups[0], group, 0) for group in groups[1:] if len(group)]
    for group in groups:
        splits += islice(_sparse_cuts(games, group), MAX_LINKS)
    splits.sort(key=lambda split: (-len(split[1]), split[2]))

    def named(part: Ints) -> tuple[Player, ...]:
        return tuple(games.players[i] for i in part[np.argsort(-strength[part], kind="stable")])

    def pairings(one: Ints, other: Ints) -> Iterator[tuple[Player, Player]]:
        one, other = (
            part[np.lexsort((variance[part], unavailability[part]))[:_CANDIDATES]]
            for part in (one, other)
        )
        # A game measures the gap between the parts best if it is even and both are well known.
        cost = 2 + 2 * np.cosh(np.clip(strength[one, None] - strength[other], -10, 10))
        cost += _PAIRINGS * (variance[one, None] + variance[other])
        cost += 1e6 * (unavailability[one, None] + unavailability[other])
        for _ in range(min(_PAIRINGS, len(one), len(other))):
            row, column = divmod(int(cost.round(6).argmin()), len(other))
            yield games.players[one[row]], games.players[other[column]]
            cost[row] = cost[:, column] = np.inf

    return [
        WeakLink(named(one), named(other), count, list(pairings(one, other)))
        for one, other, count in splits[:MAX_LINKS]
    ]


def _sparse_cuts(games: Games, members: Ints) -> Iterator[tuple[Ints, Ints, int]]:
    """Yields two parts that few games join, and how many do. Each part is then split likewise."""
    parts = [members]
    for part in parts:
        if len(part) < 2 * _SMALLEST_PART:
            continue
        adjacency = games.meetings[part][:, part]
        inside = _sparsest_cut(scipy.sparse.csr_array(adjacency + adjacency.T))
        if inside is None:
            continue
        one, other = sorted((part[inside], part[~inside]), key=lambda p: (-len(p), p[0]))
        contests = [games.contest[np.isin(games.player, side)] for side in (one, other)]
        yield one, other, len(np.intersect1d(contests[0], contests[1]))
        parts += one, other


def _sparsest_cut(adjacency: Any) -> NDArray[np.bool_] | None:
    """Returns one part of the sparsest cut along the Fiedler vector, or None if none is sparse."""
    size = adjacency.shape[0]
    degree = adjacency.sum(axis=1) + 1e-9
    fiedler = np.zeros(size)
    reached = scipy.sparse.csgraph.breadth_first_order(
        adjacency, int(degree.argmax()), return_predecessors=False
    )
    fiedler[reached] = np.arange(1, len(reached) + 1)
    diagonal = degree * (1 + 1e-4)
    for _ in range(_INVERSE_ITERATIONS):
        fiedler -= (degree * fiedler).sum() / degree.sum()
        target = degree * fiedler / np.abs(fiedler).max()
        fiedler = conjugate_gradients(
            lambda x: diagonal * x - adjacency @ x, lambda x: x / diagonal, target, 1e-3
        )
    rank = np.argsort(np.argsort(fiedler, kind="stable"))
    cells = adjacency.tocoo()
    crossing_change = cells.data * np.sign(rank[cells.col] - rank[cells.row])
    crossing = np.cumsum(np.bincount(rank[cells.row], crossing_change, size))
    volume = np.cumsum(np.bincount(rank, degree))
    within = (np.minimum(volume, volume[-1] - volume) - crossing) / 2
    count = np.arange(1, size + 1)
    thin = (crossing <= _MAX_CROSSING_GAMES) & (within + 1e-3 >= _INSIDE_PER_LINK * crossing)
    thin &= (crossing > 0) & (np.minimum(count, size - count) >= _SMALLEST_PART)
    if not thin.any():
        return None
    return np.asarray(rank <= np.where(thin, within / np.maximum(crossing, 1), -1).argmax())

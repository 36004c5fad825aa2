"""The graph of who played whom, as arrays over players numbered from 0."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import scipy
from numpy.typing import NDArray

from generator.analysis.contest_table import Floats, Ints, Mask


@dataclass(frozen=True)
class OpponentGraph:
    """A graph with an entry for each player and distinct opponent, so two for every pair.

    Entries are sorted by player, then opponent. Sums over them therefore come out the same to
    the last bit, whatever the order of the games.
    """

    size: int
    """The number of players."""
    own: Ints
    """By entry, the player. `other` has the opponent."""
    other: Ints
    games: Floats
    net: Floats
    """Wins less losses."""

    @classmethod
    def from_games(cls, size: int, first: Ints, second: Ints, net: Ints) -> "OpponentGraph":
        """Builds the graph. `net` is 1 where `first` won, 0 for a draw and -1 for a loss."""
        pairs = np.concatenate([first * size + second, second * size + first])
        distinct, entry = np.unique(pairs, return_inverse=True)
        games = np.bincount(entry).astype(float)
        nets = np.bincount(entry, np.concatenate([net, -net])).astype(float)
        return cls(size, distinct // size, distinct % size, games, nets)

    @cached_property
    def _starts(self) -> Ints:
        """Where each player's entries begin, and where the last one's end."""
        return np.searchsorted(self.own, np.arange(self.size + 1))

    def total(self, by_entry: Floats) -> Floats:
        """Returns each player's sum over their opponents. Everyone must have one."""
        return np.add.reduceat(by_entry, self._starts[:-1])

    def opponents(self) -> Ints:
        """Returns how many distinct opponents each player has."""
        return np.diff(self._starts)

    def leads(self, numbers: Floats) -> Floats:
        """Returns, for each entry, the player's number less the opponent's."""
        return numbers.repeat(self.opponents()) - numbers.take(self.other)

    def matrix(self, by_entry: NDArray[Any]) -> Any:
        """Returns the values as a sparse matrix of players × opponents."""
        return scipy.sparse.csr_matrix((by_entry, self.other, self._starts), shape=(self.size,) * 2)

    def among(self, kept: Mask) -> "OpponentGraph":
        """Returns the subgraph of the kept players, renumbered in the same order."""
        if kept.all():
            return self
        entries = np.flatnonzero(kept.repeat(self.opponents()) & kept.take(self.other))
        return self._subgraph(int(kept.sum()), entries, np.cumsum(kept) - 1)

    def parts(self) -> Iterator[tuple[Ints, "OpponentGraph"]]:
        """Yields the players and the subgraph of each connected component."""
        count, labels = scipy.sparse.csgraph.connected_components(
            self.matrix(self.games), directed=False
        )
        renumbered = np.empty(self.size, dtype=np.int64)
        for players, entries in zip(
            _by_label(labels, count), _by_label(labels[self.own], count), strict=True
        ):
            renumbered[players] = np.arange(len(players))
            yield players, self._subgraph(len(players), entries, renumbered)

    def _subgraph(self, size: int, entries: Ints, renumbered: Ints) -> "OpponentGraph":
        own, other = renumbered[self.own[entries]], renumbered[self.other[entries]]
        return OpponentGraph(size, own, other, self.games[entries], self.net[entries])


def _by_label(labels: Ints, count: int) -> list[Ints]:
    """Returns, for each label, the ascending indices that have it."""
    ends = np.cumsum(np.bincount(labels, minlength=count))
    return np.split(np.argsort(labels, kind="stable"), ends[:-1])

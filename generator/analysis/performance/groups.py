"""Splits a list's players into connected groups, and computes each group's populations."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from generator.analysis.contest_table import ContestTable, Ints
from generator.analysis.performance.opponent_graph import OpponentGraph
from generator.analysis.performance.population import Population, populations
from generator.analysis.performance.series import Series, even_spread, find_series
from generator.model.club import Contest, Player


@dataclass(frozen=True, slots=True)
class Group:
    """Players whom a chain of games joins. Numbers from two groups can't be compared."""

    number: int
    """From 1, largest first."""
    players: list[Player]
    """By surname. Every array and position in the group refers to this order."""
    opponents: Ints
    """How many distinct opponents each player has."""
    series: Series
    """The thresholds at which the group has a population."""
    populations: list[Population]
    """The populations of the series that were computed. The first is everyone."""


def counted_games(table: ContestTable) -> tuple[Ints, Ints, Ints]:
    """Returns the table's `duels` that have no guest."""
    contests, first, second = table.duels
    counts = np.maximum(first, second) < len(table.members)
    return contests[counts], first[counts], second[counts]


def performance_groups(
    contests: Sequence[Contest], *, max_populations: int = 100, iterations: int | None = None
) -> list[Group]:
    """Returns the groups of the one-against-one games without guests among played contests.

    With `iterations`, it takes that many classical steps instead of solving exactly.
    """
    table = ContestTable.of(contests)
    games, first, second = counted_games(table)
    if not len(games):
        return []
    playing = np.flatnonzero(np.bincount(np.concatenate([first, second]))).tolist()
    playing.sort(key=lambda number: table.members[number].by_surname)
    players = [table.members[number] for number in playing]
    position = np.zeros(len(table.members), dtype=np.int64)
    position[playing] = np.arange(len(playing))
    net = (2 * table.points[table.first_side[games]] - 1).astype(np.int64)
    graph = OpponentGraph.from_games(len(players), position[first], position[second], net)
    parts = [([players[index] for index in part], subgraph) for part, subgraph in graph.parts()]
    parts.sort(key=lambda part: (-len(part[0]), min(player.name for player in part[0])))

    groups = []
    for number, (members, subgraph) in enumerate(parts, 1):
        series = find_series(subgraph)
        found = populations(subgraph, even_spread(series.thresholds, max_populations), iterations)
        groups.append(Group(number, members, subgraph.opponents(), series, list(found)))
    return groups

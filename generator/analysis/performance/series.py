"""Finds the thresholds at which a group has a population, and why the series ends."""

from dataclasses import dataclass

import numpy as np
import scipy

from generator.analysis.contest_table import Ints
from generator.analysis.performance.opponent_graph import OpponentGraph


@dataclass(frozen=True, slots=True)
class Series:
    """The thresholds of a group's populations, and what is left after the last one."""

    thresholds: list[int]
    """The smallest `min_opponents` of each distinct population, ascending."""
    end: int
    """The first `min_opponents` that gives no population."""
    parts: list[Ints]
    """What is left at `end`, largest first: nothing, one player alone, or the parts of a split."""


def find_series(graph: OpponentGraph) -> Series:
    """Returns the series of a group, whose graph must be connected."""
    opponents = graph.opponents()
    # Membership changes only on passing a count that somebody has.
    candidates = np.unique(opponents) + 1
    if len(candidates) == 1:
        return Series([1], int(candidates[0]), [])
    members = _at_least(opponents, candidates)
    joined = (members > 1) & (
        _at_least(_spanning_tree_thresholds(graph, opponents), candidates) == members - 1
    )
    failing = int(np.argmin(joined))
    end = int(candidates[failing])
    left = np.flatnonzero(opponents >= end)
    parts = [left[part] for part, _ in graph.among(opponents >= end).parts()] if len(left) else []
    parts.sort(key=lambda part: (-len(part), part[0]))
    return Series([1, *candidates[:failing].tolist()], end, parts)


def even_spread(thresholds: list[int], most: int) -> list[int]:
    """Returns at most `most` evenly spread thresholds, with the first and, if two fit, the last."""
    if len(thresholds) <= most:
        return thresholds
    return [thresholds[step * (len(thresholds) - 1) // max(most - 1, 1)] for step in range(most)]


def _spanning_tree_thresholds(graph: OpponentGraph, opponents: Ints) -> Ints:
    """Returns, for each edge of a spanning tree, the highest `min_opponents` that keeps it.

    It is a maximum spanning tree, so what is left of it at any threshold spans what is left of the
    group. One tree thus tests every population: n members are connected when it still has n - 1
    edges.
    """
    last_threshold = np.minimum(opponents[graph.own], opponents[graph.other])
    tree = scipy.sparse.csgraph.minimum_spanning_tree(graph.matrix(graph.size - last_threshold))
    return np.asarray(graph.size - tree.data, dtype=np.int64)


def _at_least(values: Ints, thresholds: Ints) -> Ints:
    """Returns how many of the values reach each threshold."""
    return len(values) - np.searchsorted(np.sort(values), thresholds)

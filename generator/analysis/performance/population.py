"""Computes each population's performance numbers, grades, statistics and anchored pass."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

import numpy as np

from generator.analysis.contest_table import Floats, Ints
from generator.analysis.performance.opponent_graph import OpponentGraph
from generator.analysis.performance.solving import WIN, Numbers, iterate, solve

GRADE_REACH = 40
"""In a grade, no opponent counts as further away than this."""
WIDEST_GAP = 50
"""All wider gaps are counted together, as a gap of `WIDEST_GAP + 1`."""
DECIMALS = 9
"""Further decimals are floating-point noise."""


@dataclass(frozen=True, slots=True)
class Gaps:
    """The higher-numbered player's expected and actual points, at each gap that has a game."""

    gaps: Ints
    games: Ints
    expected: Floats
    actual: Floats


@dataclass(frozen=True, slots=True)
class Population:
    """The figures of a group's players who have at least `min_opponents` distinct opponents.

    Arrays run over `members`, except the anchored ones, which run over the whole group.
    """

    min_opponents: int
    members: Ints
    """Ascending positions among the group's players."""
    games: Ints
    performance: Numbers
    grades: Ints
    expected: Floats
    actual: Floats
    by_gap: Gaps
    anchored: Numbers
    anchored_grades: Ints

    @property
    def game_count(self) -> int:
        return int(self.games.sum()) // 2


def populations(
    group: OpponentGraph, thresholds: list[int], iterations: int | None
) -> Iterator[Population]:
    """Yields the population at each threshold. Each solve starts from the previous answer."""
    find = solve if iterations is None else partial(iterate, steps=iterations)
    opponents = group.opponents()
    latest = np.zeros(group.size)
    for threshold in thresholds:
        inside = opponents >= threshold
        graph = group.among(inside)
        performance = anchored = find(graph, latest[inside], np.ones(graph.size, dtype=bool))
        grades = anchored_grades = _grades(graph, performance.values)
        if not inside.all():
            guess = latest + (performance.values - latest[inside]).mean()
            guess[inside] = performance.values
            anchored = find(group, guess, ~inside)
            anchored_grades = _grades(group, anchored.values)
            anchored_grades[inside] = _rounded(performance.values)
        latest = anchored.values

        leads = graph.leads(performance.values)
        expected = graph.games * np.clip(0.5 + leads / (2 * WIN), 0, 1)
        actual = (graph.games + graph.net) / 2
        yield Population(
            min_opponents=threshold,
            members=np.flatnonzero(inside),
            games=graph.total(graph.games).astype(np.int64),
            performance=performance,
            grades=grades,
            expected=graph.total(expected),
            actual=graph.total(actual),
            by_gap=_by_gap(leads, graph.games, expected, actual),
            anchored=anchored,
            anchored_grades=anchored_grades,
        )


def _rounded(values: Floats) -> Ints:
    """Rounds to whole numbers with halves to even, ignoring floating-point noise."""
    return np.rint(values.round(DECIMALS)).astype(np.int64)


def _grades(graph: OpponentGraph, numbers: Floats) -> Ints:
    leads = np.clip(graph.leads(numbers), -GRADE_REACH, GRADE_REACH)
    surplus = graph.total(WIN * graph.net - graph.games * leads)
    return _rounded(numbers + surplus / graph.total(graph.games))


def _by_gap(leads: Floats, games: Floats, expected: Floats, actual: Floats) -> Gaps:
    # Of two equal numbers neither is the higher, so each side stands for half of the game.
    share = (np.sign(leads.round(DECIMALS)) + 1) / 2
    gaps = np.minimum(_rounded(np.abs(leads)), WIDEST_GAP + 1)
    counts, expected_sums, actual_sums = (
        np.bincount(gaps, share * x) for x in (games, expected, actual)
    )
    with_games = np.flatnonzero(counts)
    return Gaps(
        with_games,
        counts[with_games].astype(np.int64),
        expected_sums[with_games].astype(float),
        actual_sums[with_games].astype(float),
    )

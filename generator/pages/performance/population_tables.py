"""The rows of a population's tables. Most are plain tuples, as a group may have 50,000."""

from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

import numpy as np

from generator.analysis.contest_table import Floats, Ints
from generator.analysis.performance import Group, Population
from generator.analysis.performance.population import DECIMALS, WIDEST_GAP
from generator.analysis.performance.solving import Numbers
from generator.model.club import Player

# Every population places nearly everyone, so in full a large group's anchored tables would
# outweigh the rest of its site. The summary and the export leave nobody out.
ANCHORED_ROWS_PER_GROUP = 10_000
ANCHORED_ROWS_PER_PAGE = 400
GAPS_PER_BAND = 5

Iterates = tuple[float, ...]
"""The last classical iterations of a performance number, if they had not converged."""
MemberRow = tuple[Player, int, int, float, Iterates, float, float]
"""Player, games, grade, number, its iterates, and the expected and actual score."""
AnchoredRow = tuple[Player, int, int, float, Iterates]
"""Player, opponents, anchored grade, anchored number and its iterates."""


class GapRow(NamedTuple):
    """The games at one gap, with their expected and actual points."""

    gap: int
    over: bool
    """Whether the row is for all gaps wider than `gap`."""
    games: int
    expected: float
    actual: float


class GapBand(NamedTuple):
    """Neighbouring gaps taken together, as a single one has too few games to show a trend."""

    over: bool
    games: int
    expected: float
    """Points per game, as `actual` is."""
    actual: float


@dataclass(eq=False)
class PopulationTables:
    """The tables of one population: its members, its removed players and its scores by gap."""

    group: Group
    population: Population
    address: str
    """Empty where the population is shown with its group instead of on a page of its own."""
    linked: bool
    """Whether its names link to the players' pages."""

    @property
    def size(self) -> int:
        return len(self.population.members)

    @property
    def removed(self) -> int:
        """How many of the group's players are not members."""
        return len(self.group.players) - self.size

    def members(self) -> list[MemberRow]:
        """Returns a row for each member but the visitors, highest performance number first."""
        p = self.population
        order = _highest_first(p.performance.values)
        order = order[self._are_shown(p.members[order])]
        return list(
            zip(
                self._players(p.members[order]),
                p.games[order].tolist(),
                p.grades[order].tolist(),
                p.performance.values[order].round(DECIMALS).tolist(),
                _iterates(p.performance, order),
                p.expected[order].round(DECIMALS).tolist(),
                p.actual[order].tolist(),
                strict=True,
            )
        )

    @property
    def anchored_count(self) -> int:
        """How many of the removed players are listed."""
        per_population = ANCHORED_ROWS_PER_GROUP // len(self.group.populations)
        return min(self.removed, per_population, ANCHORED_ROWS_PER_PAGE)

    def anchored(self) -> list[AnchoredRow]:
        """Returns rows for the removed players with most opponents, highest number first."""
        group, p = self.group, self.population
        busiest = np.argsort(-group.opponents, kind="stable")
        shown = np.sort(busiest[self.size : self.size + self.anchored_count])
        shown = shown[self._are_shown(shown)]
        order = shown[_highest_first(p.anchored.values[shown])]
        return list(
            zip(
                self._players(order),
                group.opponents[order].tolist(),
                p.anchored_grades[order].tolist(),
                p.anchored.values[order].round(DECIMALS).tolist(),
                _iterates(p.anchored, order),
                strict=True,
            )
        )

    def gaps(self) -> list[GapRow]:
        """Returns a row for each gap, with one for all gaps over `WIDEST_GAP`."""
        by_gap = self.population.by_gap
        columns = by_gap.gaps, by_gap.games, by_gap.expected, by_gap.actual
        return [
            GapRow(min(gap, WIDEST_GAP), gap > WIDEST_GAP, *scores)
            for gap, *scores in zip(*(column.tolist() for column in columns), strict=True)
        ]

    def bands(self) -> list[GapBand]:
        """Returns the gaps in bands: 0 to 5, 6 to 10 and so on, then those over `WIDEST_GAP`."""
        bands = []
        for (over, _), rows in groupby(
            self.gaps(), lambda row: (row.over, max(row.gap - 1, 0) // GAPS_PER_BAND)
        ):
            games, expected, actual = map(sum, zip(*(row[2:] for row in rows), strict=True))
            bands.append(GapBand(over, games, expected / games, actual / games))
        return bands

    def _are_shown(self, positions: Ints) -> list[int]:
        """Returns the indexes of those at these positions who aren't visitors."""
        return [n for n, player in enumerate(self._players(positions)) if not player.visitor]

    def _players(self, positions: Ints) -> list[Player]:
        return list(map(self.group.players.__getitem__, positions.tolist()))


def row_anchor(player: Player) -> str:
    """Returns the id of a player's row in the first population."""
    return f"of-{player.slug}"


def _highest_first(values: Floats) -> Ints:
    """Returns the indexes that sort the values downwards. Equal ones stay in surname order."""
    return np.argsort(-values.round(DECIMALS), kind="stable")


def _iterates(numbers: Numbers, order: Ints) -> list[Iterates]:
    if not numbers.earlier:
        return [()] * len(order)
    steps = np.column_stack([*numbers.earlier, numbers.values])[order].tolist()
    unsettled = numbers.unsettled()[order]
    return [tuple(own) if moving else () for own, moving in zip(steps, unsettled, strict=True)]

"""The rows of a population's tables."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from generator.analysis.performance import Group, Population
from generator.analysis.performance.links import Floats, Ints
from generator.analysis.performance.population import DECIMALS, WIDEST_GAP
from generator.analysis.performance.solving import DIGITS, Numbers
from generator.model.club import Player

# Every population places nearly everyone, so in full a large group's anchored tables would
# outweigh the rest of its site. The summary and the export leave nobody out.
ANCHORED_ROWS_PER_GROUP = 15_000
ANCHORED_ROWS_PER_PAGE = 400


class Figure(NamedTuple):
    """A performance number."""

    value: float
    iterates: tuple[float, ...] = ()
    """If the classical steps had not settled: the last of them, ending in `value`."""

    @property
    def decimals(self) -> int:
        """Enough to show that the iterates differ."""
        whole = int(abs(self.value))
        return DIGITS - len(str(whole)) if whole else DIGITS + 1


class MemberRow(NamedTuple):
    player: Player
    games: int
    grade: int
    figure: Figure
    expected: float
    actual: float


class AnchoredRow(NamedTuple):
    player: Player
    opponents: int
    grade: int
    figure: Figure


class GapRow(NamedTuple):
    gap: int
    over: bool
    """The row is for all gaps wider than `gap`."""
    games: int
    expected: float
    actual: float


@dataclass(eq=False)
class PopulationTables:
    group: Group
    population: Population
    address: str
    """Empty where the population is shown with its group instead of on a page of its own."""

    @property
    def size(self) -> int:
        return len(self.population.members)

    @property
    def removed(self) -> int:
        return len(self.group.players) - self.size

    def members(self) -> list[MemberRow]:
        """Highest number first."""
        p = self.population
        order = _highest_first(p.performance.values)
        return list(
            map(
                MemberRow,
                (self.group.players[position] for position in p.members[order]),
                p.games[order].tolist(),
                p.grades[order].tolist(),
                _figures(p.performance, order),
                p.expected[order].tolist(),
                p.actual[order].tolist(),
            )
        )

    @property
    def anchored_count(self) -> int:
        """How many of the removed players are listed."""
        share = ANCHORED_ROWS_PER_GROUP // len(self.group.populations)
        return min(self.removed, share, ANCHORED_ROWS_PER_PAGE)

    def anchored(self) -> list[AnchoredRow]:
        """The removed players who have most opponents, highest number first."""
        group, p = self.group, self.population
        busiest = np.argsort(-group.opponents, kind="stable")
        shown = np.sort(busiest[self.size : self.size + self.anchored_count])
        order = shown[_highest_first(p.anchored.values[shown])]
        return list(
            map(
                AnchoredRow,
                (group.players[position] for position in order),
                group.opponents[order].tolist(),
                p.anchored_grades[order].tolist(),
                _figures(p.anchored, order),
            )
        )

    def gaps(self) -> list[GapRow]:
        by_gap = self.population.by_gap
        columns = by_gap.gaps, by_gap.games, by_gap.expected, by_gap.actual
        return [
            GapRow(min(gap, WIDEST_GAP), gap > WIDEST_GAP, *scores)
            for gap, *scores in zip(*(column.tolist() for column in columns), strict=True)
        ]


def _highest_first(values: Floats) -> Ints:
    """Equal numbers stay in order of surname."""
    return np.argsort(-values.round(DECIMALS), kind="stable")


def _figures(numbers: Numbers, order: Ints) -> list[Figure]:
    iterates = np.column_stack([*numbers.earlier, numbers.values])[order].tolist()
    values = numbers.values[order].round(DECIMALS).tolist()
    return [
        Figure(value, tuple(steps) if unsettled else ())
        for value, steps, unsettled in zip(
            values, iterates, numbers.unsettled()[order], strict=True
        )
    ]

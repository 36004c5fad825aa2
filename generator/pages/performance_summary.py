"""A player's grades across the populations of their group."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from generator.analysis.performance import Group
from generator.analysis.performance.links import Ints
from generator.model.club import Player
from generator.pages.report import ListReport


@dataclass(eq=False)
class GroupSummary:
    """The grades as tables with a row for each player and a column for each population."""

    group: Group
    overview: str
    """The address of the page that explains them."""

    @cached_property
    def thresholds(self) -> list[int]:
        return [population.min_opponents for population in self.group.populations]

    @cached_property
    def anchored_grades(self) -> Ints:
        return np.column_stack([p.anchored_grades for p in self.group.populations])

    @cached_property
    def grades(self) -> Ints:
        """Meaningless where the player is no member."""
        table = np.zeros_like(self.anchored_grades)
        for column, population in enumerate(self.group.populations):
            table[population.members, column] = population.grades
        return table

    def players(self) -> list["PlayerSummary"]:
        """By surname."""
        return [PlayerSummary(self, position) for position in range(len(self.group.players))]


@dataclass(frozen=True, slots=True)
class PlayerSummary:
    table: GroupSummary
    position: int

    @property
    def player(self) -> Player:
        return self.table.group.players[self.position]

    @property
    def opponents(self) -> int:
        return int(self.table.group.opponents[self.position])

    @property
    def anchored_grades(self) -> list[int]:
        """The top row: one for every population."""
        return list(self.table.anchored_grades[self.position].tolist())

    @property
    def grades(self) -> list[int]:
        """The bottom row, which ends where the player is removed."""
        populations = np.searchsorted(self.table.thresholds, self.opponents, side="right")
        return list(self.table.grades[self.position, :populations].tolist())


def summaries(list_report: ListReport) -> dict[Player, PlayerSummary]:
    """Of everyone in one of the list's groups. No grade is looked up until it is shown."""
    return {
        summary.player: summary
        for group in list_report.groups
        for summary in GroupSummary(group, list_report.tabs["performance"]).players()
    }

"""Each player's grades across the populations of a group."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from generator.analysis.contest_table import Ints
from generator.analysis.performance import Group
from generator.model.club import Player

MOST_LINES = 40
"""The chart of a group with up to this many players has a line for each."""
LINES_OF_A_LARGER_GROUP = 20


class PlayerGrades(NamedTuple):
    """One player's two rows in a group's summary."""

    player: Player
    anchor: str
    """The id of those rows."""
    anchored: list[int]
    """The anchored grade in every population."""
    grades: list[int]
    """The grade in each population that the player is a member of."""

    @property
    def trajectory(self) -> list[int]:
        """What charts draw: the grade while the player is a member, then the anchored grade."""
        return self.grades + self.anchored[len(self.grades) :]


@dataclass(eq=False)
class GroupGrades:
    """A group's grades, as a table of players by populations."""

    group: Group

    @cached_property
    def thresholds(self) -> list[int]:
        """Each population's least number of opponents."""
        return [population.min_opponents for population in self.group.populations]

    def of(self, position: int) -> PlayerGrades:
        """Returns the grades of the player at this index in the group."""
        return PlayerGrades(
            self.group.players[position],
            f"g{self.group.number}-{position + 1}",
            self._anchored[position].tolist(),
            self._grades[position, : self._memberships[position]].tolist(),
        )

    @cached_property
    def pictured(self) -> list[PlayerGrades]:
        """The players in the chart, highest grade first.

        It takes those with most opponents, as they stay members longest.
        """
        if len(self.thresholds) == 1:
            return []
        busiest = np.argsort(-self.group.opponents, kind="stable").tolist()
        shown = [position for position in busiest if self.group.players[position].slug]
        most = MOST_LINES if len(shown) <= MOST_LINES else LINES_OF_A_LARGER_GROUP
        rows = map(self.of, sorted(shown[:most]))
        return sorted(rows, key=lambda row: -row.grades[0])

    @cached_property
    def _memberships(self) -> Ints:
        """How many populations each player is a member of."""
        return np.searchsorted(self.thresholds, self.group.opponents, side="right")

    @cached_property
    def _anchored(self) -> Ints:
        return np.column_stack([p.anchored_grades for p in self.group.populations])

    @cached_property
    def _grades(self) -> Ints:
        """The grades by player and population; meaningless where the player is no member."""
        table = np.zeros_like(self._anchored)
        for column, population in enumerate(self.group.populations):
            table[population.members, column] = population.grades
        return table

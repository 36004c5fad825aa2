"""How a list's groups are spread over pages."""

from dataclasses import dataclass
from typing import NamedTuple

from generator.analysis.performance import Group
from generator.model.club import Player
from generator.pages import addresses
from generator.pages.files import Leaf, paged
from generator.pages.performance_grades import MOST_LINES, GroupGrades
from generator.pages.performance_tables import MemberRow, PopulationTables
from generator.pages.report import ListReport

SUMMARY_ROWS_PER_PAGE = 250
SUMMARY_CELLS_PER_PAGE = 10_000
SMALL_GROUP = 60
"""Up to so many players times populations, a group is shown whole and gets no further pages."""
LINKED_ROWS_PER_GROUP = 10_000
"""Links are half of a row's bytes, so past this only the first population's names have them."""
LEADERS = 10
GAMES_FOR_A_PICTURE = 5
NAMED_PARTS = 10
NAMES_PER_PART = 30
# To fill the overview's pages by weight, other things are reckoned in rows of a table.
OVERVIEW_ROWS_PER_PAGE = 1_000
ROWS_PER_HEADING = 4
ROWS_PER_LINE = 3
ROWS_PER_GAP_PICTURE = 15
CELLS_PER_ROW = 16


class Part(NamedTuple):
    """One of the pieces into which a series split."""

    size: int
    named: list[Player]
    unnamed: int


@dataclass(eq=False)
class GroupView:
    group: Group
    small: bool
    populations: list[PopulationTables]
    grades: GroupGrades
    summary_leaves: list[Leaf[int]]
    """Their rows are positions among the group's players."""

    @property
    def summary_apart(self) -> bool:
        """The summary is too long for the overview."""
        return len(self.summary_leaves) > 1

    @property
    def has_gap_picture(self) -> bool:
        return self.group.populations[0].game_count >= GAMES_FOR_A_PICTURE

    @property
    def leaders(self) -> list[MemberRow]:
        return [row for row in self.populations[0].members() if row[0].slug][:LEADERS]

    @property
    def parts(self) -> list[Part]:
        players = self.group.players
        return [
            Part(len(part), [players[i] for i in part[:NAMES_PER_PART]], len(part[NAMES_PER_PART:]))
            for part in self.group.series.parts[:NAMED_PARTS]
        ]

    @property
    def unnamed_parts(self) -> int:
        return len(self.group.series.parts[NAMED_PARTS:])

    @property
    def weight(self) -> int:
        """About how many rows it adds to the overview."""
        players, populations = len(self.group.players), len(self.populations)
        if self.small:
            rows = players + populations * (2 * players + ROWS_PER_HEADING)
        else:
            summary = 0 if self.summary_apart else players + players * populations // CELLS_PER_ROW
            rows = LEADERS + populations + summary
        rows += ROWS_PER_LINE * min(players, MOST_LINES) * (populations > 1)
        rows += ROWS_PER_GAP_PICTURE * self.has_gap_picture
        return ROWS_PER_HEADING + rows + sum(len(part.named) for part in self.parts) // 2


def overview(rating_list: ListReport) -> list[Leaf[GroupView]]:
    """The pages of the overview, each with its groups."""
    batches: list[list[GroupView]] = []
    room = 0
    for group in rating_list.groups:
        view = _view(rating_list, group)
        weight = view.weight
        if weight > room:
            batches.append([])
            room = OVERVIEW_ROWS_PER_PAGE
        batches[-1].append(view)
        room -= weight
    return [
        Leaf(views, number, len(batches), rating_list.tabs["performance"])
        for number, views in enumerate(batches, 1)
    ]


def _view(rating_list: ListReport, group: Group) -> GroupView:
    def address(page: str) -> str:
        return addresses.list_page(rating_list.name, f"performance/group-{group.number}/{page}")

    small = len(group.players) * len(group.populations) <= SMALL_GROUP
    all_linked = sum(len(p.members) for p in group.populations) <= LINKED_ROWS_PER_GROUP
    tables = [
        PopulationTables(
            group,
            population,
            "" if small else address(f"population-{population.min_opponents}"),
            linked=all_linked or population is group.populations[0],
        )
        for population in group.populations
    ]
    per_page = max(min(SUMMARY_CELLS_PER_PAGE // len(tables), SUMMARY_ROWS_PER_PAGE), 1)
    leaves = list(paged(range(len(group.players)), address("summary"), per_page))
    return GroupView(group, small, tables, GroupGrades(group), leaves)

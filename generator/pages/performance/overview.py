"""Lays out a list's groups over the pages of its performance overview."""

from dataclasses import dataclass
from typing import NamedTuple

from generator.analysis.performance import Group
from generator.analysis.performance.population import DECIMALS
from generator.analysis.performance.series import even_spread
from generator.list_report import ListReport
from generator.model import addresses
from generator.model.club import Player
from generator.pages.performance.grades import MOST_LINES, GroupGrades, PlayerGrades
from generator.pages.performance.population_tables import MemberRow, PopulationTables, row_anchor
from generator.render.files import TablePage, paged

MEMBERS_PER_PAGE = 1_000
SUMMARY_ROWS_PER_PAGE = 250
SUMMARY_CELLS_PER_PAGE = 10_000
SMALL_GROUP = 60
"""A group with at most this many players × populations is shown whole, with no further pages."""
LINKED_ROWS_PER_GROUP = 10_000
"""Links are half of a row's bytes, so with more rows only the first population has them."""
LEADERS = 10
COLUMNS_FOR_A_PLAYER = 7
GAMES_FOR_A_PICTURE = 5
NAMED_PARTS = 10
NAMES_PER_PART = 30
# The overview's pages are filled by size, and everything is measured in table rows.
OVERVIEW_ROWS_PER_PAGE = 1_000
ROWS_PER_HEADING = 4
ROWS_PER_LINE = 3
ROWS_PER_GAP_PICTURE = 15
CELLS_PER_ROW = 16


class Component(NamedTuple):
    """One of the connected parts that are left where a series of populations ends."""

    size: int
    named: list[Player]
    unnamed: int


@dataclass(eq=False)
class GroupView:
    """A group with the tables and pages that show it."""

    group: Group
    small: bool
    populations: list[PopulationTables]
    grades: GroupGrades
    summary_pages: list[TablePage[int]]
    """The pages of the summary. Their rows are indexes into the group's players."""

    @property
    def has_summary_pages(self) -> bool:
        """Whether the summary is too long for the overview, and so has pages of its own."""
        return len(self.summary_pages) > 1

    @property
    def has_gap_picture(self) -> bool:
        """Whether the group has enough games for a chart of scores by gap."""
        return self.group.populations[0].game_count >= GAMES_FOR_A_PICTURE

    @property
    def leaders(self) -> list[MemberRow]:
        """The top rows of the first population, among the players who have a page."""
        return [row for row in self.populations[0].members() if row[0].slug][:LEADERS]

    @property
    def parts(self) -> list[Component]:
        """The largest parts left at the end of the series, each with its first few names."""
        players = self.group.players
        return [
            Component(
                len(part), [players[i] for i in part[:NAMES_PER_PART]], len(part[NAMES_PER_PART:])
            )
            for part in self.group.series.parts[:NAMED_PARTS]
        ]

    @property
    def unnamed_parts(self) -> int:
        """How many more parts there are."""
        return len(self.group.series.parts[NAMED_PARTS:])

    @property
    def size_in_rows(self) -> int:
        """About how many table rows the group adds to the overview."""
        players, populations = len(self.group.players), len(self.populations)
        if self.small:
            rows = players + populations * (2 * players + ROWS_PER_HEADING)
        else:
            summary = (
                0 if self.has_summary_pages else players + players * populations // CELLS_PER_ROW
            )
            rows = LEADERS + populations + summary
        rows += ROWS_PER_LINE * min(players, MOST_LINES) * (populations > 1)
        rows += ROWS_PER_GAP_PICTURE * self.has_gap_picture
        return ROWS_PER_HEADING + rows + sum(len(part.named) for part in self.parts) // 2


def overview(rating_list: ListReport) -> list[TablePage[GroupView]]:
    """Returns the pages of a list's overview, whose rows are its groups."""
    batches: list[list[GroupView]] = []
    room = 0
    for group in rating_list.groups:
        view = _view(rating_list, group)
        size = view.size_in_rows
        if size > room:
            batches.append([])
            room = OVERVIEW_ROWS_PER_PAGE
        batches[-1].append(view)
        room -= size
    return [
        TablePage(views, number, len(batches), rating_list.tabs["performance"])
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
    shown = [position for position, player in enumerate(group.players) if not player.visitor]
    summary_pages = list(paged(shown, address("summary"), per_page))
    return GroupView(group, small, tables, GroupGrades(group), summary_pages)


class PlayerSummary(NamedTuple):
    """A player's part of their group's summary, for their own page."""

    table: GroupGrades
    position: int
    address: str
    """The page that has their rows of the summary."""
    own_row: str
    """The address of their row in the first population, which has their number."""

    @property
    def number(self) -> float:
        """The performance number from all their games, rounded as in their row."""
        exact = self.table.group.populations[0].performance.values[self.position]
        return round(float(exact.round(DECIMALS)) * 10) / 10

    @property
    def games(self) -> int:
        return int(self.table.group.populations[0].games[self.position])

    @property
    def row(self) -> PlayerGrades:
        return self.table.of(self.position)

    @property
    def opponents(self) -> int:
        return int(self.table.group.opponents[self.position])

    @property
    def columns(self) -> list[int]:
        """The indexes of the few populations that the player's page has room for."""
        return even_spread(list(range(len(self.table.thresholds))), COLUMNS_FOR_A_PLAYER)


def summaries(rating_list: ListReport) -> dict[Player, PlayerSummary]:
    """Returns the summary of everyone in the list's groups. Grades are looked up lazily."""
    found = {}
    for page in overview(rating_list):
        for view in page.rows:
            own_rows = _own_rows(view, page.address)
            for summary_page in view.summary_pages:
                address = summary_page.address if view.has_summary_pages else page.address
                for position in summary_page.rows:
                    player = view.group.players[position]
                    found[player] = PlayerSummary(view.grades, position, address, own_rows[player])
    return found


def _own_rows(view: GroupView, overview_address: str) -> dict[Player, str]:
    """Returns the address of each player's row in the group's first population."""
    everyone = view.populations[0]
    return {
        player: f"{overview_address if view.small else page.address}#{row_anchor(player)}"
        for page in paged(everyone.members(), everyone.address, MEMBERS_PER_PAGE)
        for player, *_ in page.rows
    }

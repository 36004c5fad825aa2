"""A list's groups, their populations and summaries, and every number as CSV."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from generator.analysis.performance import Group
from generator.analysis.performance.links import Floats
from generator.analysis.performance.population import DECIMALS
from generator.model.club import Player
from generator.pages import addresses
from generator.pages.files import Export, Leaf, Page, SiteFile, paged
from generator.pages.performance_summary import GroupSummary, PlayerSummary
from generator.pages.performance_tables import MemberRow, PopulationTables
from generator.pages.report import ListReport, Report

COLUMNS = (
    *("group", "min_opponents", "player", "games", "performance", "grade"),
    *("anchored_performance", "anchored_grade"),
)
ROWS_PER_PAGE = 500
SUMMARY_CELLS_PER_PAGE = 8_000
SMALL_GROUP = 60
"""Up to so many players times populations, a group is shown whole and gets no further pages."""
LEADERS = 10
NAMED_PARTS = 10
NAMES_PER_PART = 30
# To fill the overview's pages by weight, other things are reckoned in rows of a table.
ROWS_PER_HEADING = 4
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
    summary: GroupSummary
    summary_leaves: list[Leaf[PlayerSummary]]

    @property
    def summary_apart(self) -> bool:
        """The summary is too long for the overview."""
        return len(self.summary_leaves) > 1

    @property
    def leaders(self) -> list[MemberRow]:
        return self.populations[0].members()[:LEADERS]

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
        return ROWS_PER_HEADING + rows + sum(len(part.named) for part in self.parts) // 2


def files(report: Report) -> Iterator[SiteFile]:
    for rating_list in report.lists:
        if rating_list.groups:
            yield from _list_files(rating_list)


def _list_files(rating_list: ListReport) -> Iterator[SiteFile]:
    export = Export(
        addresses.list_export(rating_list.name, "performance"),
        COLUMNS,
        (row for group in rating_list.groups for row in _export_rows(group)),
    )
    common = {
        "list": rating_list,
        "export": export.address,
        "iterations": rating_list.club_settings.performance.iterations,
    }
    batches = _batches([_view(rating_list, group) for group in rating_list.groups])
    for number, views in enumerate(batches, 1):
        leaf = Leaf(views, number, len(batches), rating_list.tabs["performance"])
        yield Page(leaf.address, "performance.html", {**common, "leaf": leaf})
        for view in views:
            overview = f"{leaf.address}#group-{view.group.number}"
            yield from _group_pages(view, {**common, "view": view, "overview": overview})
    yield export


def _view(rating_list: ListReport, group: Group) -> GroupView:
    def address(page: str) -> str:
        return addresses.list_page(rating_list.name, f"performance/group-{group.number}/{page}")

    small = len(group.players) * len(group.populations) <= SMALL_GROUP
    tables = [
        PopulationTables(group, p, "" if small else address(f"population-{p.min_opponents}"))
        for p in group.populations
    ]
    summary = GroupSummary(group, rating_list.tabs["performance"])
    per_page = max(min(SUMMARY_CELLS_PER_PAGE // len(tables), ROWS_PER_PAGE // 2), 1)
    leaves = list(paged(summary.players(), address("summary"), per_page))
    return GroupView(group, small, tables, summary, leaves)


def _batches(views: list[GroupView]) -> list[list[GroupView]]:
    """The groups on each page of the overview."""
    batches: list[list[GroupView]] = []
    room = 0
    for view in views:
        weight = view.weight
        if weight > room:
            batches.append([])
            room = 2 * ROWS_PER_PAGE
        batches[-1].append(view)
        room -= weight
    return batches


def _group_pages(view: GroupView, common: dict[str, object]) -> Iterator[Page]:
    if view.summary_apart:
        for summary_leaf in view.summary_leaves:
            data = {**common, "leaf": summary_leaf}
            yield Page(summary_leaf.address, "performance_summary.html", data)
    if view.small:
        return
    neighbours = [None, *view.populations, None]
    for index, tables in enumerate(view.populations):
        around = {"tables": tables, "wider": neighbours[index], "narrower": neighbours[index + 2]}
        for leaf in paged(tables.members(), tables.address, ROWS_PER_PAGE):
            yield Page(leaf.address, "population.html", {**common, **around, "leaf": leaf})


def _export_rows(group: Group) -> Iterator[tuple[object, ...]]:
    names = [player.name for player in group.players]
    removed = None, None, None
    for p in group.populations:
        own = zip(p.games.tolist(), _rounded(p.performance.values), p.grades.tolist(), strict=True)
        members = dict(zip(p.members.tolist(), own, strict=True))
        anchored = zip(names, _rounded(p.anchored.values), p.anchored_grades.tolist(), strict=True)
        for position, (name, value, grade) in enumerate(anchored):
            yield group.number, p.min_opponents, name, *members.get(position, removed), value, grade


def _rounded(values: Floats) -> list[float]:
    # Adding 0 turns -0.0 into 0.0.
    return list((values.round(DECIMALS) + 0.0).tolist())

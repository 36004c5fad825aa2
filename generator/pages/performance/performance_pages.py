"""The pages of a list's groups, populations and summaries, and every number as CSV."""

from collections.abc import Iterator, Sequence

import numpy as np

from generator.analysis.contest_table import Floats, Ints
from generator.analysis.performance import Group, Population
from generator.analysis.performance.population import DECIMALS
from generator.list_report import ListReport
from generator.model import addresses
from generator.pages.performance.overview import MEMBERS_PER_PAGE, GroupView, overview
from generator.render.files import Columns, Export, Page, SiteFile, paged
from generator.report import Report

COLUMNS = (
    *("group", "min_opponents", "player", "games", "performance", "grade"),
    *("anchored_performance", "anchored_grade"),
)


def files(report: Report) -> Iterator[SiteFile]:
    """Yields the performance pages and the CSV of each list that has groups."""
    for rating_list in report.lists:
        if rating_list.groups:
            yield from _list_files(rating_list)


def export(rating_list: ListReport) -> Export:
    """Returns the CSV of every player's numbers in every population of a list."""
    return Export(
        addresses.list_export(rating_list.name, "performance"),
        COLUMNS,
        Columns(_export_columns(g, p) for g in rating_list.groups for p in g.populations),
    )


def _list_files(rating_list: ListReport) -> Iterator[SiteFile]:
    csv = export(rating_list)
    common = {
        "list": rating_list,
        "export": csv.address,
        "iterations": rating_list.club_settings.performance.iterations,
    }
    for table_page in overview(rating_list):
        yield Page(table_page.address, "performance.html", {**common, "table_page": table_page})
        for view in table_page.rows:
            overview_link = f"{table_page.address}#group-{view.group.number}"
            yield from _group_pages(view, {**common, "view": view, "overview": overview_link})
    yield csv


def _group_pages(view: GroupView, common: dict[str, object]) -> Iterator[Page]:
    if view.has_summary_pages:
        for summary_page in view.summary_pages:
            data = {**common, "table_page": summary_page}
            yield Page(summary_page.address, "performance_summary.html", data)
    if view.small:
        return
    neighbours = [None, *view.populations, None]
    for index, tables in enumerate(view.populations):
        around = {"tables": tables, "wider": neighbours[index], "narrower": neighbours[index + 2]}
        for table_page in paged(tables.members(), tables.address, MEMBERS_PER_PAGE):
            yield Page(
                table_page.address,
                "population.html",
                {**common, **around, "table_page": table_page},
            )


def _export_columns(group: Group, population: Population) -> tuple[Sequence[object], ...]:
    def members_only(values: Ints | Floats) -> list[object]:
        column = np.full(len(group.players), None)
        column[population.members] = values
        return list(column.tolist())

    return (
        [group.number] * len(group.players),
        [population.min_opponents] * len(group.players),
        [player.name for player in group.players],
        members_only(population.games),
        members_only(_rounded(population.performance.values)),
        members_only(population.grades),
        _rounded(population.anchored.values).tolist(),
        population.anchored_grades.tolist(),
    )


def _rounded(values: Floats) -> Floats:
    # Adding 0 turns -0.0 into 0.0.
    return values.round(DECIMALS) + 0.0

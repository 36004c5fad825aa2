"""A page and an export for each season of each series."""

from collections.abc import Iterator
from typing import NamedTuple

from generator.analysis.honours.series_table import SeriesRow
from generator.model import addresses
from generator.model.honours import Honour, SeriesSeason
from generator.model.sides import side_name
from generator.pages.event.leads import MOST_NAMED
from generator.render.files import Export, Page, SiteFile, paged
from generator.report import Report

ROWS_PER_PAGE = 200
MOST_COLUMNS = 60
"""With more events than this, a row lists its points and has no column for each."""
COLUMNS = ("rank", "player", "points", "events")


class SeriesLead(NamedTuple):
    """Who leads a season of a series, or has won it."""

    series: SeriesSeason
    first: list[Honour]


def series_leads(report: Report, *, only_running: bool = False) -> list[SeriesLead]:
    """Returns the lead of each season of each series. A winner is the one on the roll."""
    found = []
    for title in report.club.titles:
        if (series := title.series) and (series.running or not only_running):
            if series.running:
                rows = report.series_table(series).rows
                places = [Honour(row.place, row.players, row.team) for row in rows]
            else:
                places = report.honours(title)
            first = [honour for honour in places if honour.place == 1]
            found.append(SeriesLead(series, first if len(first) <= MOST_NAMED else []))
    return found


def files(report: Report) -> Iterator[SiteFile]:
    """Yields the pages and exports of all series."""
    for series, first in series_leads(report):
        table = report.series_table(series)
        data = {
            "series": series,
            "table": table,
            "first": first,
            "editions": [one for one in reversed(report.club.series) if one.slug == series.slug],
            "waiting": [event for event in series.events if not event.finished],
            "has_columns": len(table.events) <= MOST_COLUMNS,
        }
        for page in paged(table.rows, addresses.series(series), ROWS_PER_PAGE):
            yield Page(page.address, "series.html", {**data, "table_page": page})
        yield Export(addresses.series_export(series), COLUMNS, map(_exported, table.rows))


def _exported(row: SeriesRow) -> tuple[object, ...]:
    name = row.team or side_name(row.players)
    return row.place, name, round(row.points, 4), len(row.by_event)

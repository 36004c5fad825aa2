"""The list of events: what is running, and then each season."""

from collections.abc import Iterator, Sequence
from operator import attrgetter
from typing import NamedTuple

from generator.model import addresses
from generator.model.club import Event
from generator.model.results import GAME_OUTCOMES
from generator.pages.event.leads import Lead, leads
from generator.pages.honours.folding import Fold, by_season, folded
from generator.pages.honours.series_pages import SeriesLead, series_leads
from generator.render.files import Page, SiteFile, paged
from generator.report import Report

ROWS_PER_PAGE = 300
"""Folded events count too, so that a club keeps its addresses of later pages."""


class ListedEvent(NamedTuple):
    """An event with its counts, and who has won or leads each of its deciding sections."""

    event: Event
    players: int
    games: int
    to_play: int
    leads: list[Lead]


class ListedSeason(NamedTuple):
    """A season's part of one page of the list, or that of all that is running."""

    name: str | None
    """None for what is running."""
    series: list[SeriesLead]
    folds: list[Fold[ListedEvent]]


def listed(report: Report, event: Event) -> ListedEvent:
    """Returns an event as lists sum it up."""
    sections = event.sections
    games = sum(one.outcome in GAME_OUTCOMES for section in sections for one in section.contests)
    to_play = sum(len(section.to_play) for section in sections) if event.running else 0
    return ListedEvent(event, len(event.players), games, to_play, leads(report, event))


def files(report: Report) -> Iterator[SiteFile]:
    """Yields the pages of the list."""
    latest_first = report.club.events[::-1]
    # What hasn't begun comes after what is under way.
    rows = sorted((listed(report, e) for e in latest_first), key=lambda row: not row.players)
    series: dict[str | None, list[SeriesLead]] = {}
    for lead in series_leads(report):
        series.setdefault(None if lead.series.running else lead.series.season, []).append(lead)
    groups = _grouped(report, rows).values()
    ordered = [row for folds in groups for fold in folds for row in fold.items]
    data = {
        "total": len(rows),
        "latest": rows[0].event if rows else None,
    }
    for page in paged(ordered, addresses.EVENTS, ROWS_PER_PAGE):
        # A season's series stand on the first page that has the season.
        seasons = [
            ListedSeason(name, series.pop(name, []), folds)
            for name, folds in _grouped(report, page.rows).items()
            if folds or name in series
        ]
        yield Page(page.address, "events.html", {**data, "table_page": page, "seasons": seasons})


def _grouped(
    report: Report, rows: Sequence[ListedEvent]
) -> dict[str | None, list[Fold[ListedEvent]]]:
    over = (row for row in rows if not row.event.running)
    groups: dict[str | None, list[ListedEvent]] = {None: [r for r in rows if r.event.running]}
    groups.update(by_season(over, report.club.seasons, attrgetter("event.season")).items())
    return {name: folded(own, attrgetter("event")) for name, own in groups.items()}

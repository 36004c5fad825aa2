"""All events, and each one's standings, crosstables and summary."""

from collections.abc import Iterator
from typing import NamedTuple

from generator.analysis.crosstable import crosstable
from generator.analysis.standings import standings
from generator.config.settings import EventSettings
from generator.model.club import Event
from generator.model.results import Outcome
from generator.pages import addresses
from generator.pages.event_exports import SUMMARY_DOWNLOAD, standings_export, summary_export
from generator.pages.event_sections import section_view
from generator.pages.event_sheets import sheets
from generator.pages.files import Page, SiteFile, paged
from generator.pages.report import Report

ROWS_PER_PAGE = 300


class EventRow(NamedTuple):
    event: Event
    players: int
    games: int


def event_row(event: Event) -> EventRow:
    contests = [contest for section in event.sections for contest in section.contests]
    players = {player for contest in contests for side in contest.sides for player in side}
    return EventRow(event, len(players), [c.outcome for c in contests].count(Outcome.PLAYED))


def files(report: Report) -> Iterator[SiteFile]:
    rows = [event_row(event) for event in reversed(report.club.events)]
    for leaf in paged(rows, addresses.EVENTS, ROWS_PER_PAGE):
        yield Page(leaf.address, "events.html", {"leaf": leaf, "total": len(rows)})
    for row in rows:
        yield from _event_files(row, report.settings.events)


def _event_files(row: EventRow, settings: EventSettings) -> Iterator[SiteFile]:
    event = row.event
    sections = [
        standings(
            crosstable(event, section),
            settings.tiebreaks,
            rules=settings.rules,
            unrated=settings.unrated_rating,
        )
        for section in event.sections
    ]
    summary, final = summary_export(event, sections), standings_export(event, sections)
    views = [section_view(section, number, settings) for number, section in enumerate(sections, 1)]
    for leaf in sheets(event, views):
        data = {
            **row._asdict(),
            "leaf": leaf,
            "sheet": leaf.rows[0],
            "settings": settings,
            "standings_export": final.address,
            "summary_export": summary.address,
            "summary_download": SUMMARY_DOWNLOAD,
        }
        yield Page(leaf.address, "event.html", data)
    yield summary
    yield final

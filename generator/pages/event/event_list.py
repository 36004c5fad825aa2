"""The list of events."""

from collections.abc import Iterator
from typing import NamedTuple

from generator.model import addresses
from generator.model.club import Event, Partners
from generator.model.results import Outcome
from generator.render.files import Page, SiteFile, paged
from generator.report import Report

ROWS_PER_PAGE = 300
MOST_WINNERS = 3


class ListedEvent(NamedTuple):
    """An event with its counts and winners."""

    event: Event
    players: int
    games: int
    sections: int
    winners: list[Partners]


def files(report: Report) -> Iterator[SiteFile]:
    """Yields the pages of the list."""
    rows = [_listed(report, event) for event in report.club.events[::-1]]
    for table_page in paged(rows, addresses.EVENTS, ROWS_PER_PAGE):
        data = {
            "table_page": table_page,
            "total": len(rows),
            "latest": rows[0].event if rows else None,
            "has_winners": any(row.winners for row in rows),
        }
        yield Page(table_page.address, "events.html", data)


def _listed(report: Report, event: Event) -> ListedEvent:
    sections = event.sections
    games = sum(one.outcome is Outcome.PLAYED for section in sections for one in section.contests)
    winners = report.winners(event, sections[0]) if len(sections) == 1 else []
    named = winners if len(winners) <= MOST_WINNERS else []
    return ListedEvent(event, len(event.players), games, len(sections), named)

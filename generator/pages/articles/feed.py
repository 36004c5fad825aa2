"""An Atom feed (RFC 4287) of the latest news and events."""

import uuid
from collections.abc import Sequence
from typing import NamedTuple

from generator.model import addresses
from generator.model.club import Event
from generator.model.dates import Date, first_day
from generator.pages.articles.article import Article
from generator.pages.event.event_list import ListedEvent
from generator.pages.home.home_page import latest_event
from generator.render.files import Page
from generator.report import Report

MOST_ENTRIES = 20
"""The limit for news and for events separately, so that weekly events don't crowd out the news."""


class FeedEntry(NamedTuple):
    """One entry of the feed: a news item or an event."""

    updated: str
    id: str
    address: str
    title: str
    news: Article | None = None
    event: ListedEvent | None = None


def feed(report: Report, news: Sequence[Article]) -> Page:
    """Returns the feed, newest entry first. `news` must be in that order too."""

    def entry(date: Date, address: str, title: str) -> FeedEntry:
        # At noon, a date is the same date in nearly every time zone.
        return FeedEntry(f"{first_day(date)}T12:00:00Z", _id(report, address), address, title)

    entries = [
        entry(one.date, one.address, one.title)._replace(news=one) for one in news[:MOST_ENTRIES]
    ]
    for event in dated_events(report)[::-1][:MOST_ENTRIES]:
        plain = entry(event.last_date, addresses.event(event), event.name)
        entries.append(plain._replace(event=latest_event(report, event)))
    entries.sort(key=lambda one: one.updated, reverse=True)
    return Page(addresses.FEED, "feed.xml", {"id": _id(report, ""), "entries": entries})


def dated_events(report: Report) -> list[Event]:
    """Returns the events that have a date, which an entry needs, oldest first."""
    dated = (event for event in report.club.events if event.last_date)
    return sorted(dated, key=lambda event: event.last_date)


def _id(report: Report, address: str) -> str:
    """Returns a URN for the address that stays the same from build to build."""
    site = report.settings.base_url or report.settings.title
    return uuid.uuid5(uuid.NAMESPACE_URL, site + address).urn

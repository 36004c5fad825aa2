"""Fetches events that US Chess has rated, each as one JSON file with all its sections."""

import datetime
import json
from collections.abc import Iterator
from typing import TypeVar

from pydantic import Field

from generator.fetching.answers import FetchError
from generator.fetching.client import Client
from generator.fetching.job import Download, FetchJob
from generator.fetching.kinds.json_shapes import MAY_HAVE_CHANGED, Shape
from generator.fetching.service import Service
from generator.model.dates import first_day

US_CHESS = Service("USCHESS", "https://ratings-api.uschess.org", "X-Api-Key")
PAGE = 100
MOST_ITEMS = 100_000
"""No real list is this long, so one that is must be going round in circles."""

Item = TypeVar("Item", bound=Shape)


class _Page(Shape):
    items: list[object]
    has_next_page: bool


class _ListedEvent(Shape):
    id: str = Field(pattern="^[0-9]{1,20}$")


class _ListedSection(Shape):
    number: int


class _RatedEvent(Shape):
    name: str
    end_date: datetime.date
    sections: list[_ListedSection]
    section_count: int = 0


class _RatedSection(Shape):
    name: str | None = None
    end_date: datetime.date | None = None
    format: str | None = None


class _RatingBefore(Shape):
    rating_system: str | None = None
    pre_rating: int | None = None


class _RoundOutcome(Shape):
    round_number: int
    outcome: str
    color: str | None = None
    opponent_ordinal: int | None = None
    opponent_pairing_number: int | None = None
    opponent_member_id: str | None = None


class _Standing(Shape):
    """What a crosstable needs of a player, and no more."""

    ordinal: int
    pairing_number: int | None = None
    member_id: str | None = None
    first_name: str | None = None
    last_name: str | None = None
    state_rep: str | None = None
    score: float | None = None
    ratings: list[_RatingBefore] | None = None
    round_outcomes: list[_RoundOutcome]


def fetch_event(job: FetchJob) -> Iterator[Download]:
    """Yields an event's file, once."""
    if job.stored.names():
        return
    if download := _event_file(job, job.entry.address.key):
        yield download
    else:
        job.warn("this event has no games, or none since `from`", "Take its entry out.")


def fetch_affiliate(job: FetchJob) -> Iterator[Download]:
    """Yields the file of each of an affiliate's events that has none yet."""
    # An event may be sent in months late, so the whole list is looked through each time.
    params = {"SortBy": "Id", "Dir": "Asc"}
    if job.entry.since:
        params["FromDate"] = first_day(job.entry.since).isoformat()
    path = f"/affiliates/{job.entry.address.key.upper()}/events"
    listed = dict.fromkeys(one.id for one in items_of(_ListedEvent, job.client, path, **params))
    if not listed:
        job.warn("US Chess lists no events for this affiliate", "Check its id, and any `from`.")
    stored = set(job.stored.names())
    for key in (key for key in listed if f"{key}.json" not in stored):
        try:
            download = _event_file(job, key)
        except FetchError as error:
            if error.is_refusal:
                raise
            job.fail(FetchError(f"event {key}: {error.message}", error.hint))
            continue
        if download:
            yield download


def items_of(shape: type[Item], client: Client, path: str, **params: str) -> Iterator[Item]:
    """Yields a list's items, and asks for each page only when it is needed."""
    offset = 0
    while True:
        page = _one(_Page, client, path, **params, Offset=offset, Size=PAGE)
        yield from (shape.sent_by("US Chess", item) for item in page.items)
        offset += len(page.items)
        if not page.has_next_page:
            return
        if not page.items or offset > MOST_ITEMS:
            raise FetchError("US Chess sends a list that has no end", MAY_HAVE_CHANGED)


def _one(shape: type[Item], client: Client, path: str, **params: str | int) -> Item:
    answer = client.get(
        f"/api/v1{path}", service=US_CHESS, params=params, accept="application/json"
    )
    return shape.sent_by("US Chess", answer.json())


def _event_file(job: FetchJob, key: str) -> Download | None:
    """Returns an event's file, or None if it has no games or ended before the first date."""
    event = _one(_RatedEvent, job.client, f"/rated-events/{key}")
    if event.end_date.isoformat() < job.entry.since:
        return None
    if len(event.sections) < event.section_count:
        raise FetchError(f"US Chess sent {len(event.sections)} of {event.section_count} sections")
    sections = []
    for number in sorted(section.number for section in event.sections):
        path = f"/rated-events/{key}/sections/{number}"
        section = _one(_RatedSection, job.client, path)
        section.end_date = section.end_date or event.end_date
        players = list(items_of(_Standing, job.client, f"{path}/standings"))
        # An adjustment for games abroad has results with no opponents.
        if section.format != "FideAdjustment" and any(one.round_outcomes for one in players):
            sections.append(_section_text(section, players))
    if not sections:
        return None
    text = f'{{"name": {json.dumps(event.name)}, "sections": [\n' + ",\n".join(sections) + "\n]}\n"
    return Download(f"{key}.json", text.encode())


def _section_text(section: _RatedSection, players: list[_Standing]) -> str:
    """Returns a section's JSON with a line for each player, so that a message can point to one."""
    heading, *rows = (
        json.dumps(one.model_dump(mode="json", by_alias=True, exclude_none=True))
        for one in (section, *players)
    )
    return heading.removesuffix("}") + ', "items": [\n' + ",\n".join(rows) + "\n]}"

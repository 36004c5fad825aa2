"""Makes an event of each file that has only a header, named as it will be once it has results."""

from collections.abc import Sequence
from pathlib import PurePosixPath
from typing import NamedTuple

from generator.club.batches import Batch
from generator.club.events.breaks import is_long_break
from generator.club.events.naming import fill_events, folders_of
from generator.club.evidence import was_added
from generator.club.folder_names import is_a_name, read_folders
from generator.model.club import Contest, Event
from generator.model.dates import Date
from generator.model.problems import Origin, Problems
from generator.model.results import Entrant, Reading, Result, Understanding
from generator.model.sides import Side
from generator.readers.tables.bare_header import bare_header_of


class Announcement(NamedTuple):
    """What is known of an event that has not begun."""

    origin: Origin
    year: Date
    """The likeliest, which tells it from earlier events of its name."""


def announced_events(
    batches: Sequence[Batch], contests: Sequence[Contest], problems: Problems
) -> dict[Event, Announcement]:
    """Returns the events of which there is only a header. `contests` are in rating order."""
    headers = [(batch, header) for batch in batches if (header := bare_header_of(batch.reading))]
    by_name: dict[str, list[Contest]] = {}
    for contest in contests if headers else ():
        if contest.event:
            by_name.setdefault(contest.event.name.casefold(), []).append(contest)
    latest = next((contest.date for contest in reversed(contests) if contest.played), "")
    found: dict[tuple[str, str], tuple[Event, Announcement]] = {}
    for batch, header in headers:
        name, season = _name(batch, header, problems), folders_of(batch, batch.reading.path).season
        if name and not any(_is_of(c, season, latest) for c in by_name.get(name.casefold(), ())):
            year = (batch.file.entry.date or season or latest)[: len("2024")]
            announced = Event(name, season=season), Announcement(header.origin, year)
            found.setdefault((name.casefold(), season), announced)
    return dict(found.values())


def _name(batch: Batch, header: Understanding, problems: Problems) -> str:
    """Returns the name that a first row would get, or else the file's own, if that is a name."""
    is_of_nights = "game" in header.roles or len(header.roles.get("player", ())) > 2
    row = Result(
        (Side((Entrant("A"),)), Side((Entrant("B"),))),
        header.origin,
        round="1" if "round" in header.roles else "",
    )
    fill_events([Batch(batch.file, Reading(batch.reading.path, results=[row]))])
    if row.event or is_of_nights or not is_a_name(PurePosixPath(batch.file.name).stem):
        return row.event
    problems.suggest(
        header.origin,
        f"{batch.title} has not begun. Its games will be an event only if they name it",
        f'Give the file a `round` column, or write event = "{batch.title}" in its '
        f"{batch.file.heading} entry in club.toml.",
    )
    return batch.title


def _is_of(namesake: Contest, season: str, latest: Date) -> bool:
    """Returns whether a game of an event with the header's name is of the header's own edition."""
    path = PurePosixPath(namesake.file)
    if not season:
        return was_added(namesake) or not is_long_break(namesake.date, latest)
    own = read_folders(path.parts[:-1], path.stem).season
    is_named_for_it = namesake.event is not None and season in namesake.event.name
    return own == season if own else is_named_for_it or namesake.date[:4] >= season[:4]

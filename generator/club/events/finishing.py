"""Gives each event its contests, its sections, and a name and an address of its own."""

from collections.abc import Mapping, Sequence
from itertools import chain, count

from generator.club.addresses.event_slugs import give_event_slugs
from generator.club.events.not_begun import Announcement
from generator.model.club import Contest, Event, Section


def finish_events(
    events: Sequence[Event],
    contests: Sequence[Contest],
    former_names: Mapping[str, str],
    announced: Mapping[Event, Announcement],
) -> list[Event]:
    """Fills the sections, and gives the events unique names and slugs.

    Returns those that have contests, and then those that are only `announced`.
    """
    sections = {(event, section.name): section for event in events for section in event.sections}
    kept: dict[Event, None] = {}
    for contest in contests:
        if event := contest.event:
            kept[event] = None
            if (event, contest.section) not in sections:
                contest.section = _section_with_players(event, contest)
            if (event, contest.section) not in sections:
                sections[event, contest.section] = Section(contest.section)
                event.sections.append(sections[event, contest.section])
            sections[event, contest.section].contests.append(contest)
            event.first_date, event.last_date = event.first_date or contest.date, contest.date
    kept |= dict.fromkeys(announced)
    years = {event: own.year for event, own in announced.items()}
    shared_names = {event: event.name for event in kept}
    names: set[str] = set()
    for event in kept:
        event.sections = [section for section in event.sections if section.contests]
        dates = years.get(event, event.first_date[:4]), event.first_date
        marks = chain(filter(None, dates), count(len(names) + 1))
        choices = chain([event.name], (f"{event.name} ({mark})" for mark in marks))
        event.filed_as = event.name
        event.name = next(name for name in choices if name.casefold() not in names)
        names.add(event.name.casefold())
    give_event_slugs(shared_names, former_names, years)
    return list(kept)


def _section_with_players(event: Event, contest: Contest) -> str:
    """Returns the section whose start list has the players of a game from a second file."""
    for section in event.sections:
        if {e.players for e in section.entries}.issuperset(contest.lineup):
            return section.name
    return contest.section

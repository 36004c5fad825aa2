"""Gives each event its contests, its sections, and a name and an address of its own."""

from collections.abc import Mapping, Sequence

from generator.club.addresses.event_slugs import give_event_slugs
from generator.model.club import Contest, Event, Section


def finish_events(
    events: Sequence[Event], contests: Sequence[Contest], former_names: Mapping[str, str]
) -> list[Event]:
    """Fills the sections. Returns the events that have contests, with unique names and slugs."""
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
    shared_names = {event: event.name for event in kept}
    names: set[str] = set()
    for event in kept:
        event.sections = [section for section in event.sections if section.contests]
        suffixes = (f" ({date})" for date in (event.first_date[:4], event.first_date) if date)
        choices = (event.name + suffix for suffix in ("", *suffixes, f" ({len(names) + 1})"))
        event.name = next(name for name in choices if name.casefold() not in names)
        names.add(event.name.casefold())
    give_event_slugs(shared_names, former_names)
    return list(kept)


def _section_with_players(event: Event, contest: Contest) -> str:
    """Returns the section whose start list has the players of a game from a second file."""
    for section in event.sections:
        if {e.players for e in section.entries}.issuperset(contest.lineup):
            return section.name
    return contest.section

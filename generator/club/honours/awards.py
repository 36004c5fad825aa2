"""Gives the club its runs of events, its series and its titles."""

from collections.abc import Mapping, Sequence

from generator.club.folder_names import stage_named
from generator.club.honours.holders import find_holders
from generator.club.honours.runs import mark_runs
from generator.club.honours.season_names import give_named_seasons, seasons_in_order
from generator.club.honours.series_seasons import find_series
from generator.club.honours.titles import open_titles, state_honours
from generator.club.identity.people import Person
from generator.config.content import Content
from generator.model.club import Club, Event
from generator.model.problems import Problems
from generator.text.patterns import matcher


def add_awards(
    club: Club,
    own_names: Mapping[Event, str],
    everyone: Sequence[Person],
    withheld: Sequence[Person],
    content: Content,
    problems: Problems,
) -> None:
    """Sets `series`, `titles` and `seasons`. `own_names` are those from before any `title`."""
    titled = [(matcher(one.event), one.title) for one in content.settings.competitions if one.title]
    names = {
        event: [event.name, own, *[title for matches, title in titled if matches(own)][:1]]
        for event, own in own_names.items()
    }
    give_named_seasons(club.events)
    mark_runs(club.events)
    for section in (section for event in club.events for section in event.sections):
        section.is_plate = stage_named(section.name) == "plate"
    club.series = find_series(club, names, content, problems)
    club.titles = open_titles(club)
    if content.honours:
        rows = find_holders(club, everyone, withheld, content, problems)
        state_honours(club, rows, names, problems)
    club.seasons = seasons_in_order(club.events, (title.season for title in club.titles))

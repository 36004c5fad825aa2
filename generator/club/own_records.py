"""Adds to the club what its own files say beside the results."""

from collections.abc import Sequence

from generator.club.adjusting import add_adjustments
from generator.club.batches import Batch
from generator.club.events.competitions import settle_competitions
from generator.club.honours.awards import add_awards
from generator.club.identity.people import Person
from generator.club.membership import find_parts
from generator.club.official_ratings import add_ids, add_official_ratings
from generator.club.register import Register
from generator.club.scales import check_scales
from generator.config.content import Content
from generator.model.club import Club
from generator.model.problems import Problems


def add_own_records(
    club: Club,
    everyone: Sequence[Person],
    withheld: Sequence[Person],
    batches: Sequence[Batch],
    content: Content,
    problems: Problems,
) -> None:
    """Adds parts of lists, competitions, adjustments, series, honours and official ratings.

    `everyone` includes the members who haven't played.
    """
    playing = set(club.players)
    club.parts = find_parts([p for p in everyone if p.player in playing], content, problems)
    register = Register(
        everyone if content.adjustments or content.official or content.settings.competitions else ()
    )
    own_names = {event: event.name for event in club.events}
    settle_competitions(club.events, club.updated, register, content, problems)
    add_adjustments(club, content, register, problems)
    add_awards(club, own_names, everyone, withheld, content, problems)
    add_official_ratings(club, batches, content.official, register, problems)
    if content.settings.privacy.names != "initial":
        unnamed = set(withheld)
        add_ids([person for person in everyone if person not in unnamed])
    check_scales(club, everyone, content, problems)

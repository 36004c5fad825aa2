"""Adds to the club what its own files say beside the results."""

from collections.abc import Sequence

from generator.club.batches import Batch
from generator.club.identity.people import Person
from generator.club.membership import find_parts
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
    """Adds the parts of lists. `everyone` includes the members who haven't played."""
    playing = set(club.players)
    club.parts = find_parts([p for p in everyone if p.player in playing], content, problems)

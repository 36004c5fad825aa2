"""Gives each player who has a page its address."""

from collections.abc import Collection, Sequence

from generator.club.identity.people import Person
from generator.model.club import Player
from generator.text.slugs import Slugs


def give_addresses(people: Sequence[Person], listed: Collection[Player]) -> None:
    """Sets the slugs of the `listed` players. `people` come in the order of their first games."""
    slugs = Slugs()
    for person in people:
        if person.member and person.member.slug:
            slugs.reserve(person.member.slug)
    for person in people:
        player, member = person.player, person.member
        if player in listed and not (player.guest or player.visitor or (member and member.hidden)):
            player.slug = (member and member.slug) or slugs.claim(person.called)

"""Each person's shown name and address."""

from collections import Counter
from collections.abc import Collection, Sequence

from generator.club.identity import Person
from generator.club.spellings import filing_form, fullest, spoken_form
from generator.model.club import Player
from generator.model.slugs import Slugs


def name_players(people: Sequence[Person], active: Collection[Player]) -> None:
    """`people` come in the order of their first games; only the `active` are in a list."""
    slugs = Slugs()
    for person in people:
        if person.member and person.member.slug:
            slugs.reserve(person.member.slug)
    uses: Counter[str] = Counter()
    for person in people:
        player, member = person.player, person.member
        name = member.name if member else spoken_form(fullest(person.spellings))
        if member and member.hidden:
            uses["Anonymous"] += 1
            player.name = f"Anonymous {uses['Anonymous']}"
            continue
        if member and member.display:
            name = member.display
        else:
            player.filed_as = filing_form(person.spellings, name)
        uses[name.casefold()] += 1
        count = uses[name.casefold()]
        player.name = name if count == 1 else f"{name} ({count})"
        if player in active and not player.guest:
            player.slug = (member and member.slug) or slugs.claim(name)

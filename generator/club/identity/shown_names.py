"""Gives each player the name that the site shows."""

import re
from collections import Counter
from collections.abc import Sequence

from generator.club.identity.people import Person
from generator.club.privacy.initials import with_initial
from generator.text.names import sort_key
from generator.text.spellings import filing_form, fullest, name_key, spoken_form

ANONYMOUS = "Anonymous"
# An e-mail address, a telephone number or an id.
_NOT_A_NAME = re.compile(r"\S@|(?:\d\W*){6}")


def name_players(people: Sequence[Person], *, initials: bool) -> list[Person]:
    """Sets each player's name. Returns the people whose own names are withheld.

    `people` come in the order of their first games.
    """
    uses: Counter[str] = Counter()
    withheld, hidden = [], 0
    for person in people:
        player, member = person.player, person.member
        own = name = member.name if member else spoken_form(fullest(person.spellings))
        is_hidden = bool(member and member.hidden)
        if is_hidden:
            hidden += 1
            name = f"{ANONYMOUS} {hidden}"
        elif member and member.display:
            name = member.display
        elif initials:
            name = with_initial(_clearest_spelling(person, own))
        if name_key(name) == name_key(own):
            player.filed_as = filing_form(person.spellings, name)
            if member and not member.is_withheld and not initials:
                player.aliases = tuple(a for a in member.aliases if not _NOT_A_NAME.search(a))
        else:
            withheld.append(person)
        person.called = name
        player.name = _unused(name, uses)
        player.by_surname = sort_key(player.name, player.filed_as)
    return withheld


def _unused(name: str, uses: Counter[str]) -> str:
    """Returns the name, with a number if need be, and counts it among the `uses`."""
    uses[name.casefold()] += 1
    count = uses[name.casefold()]
    return name if count == 1 else _unused(f"{name} ({count})", uses)


def _clearest_spelling(person: Person, own: str) -> str:
    """Returns the spelling of `own` that best shows its surname: by a comma, or by capitals."""
    filed = filing_form(person.spellings, own)
    same = (name for name in person.spellings if name_key(name) == name_key(own))
    marked = (name for name in same if name.split()[0].isupper() and not name.isupper())
    return filed if "," in filed else next(marked, filed)

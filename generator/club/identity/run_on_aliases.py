"""Finds aliases that were parted by commas, and so were read as one."""

import re
from collections.abc import Iterator, Sequence

from generator.club.identity.people import Person
from generator.club.identity.roster_lines import how_to_join, how_to_part
from generator.config.own_tables.roster import Member
from generator.model.problems import Problems
from generator.text.spellings import name_key


def run_on_parts(person: Person) -> Iterator[str]:
    """Yields the parts of a member's aliases such as `Annie, AA`, but not of `Ash, Ann`."""
    if member := person.member:
        whole_names = {name_key(name) for name in (member.name, *person.spellings)}
        for alias in member.aliases:
            parts = [part.strip() for part in re.split("[,/|]", alias) if part.strip()]
            if len(parts) > 1 and name_key(alias) not in whole_names:
                own_words = name_key(member.name).split()
                yield from (part for part in parts if name_key(part) not in own_words)


def check_aliases(everyone: Sequence[Person], roster: Sequence[Member], problems: Problems) -> None:
    """Warns where a part of an alias is a name that played. A withheld member's is an error."""
    members = [p for p in everyone if p.member and p.member.aliases and not p.member.is_withheld]
    others = [person for person in everyone if not person.member] if members else []
    by_name = {name_key(name): person for person in others for name in person.spellings}
    for person in members:
        assert person.member
        named = dict.fromkeys(by_name.get(name_key(part)) for part in run_on_parts(person))
        found = [other for other in named if other and not person.differs_from(other)]
        for other in found:
            problems.warning(
                "aliases",
                person.member.origin,
                f"only `;` parts aliases, so {other.own_name} ({other.origin}) "
                f"counts as someone other than {person.own_name}",
                f"{how_to_join(person, found, roster)}\n{how_to_part(other, roster)}",
            )

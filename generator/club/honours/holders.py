"""Finds whom the rows of honours.csv name: players, partners, teams, or people of the past."""

import re
from collections.abc import Sequence

from generator.club.identity.people import Person
from generator.club.identity.similar_names import similar_pairs
from generator.club.privacy.initials import with_initial
from generator.club.privacy.resemblance import resembling
from generator.club.privacy.withheld_names import Withheld
from generator.club.register import Register
from generator.config.content import Content
from generator.config.own_tables.honours_file import HonourRow
from generator.model.club import Club, Player
from generator.model.honours import Honour
from generator.model.problems import Origin, Problems
from generator.text.entrants import parse_players
from generator.text.spellings import name_key, spoken_form

_ID = re.compile(r"[a-z]+:\w*\d\w*", re.IGNORECASE)
_BETWEEN_NAMES = re.compile(r" *[=&/;,] *| (?:and|und|et|y) ")


def find_holders(
    club: Club,
    everyone: Sequence[Person],
    withheld: Sequence[Person],
    content: Content,
    problems: Problems,
) -> list[tuple[HonourRow, Honour]]:
    """Returns each row with its honour. Someone whom no other file knows is only named."""
    holders = _Holders(everyone, initials=content.settings.privacy.names == "initial")
    teams = _teams(club)
    found, joined = [], set[Player]()
    for row in content.honours:
        with problems.catching():
            team = "" if holders.knows(row.player) else teams.get(name_key(row.player), "")
            names = [] if team else [entrant.name for entrant in parse_players(row.player)]
            players = tuple(holders.find(name, row.origin) for name in names)
            found.append((row, Honour(row.place, players, team)))
            if not team and holders.are_several(row.player):
                joined.update(players)
                message = f"{row.player} is taken for one name"
                hint = "Give each who shares a place a row. Write partners as Ann Ash + Bob Birch."
                problems.warning("honour", row.origin, message, hint)
    if strangers := list(holders.strangers.values()):
        stopped = _check_withheld(strangers, everyone, withheld, content, problems)
        unreported = [one for one in strangers if one not in stopped and one.player not in joined]
        _check_near(unreported, everyone, problems)
    return found


class _Holders:
    """Everyone by name, and the `strangers` whom only honours.csv has."""

    def __init__(self, everyone: Sequence[Person], *, initials: bool) -> None:
        self._register, self._initials = Register(everyone), initials
        self._known = {name_key(name) for person in everyone for name in person.names}
        self._shown = {name_key(person.player.name): person.player for person in everyone}
        self.strangers: dict[str, Person] = {}

    def knows(self, name: str) -> bool:
        return name_key(name) in self._known

    def are_several(self, text: str) -> bool:
        """Returns whether the text is known names with something other than `+` between them."""
        parts = _BETWEEN_NAMES.split(text)
        return bool(parts[1:]) and not self.knows(text) and any(map(self.knows, parts))

    def find(self, name: str, origin: Origin) -> Player:
        """Returns the player of a name or an id. Raises `InputError` if several have it."""
        key = name_key(name)
        if self.knows(name) or _ID.fullmatch(name):
            return self._register.find(name, origin).player
        # An initial may stand for someone else, but a `display` name is the club's own choice.
        if key in self._shown and not self._initials:
            return self._shown[key]
        if key not in self.strangers:
            shown = with_initial(name) if self._initials else spoken_form(name)
            self.strangers[key] = Person(origin, None, {name: origin}, guest=False)
            self.strangers[key].player.name = shown
        return self.strangers[key].player


def _teams(club: Club) -> dict[str, str]:
    sections = [section for event in club.events for section in event.sections]
    names = {side.team: None for s in sections for contest in s.contests for side in contest.sides}
    return {name_key(name): name for name in names if name}


def _check_withheld(
    strangers: list[Person],
    everyone: Sequence[Person],
    withheld: Sequence[Person],
    content: Content,
    problems: Problems,
) -> set[Person]:
    """Reports and returns the strangers whose names could give a withheld member away."""
    allow = content.settings.privacy.allow
    allowed = set(map(name_key, allow))
    members = [person for person in everyone if person.member and person.member.is_withheld]
    messages = {
        other: f"{other.own_name} may be {member.own_name}, whose name is withheld"
        for member, other in resembling(members, strangers)
        if name_key(other.own_name) not in allowed
    }
    names = Withheld(withheld, allow)
    for other in strangers:
        for _, words in names.found_in(other.player.name):
            messages.setdefault(other, f'this row has "{words}", which is a withheld name')
    hint = (
        "Write the name alone, as players.csv spells it. If it is someone else, give them a row "
        'there, or put the name in club.toml, under [privacy]: allow = ["…"].'
    )
    for other, message in messages.items():
        problems.error("withheld-name", other.origin, message, hint)
    return set(messages)


def _check_near(strangers: list[Person], everyone: Sequence[Person], problems: Problems) -> None:
    members = [person for person in everyone if not person.player.visitor]
    unreported, known = set(strangers), set(members)
    for member, other in similar_pairs([*members, *strangers]):
        if member in known and other in unreported:
            unreported.remove(other)
            message = f"{other.own_name} is in no result, and not in players.csv"
            hint = f"Did you mean `{member.own_name}`? If it is someone else, add them there."
            problems.warning("honour", other.origin, message, hint)

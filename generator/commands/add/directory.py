"""Matches typed names to the club's people, as a build would join them."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property

from rapidfuzz import fuzz, process

from generator.club import assemble
from generator.club.batches import Batch
from generator.club.corrections import newcomers
from generator.club.identity.people import Mention, Person, identify, mentions_in
from generator.commands.add.request import TYPED, quoted
from generator.config.content import Content
from generator.config.settings import PrivacySettings
from generator.model.club import Club, Partners, Player
from generator.model.problems import InputError, Problems
from generator.model.results import Entrant, Reading
from generator.text.names import fold
from generator.text.spellings import name_key, spoken_form

LEAST_LIKENESS = 70
"""The least similarity, out of 100, for a name to be suggested."""
MOST_SUGGESTED = 3
_JOINER = re.compile(r" ?[+&/=] ?| (?:and|und|et|y) ")


class Directory:
    """The club's people, by any name that it knows them by."""

    def __init__(self, content: Content, readings: Sequence[Reading], club: Club) -> None:
        self._content, self._club = content, club
        self._batches = [Batch(*pair) for pair in zip(content.results, readings, strict=True)]
        self._mentions = mentions_in(self._batches) | newcomers(content)
        entrants = (m if isinstance(m, Entrant) else m.entrant for m in self._mentions)
        in_files = [entrant.name for entrant in entrants if not entrant.guest]
        on_roster = [name for member in content.roster for name in (member.name, *member.aliases)]
        self._on_roster = set(map(name_key, on_roster))
        self._spellings = {name_key(name): name for name in (*in_files, *on_roster)}

    def knows(self, name: str) -> bool:
        """Returns whether the roster or a result file has this name, other than as a guest."""
        return name_key(name) in self._spellings

    def advice_on_joined(self, name: str) -> str:
        """Returns how to write several players, if a name such as `Ann+Bob` looks like them."""
        parts = _JOINER.split(name)
        if len(parts) < 2 or not all(any(map(str.isalpha, part)) for part in parts):
            return ""
        if name_key(name) in self._on_roster:
            return ""
        # One person may be `Ortega y Gasset`, and a club may have long had a `Smith/Jones`.
        sure_signs = "+=" if self.knows(name) else "+=&/"
        if set(sure_signs).isdisjoint(name) and not all(map(self._on_record, parts)):
            return ""
        if "=" in name:
            return "In a finishing order, write a tie with a space on each side: `Ann = Bob`."
        return "Write partners with a space on each side of a plus: `Ann + Bob`."

    def spell(self, typed: Sequence[str], *, new: bool) -> dict[str, str]:
        """Returns the spelling to store for each typed name.

        Raises `InputError` if a name is unknown (unless `new`) or ambiguous, or two are one person.
        """
        found = [self._on_record(name) for name in typed]
        names = [spelling or name for spelling, name in zip(found, typed, strict=True)]
        asked = {Entrant(name): TYPED for name in names}
        people = identify(self._mentions | asked, self._content.roster, Problems())
        mentioned = {people[mention] for mention in self._mentions}
        problems = Problems()
        numbers: dict[Person, int] = {}
        for number, (text, name, spelling) in enumerate(zip(typed, names, found, strict=True), 1):
            person = people[Entrant(name)]
            if not (spelling or new):
                message = f"player {number} is not known to the club"
                problems.error("unknown-name", TYPED, message, self._suggestion(text), text)
            elif spelling and not (person.member or person in mentioned):
                message = f"player {number} has a name that several people share"
                hint = "In players.csv, give each a row with their id and an alias, and use that."
                problems.error("shared-name", TYPED, message, hint, text)
            elif numbers.setdefault(person, number) != number:
                message = f"players {numbers[person]} and {number} are one person"
                problems.error("self-play", TYPED, message, "Correct one of the names.", text)
        if problems:
            raise InputError(problems)
        stored = (self._name_to_store(name, people[Entrant(name)]) for name in names)
        return dict(zip(typed, stored, strict=True))

    def lineup(
        self, sides: Sequence[Sequence[str]], named: Mapping[Mention, Person]
    ) -> list[Partners]:
        """Takes sides of stored names, and returns their players among the people of `named`."""
        asked = {Entrant(name): TYPED for side in sides for name in side}
        people = identify(self._mentions | asked, self._content.roster, Problems())
        players = {people[key]: person.player for key, person in named.items() if key in people}
        return [
            tuple(players.get(people[Entrant(name)]) or Player(name) for name in side)
            for side in sides
        ]

    def _on_record(self, typed: str) -> str:
        """Returns the club's spelling of a name, or "". The name on the site is accepted too."""
        key = name_key(typed)
        if key not in self._spellings:
            shown = (real for name, real in self._real_names.items() if name_key(name) == key)
            key = name_key(next(shown, typed))
        spelling = self._spellings.get(key, "")
        return spoken_form(spelling) if name_key(spoken_form(spelling)) == key else spelling

    def _name_to_store(self, name: str, person: Person) -> str:
        """Returns the roster's name, which outlives an alias, unless namesakes share it."""
        if not person.member:
            return name
        key = name_key(person.member.name)
        sharing = sum(key in map(name_key, (m.name, *m.aliases)) for m in self._content.roster)
        return person.member.name if sharing == 1 else name

    @cached_property
    def _real_names(self) -> dict[str, str]:
        """Each real name, by the name that the site shows or would show."""
        content, shown = self._content, self._club.players
        initials = content.settings.privacy.names == "initial"
        by_age = content.settings.privacy.hide_under
        roster = {
            member.display or member.name: member.name
            for member in content.roster
            if not (member.hidden or (by_age and member.born)) and (member.display or not initials)
        }
        real = shown
        if initials or by_age or any(member.hidden or member.display for member in content.roster):
            without_privacy = replace(
                content,
                settings=content.settings.model_copy(update={"privacy": PrivacySettings()}),
                roster=[replace(member, hidden=False, display="") for member in content.roster],
            )
            real = assemble(self._batches, without_privacy, Problems()).players
        pairs = zip(shown, real, strict=True)
        return roster | {player.name: own.name for player, own in pairs if not player.guest}

    def _suggestion(self, typed: str) -> str:
        """Returns a hint. Only shown names are compared, so it can't reveal a withheld one."""
        near = process.extract(
            typed,
            list(self._real_names),
            scorer=fuzz.WRatio,
            processor=lambda name: fold(name_key(name)),
            score_cutoff=LEAST_LIKENESS,
            limit=MOST_SUGGESTED,
        )
        names = " or ".join(quoted(name) for name, score, _ in near if score == near[0][1])
        check = f"Did you mean {names}?" if names else "Check the spelling."
        check = self.advice_on_joined(typed) or check
        return f"{check} For a newcomer, tick “New player” on the form or give `--new`."

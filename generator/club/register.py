"""Finds the person whom a row of one of the club's own files names."""

from collections.abc import Sequence

from rapidfuzz import fuzz, process

from generator.club.identity.people import Person
from generator.model.problems import Origin, input_error
from generator.text.spellings import name_key


class Register:
    """Everyone in the results or on the roster, by each of their names and ids."""

    def __init__(self, people: Sequence[Person]) -> None:
        self._people: dict[str, dict[Person, None]] = {}
        for person in people:
            member = person.member
            names = [*person.spellings, *((member.name, *member.aliases) if member else ())]
            ids = [f"{body}:{number}" for body, own in person.ids.items() for number in own]
            for name in (*names, *ids):
                self._people.setdefault(name_key(name), {})[person] = None

    def find(self, name: str, origin: Origin) -> Person:
        """Returns the one person of this name or id, or raises `InputError`."""
        found = list(self._people.get(name_key(name), ()))
        if len(found) == 1:
            return found[0]
        if found:
            hint = "Write their id instead, such as fide:1503014, or an alias that only they have."
            raise input_error("shared-name", origin, f"several people are called {name}", hint)
        hint = f"Spell the name as a result file or the roster does. {self._nearest(name)}"
        raise input_error("unknown-name", origin, f"nobody is called {name}", hint.strip())

    def _nearest(self, name: str) -> str:
        near = process.extractOne(
            name_key(name), list(self._people), scorer=fuzz.ratio, score_cutoff=80
        )
        return f"Did you mean `{near[0].title()}`?" if near else ""

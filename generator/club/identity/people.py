"""Joins the mentions of names in files into people, only where that is certain."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from generator.club.batches import Batch
from generator.club.identity.simultaneous import SectionKey
from generator.config.own_tables.roster import Member
from generator.model.club import Player
from generator.model.problems import Origin, Problems
from generator.model.results import Entrant
from generator.text.spellings import fullest, name_key


class StartListMention(NamedTuple):
    """A name in a start list. Two rows of one list are two people, unless an id says otherwise."""

    entrant: Entrant
    path: str
    event: str
    section: str


Mention = Entrant | StartListMention


def mention(entrant: Entrant, path: str, event: str, section: str) -> Mention:
    """Returns an entrant's key: with its file, event and section if it has a start number."""
    return StartListMention(entrant, path, event, section) if entrant.start_number else entrant


@dataclass(eq=False)
class Person:
    """All that the files and the roster say of one person."""

    origin: Origin
    """Where they are first mentioned."""
    member: Member | None = None
    spellings: dict[str, Origin] = field(default_factory=dict)
    ids: dict[str, set[str]] = field(default_factory=dict)
    """Their id numbers, by federation."""
    start_numbers: dict[tuple[str, ...], set[tuple[str, int]]] = field(default_factory=dict)
    """Their section and start number, by the start lists in which nobody stands twice."""
    guest: bool = True
    player: Player = field(default_factory=lambda: Player(""))
    called: str = ""
    """The name to show, without the number that tells namesakes apart."""
    joined: Person | None = None

    @property
    def root(self) -> Person:
        """The person that this one has been joined to, or else this one."""
        person = self
        while person.joined:
            person = person.joined
        return person

    @property
    def own_name(self) -> str:
        """The roster's name, or else the fullest spelling, whatever the site shows."""
        return self.member.name if self.member else fullest(self.spellings)

    @property
    def names(self) -> tuple[str, ...]:
        """Every name that the files and the roster have for them."""
        listed = (self.member.name, *self.member.aliases) if self.member else ()
        return (*self.spellings, *listed)

    def absorb(self, other: Person) -> None:
        """Joins `other` to this person, who takes over all that is known of them."""
        other.joined = self
        self.member = self.member or other.member
        self.guest = self.guest and other.guest
        for spelling, origin in other.spellings.items():
            self.spellings.setdefault(spelling, origin)
        for federation, numbers in other.ids.items():
            self.ids.setdefault(federation, set()).update(numbers)
        for event, rows in other.start_numbers.items():
            self.start_numbers.setdefault(event, set()).update(rows)

    def differs_from(self, other: Person) -> bool:
        """Returns whether the two are certainly two people."""
        return bool(
            (self.member and other.member)
            or any(numbers.isdisjoint(self.ids.get(f, numbers)) for f, numbers in other.ids.items())
            or any(
                rows.isdisjoint(self.start_numbers.get(event, rows))
                for event, rows in other.start_numbers.items()
            )
        )


def identify(
    mentions: Mapping[Mention, Origin],
    roster: Sequence[Member],
    problems: Problems,
    simultaneous: Collection[SectionKey] = (),
) -> dict[Mention, Person]:
    """Returns the person behind each mention, joined by id, by the roster and by name.

    Nobody plays in two of an event's `simultaneous` sections.
    """
    people = {key: _person(key, origin, simultaneous) for key, origin in mentions.items()}
    members = [_roster_person(member) for member in roster]
    _join_by_id(members, list(people.values()), problems)
    owners = _roster_names(members, problems)
    # Ids that the roster gives, or that it matched, rule a namesake out. Those that come with an
    # alias don't: there the roster has said that the two are one.
    stated = {p: Person(p.origin, ids={f: set(n) for f, n in p.ids.items()}) for p in members}
    namesakes: dict[str, list[Person]] = {}
    for person in people.values():
        namesakes.setdefault(name_key(next(iter(person.spellings))), []).append(person)
    for key, group in namesakes.items():
        unclaimed = [p for p in dict.fromkeys(p.root for p in group) if not p.member]
        if len(claimants := owners.get(key, [])) == 1:
            fitting = [p for p in unclaimed if not stated[claimants[0]].differs_from(p)]
            unclaimed = [p for p in unclaimed if p not in fitting]
            _join_namesakes(fitting, claimants[0], problems)
        _join_namesakes(unclaimed, None, problems)
        _check_for_a_wrong_id(group, claimants, problems)
    return {key: person.root for key, person in people.items()}


def mentions_in(batches: Sequence[Batch]) -> dict[Mention, Origin]:
    """Returns every mention in the files, with where it first stands."""
    found: dict[Mention, Origin] = {}
    for _, reading in batches:
        for chart in reading.start_lists:
            for entry in chart.entries:
                for entrant in entry.players:
                    found[mention(entrant, reading.path, chart.event, chart.section)] = entry.origin
        for result in reading.results:
            for side in result.sides:
                for entrant in side.players:
                    key = mention(entrant, reading.path, result.event, result.section)
                    if key not in found:
                        found[key] = result.origin
    return found


def unmentioned_members(roster: Sequence[Member], people: Sequence[Person]) -> list[Person]:
    """Returns a person for each member whom no file mentions."""
    present = {person.member.origin for person in people if person.member}
    return [_roster_person(member) for member in roster if member.origin not in present]


def _split_ids(ids: Iterable[str]) -> dict[str, set[str]]:
    numbers: dict[str, set[str]] = {}
    for federation, _, number in (one.rpartition(":") for one in ids):
        numbers.setdefault(federation, set()).add(number)
    return numbers


def _person(key: Mention, origin: Origin, simultaneous: Collection[SectionKey]) -> Person:
    entrant = key.entrant if isinstance(key, StartListMention) else key
    person = Person(origin, None, {entrant.name: origin}, _split_ids(entrant.ids))
    person.guest = entrant.guest
    if isinstance(key, StartListMention):
        section = key.path, key.event, key.section
        scope = section[:2] if section in simultaneous else section
        person.start_numbers[scope] = {(key.section, entrant.start_number)}
    return person


def _roster_person(member: Member) -> Person:
    return Person(member.origin, member, ids=_split_ids(member.ids), guest=False)


def _ids(person: Person) -> Iterator[tuple[str, str]]:
    return ((federation, n) for federation, ns in person.ids.items() for n in sorted(ns))


def _join_by_id(members: list[Person], people: list[Person], problems: Problems) -> None:
    holders: dict[tuple[str, str], Person] = {}
    for person in members + people:
        for federation, number in list(_ids(person)):
            # The roster may give a number without its federation.
            holder = holders.get((federation, number)) or holders.get(("", number))
            holder = holders.setdefault((federation, number), holder or person).root
            own = person.root
            if holder is own:
                continue
            if holder.member and own.member:
                problems.error(
                    "shared-id",
                    person.origin,
                    f"the id {number} joins {holder.member.name} and {own.member.name}, "
                    "who are two people on the roster",
                    "Correct the id, or make one roster row of the two.",
                )
            elif own.member:
                own.absorb(holder)
            else:
                holder.absorb(own)


def _check_for_a_wrong_id(
    group: Sequence[Person], claimants: Sequence[Person], problems: Problems
) -> None:
    """Warns where a name is one member's, and the id beside it gives the games to another."""
    if len(claimants) != 1 or not (named := claimants[0].member) or named.ids:
        return
    for person in group:
        if (other := person.root.member) and other is not named:
            message = f"{named.name} has the id of {other.name} here, so it counts as {other.name}"
            hint = "Correct the id. If it is right, give both members their ids in players.csv."
            problems.warning("shared-id", person.origin, message, hint)
            return


def _roster_names(members: list[Person], problems: Problems) -> dict[str, list[Person]]:
    owners: dict[str, list[Person]] = {}
    for person in members:
        assert person.member
        names = {name_key(name): name for name in (person.member.name, *person.member.aliases)}
        for key, name in names.items():
            earlier = owners.setdefault(key, [])
            if earlier and not (person.ids and earlier[0].ids):
                problems.error(
                    "roster-twice",
                    person.origin,
                    f"{name} is on the roster twice: here and on line {earlier[0].origin.line}",
                    "Keep one row. If they are two people, give each row its id.",
                )
            earlier.append(person)
    return owners


def _join_namesakes(group: list[Person], member: Person | None, problems: Problems) -> None:
    """Joins the people of one name, except those whom an id or a start number tells apart."""
    together = Person(Origin(""))
    disputed_ids: set[str] = set()
    disputed_events: set[tuple[str, ...]] = set()
    for person in group:
        disputed_ids.update(together.ids.keys() & person.ids.keys())
        disputed_events.update(together.start_numbers.keys() & person.start_numbers.keys())
        together.ids.update(person.ids)
        together.start_numbers.update(person.start_numbers)
    apart = [
        p for p in group if disputed_ids & p.ids.keys() or disputed_events & p.start_numbers.keys()
    ]
    rest = [person for person in group if person not in apart]
    if apart and rest:
        problems.warning(
            "namesakes",
            rest[0].origin,
            f"{len(apart)} people are called {next(iter(rest[0].spellings))} "
            f"({apart[0].origin}, {apart[1].origin}); this mention could be either, "
            "so it counts as someone else",
            "Give each a row in players.csv with their id, and this spelling to only one of them.",
        )
    elif numbered := [p for p in apart if not disputed_ids & p.ids.keys()]:
        problems.warning(
            "namesakes",
            numbered[-1].origin,
            f"{next(iter(numbered[-1].spellings))} stands twice in one start list "
            f"(also at {apart[0].origin}), and so counts as two people",
            "If they are, spell them differently, as with an initial. If not, correct the list.",
        )
    for person in rest if member else rest[1:]:
        (member or rest[0]).absorb(person)

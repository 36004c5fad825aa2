"""Gives each player who has a page an address that stays theirs, and finds their former ones."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import islice

from generator.club.addresses.claims import MOST_RIVALS, Claim, Claimant, settle
from generator.club.addresses.former_names import (
    is_withheld,
    public_names,
)
from generator.club.identity.people import Person
from generator.model.club import Player
from generator.text.slugs import Slugs, digest, slugify, suffixed_slugs

_Names = Mapping[str, set[str]]


def give_addresses(
    people: Sequence[Person],
    listed: Collection[Player],
    games: Mapping[Player, Sequence[str]],
    *,
    initials: bool,
) -> None:
    """Sets the slugs of the `listed` players. `people` come in the order of their first games.

    `games` has the marks of their first games.
    A visitor, or a player in no list, gets only former slugs, so that no namesake takes them over.
    Those who are hidden count for nothing, as even a shared address would tell of them.
    """
    names: dict[Person, _Names] = {
        person: public_names(person, initials=initials)
        for person in people
        if person.player in games and not (person.player.guest or _is_hidden(person))
    }
    names = _without_withheld(names, people)
    reserved = {person.member.slug for person in people if person.member and person.member.slug}
    namesakes = _Namesakes(names, reserved)
    claims: dict[Claimant, list[Claim]] = {}
    for person, own in names.items():
        person.player.slug = person.member.slug if person.member else ""
        ids = [] if initials or is_withheld(person) else _id_marks(person)
        claims[person.player] = [
            namesakes.claim(name, person, ids, games[person.player]) for name in own
        ]
    settle(claims, _first_come(list(names), listed, reserved), reserved)
    for person in names:
        if (player := person.player).visitor or player not in listed:
            player.slug, player.former_slugs = "", player.former_slugs or (player.slug,)


class _Namesakes:
    """Counts who could have had each name and each slug."""

    def __init__(self, names: Mapping[Person, _Names], reserved: Collection[str]) -> None:
        self._by_name: Counter[str] = Counter()
        self._by_slug = Counter(reserved)
        self._holders: Counter[str] = Counter()
        self._selves: Counter[tuple[Person, str]] = Counter()
        """As how many people one person may have counted under a slug."""
        for person, own in names.items():
            ids = max([1, *(len(numbers) for numbers in person.ids.values())])
            keys_by_slug: dict[str, set[str]] = {}
            for name, keys in own.items():
                self._by_name[name] += max(len(keys), ids)
                keys_by_slug.setdefault(slugify(name), set()).update(keys)
            for slug, keys in keys_by_slug.items():
                self._selves[person, slug] = max(len(keys), ids)
                self._holders[slug] += 1
                self._by_slug[slug] += self._selves[person, slug]

    def claim(self, name: str, person: Person, ids: Sequence[str], games: Sequence[str]) -> Claim:
        """Returns a claim to a name's slug, narrowed by the name's hash, an id or a first game."""
        slug, alike = slugify(name), self._by_name[name]
        # Of those with exactly this name, all but the first to come had a suffix. If another name
        # has the same slug, the first may have had one too.
        suffixes = alike if self._by_slug[slug] > alike or alike == 1 else alike - 1
        if alike > 1 and self._holders[slug] > MOST_RIVALS:
            suffixes = 0  # Each keeps only their first-come suffix, which leads to the whole crowd.
        narrower = [Claim(one) for one in islice(suffixed_slugs(name), suffixes)]
        was_shared = self._selves[person, slug] > 1
        if alike > 1:
            narrower += [Claim(f"{slug}-{mark}") for mark in ids]
            narrower += _game_claims(slug, games, was_shared)
        return Claim(slug, narrower, was_shared)


def _game_claims(slug: str, games: Sequence[str], was_shared: bool) -> Iterator[Claim]:
    """Yields claims to `ann-a-2024-03-07`, narrowed by the place on that day and by the event."""
    for mark in games:
        day, place, event = mark.split(" ")
        on_day = f"{slug}-{day}" if day else slug
        by_place = Claim(f"{on_day}-{place}", [Claim(f"{on_day}-{place}-{event}")])
        yield Claim(on_day, [by_place], was_shared) if day else by_place


def _id_marks(person: Person) -> list[str]:
    return [digest(number) for _, own in sorted(person.ids.items()) for number in sorted(own)]


def _first_come(
    people: Sequence[Person], listed: Collection[Player], reserved: Collection[str]
) -> dict[Claimant, str]:
    slugs = Slugs()
    for slug in reserved:
        slugs.reserve(slug)
    in_turn = sorted(people, key=lambda person: person.player not in listed)
    return {p.player: (p.member and p.member.slug) or slugs.claim(p.called) for p in in_turn}


def _is_hidden(person: Person) -> bool:
    return bool(person.member and person.member.hidden)


def _without_withheld(
    names: Mapping[Person, _Names], people: Sequence[Person]
) -> dict[Person, _Names]:
    """Drops each former name that is someone's withheld name too, in any order of its words."""
    withheld: set[frozenset[str]] = set()
    for person in filter(is_withheld, people):
        withheld |= {*map(_words, person.names)} - {*map(_words, names.get(person, ()))}
    return {
        person: {
            name: keys
            for name, keys in own.items()
            if name == person.called or _words(name) not in withheld
        }
        for person, own in names.items()
    }


def _words(name: str) -> frozenset[str]:
    return frozenset(slugify(name).split("-"))

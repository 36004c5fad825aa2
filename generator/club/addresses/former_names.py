"""Finds the names under which a build may have shown a person, as far as the site may tell them."""

import re
from collections.abc import Iterator

from generator.club.identity.people import Person
from generator.club.privacy.initials import with_initial
from generator.text.names import PARTICLES, fold, split_name
from generator.text.spellings import name_key, spoken_form

_DEGREE = re.compile(r"(?:(?:Prof|Dr)\.? ?)+")
_INITIAL = re.compile(r"\w\.")
_NICKNAME = re.compile(r'[(\["]')
_NO_COMMA = "\ue000"
"""Stands in for a comma, so that `spoken_form` doesn't turn the name round."""


def is_withheld(person: Person) -> bool:
    """Returns whether the site shows the person under another name than their own."""
    return name_key(person.called) != name_key(person.own_name)


def public_names(person: Person, *, initials: bool) -> dict[str, set[str]]:
    """Returns the names that may stand in the person's addresses, the shown one first.

    Each comes with the keys of the spellings behind it. Two keys were two people until an alias or
    an id joined them. With `initials`, the club shows no surnames.
    """
    names: dict[str, set[str]] = {person.called: set()}
    if person.member and person.member.display and is_withheld(person):
        return names
    for written in person.names:
        if initials:
            forms = list(_shortened(written, person))
        elif written in person.spellings:
            forms = [spoken_form(written), *_unturned(written)]
        else:
            forms = [written, spoken_form(written)]
        for form in forms:
            keys = names.setdefault(form, set())
            if written in person.spellings:
                keys.add(name_key(written))
    return names


def _shortened(written: str, person: Person) -> Iterator[str]:
    """Yields a first name and an initial, unless that first name may be a surname: `Ash Ann`."""
    short, shown_first = with_initial(written), _first_word(person.called)
    first = _first_word(short)
    given, surname = split_name(written)
    surnames = {
        fold(split_name(name)[1])
        for name in person.names
        if _first_word(with_initial(name)) == shown_first
    }
    is_first_name = fold(surname) in surnames and not any(first in one for one in surnames)
    is_open_nickname = written.isalnum() and not is_withheld(person)
    if first == shown_first or _INITIAL.fullmatch(first) or is_first_name or is_open_nickname:
        yield short
    if given and surname and _first_word(given) == shown_first:
        # An older site took the last word for the surname, whatever it was: `Ned Fallow 1650`.
        last = next((word for word in surname.split() if word.lower() not in PARTICLES), surname)
        yield f"{person.called.split()[0]} {last[0].upper()}."


def _first_word(name: str) -> str:
    return fold(name).partition(" ")[0]


def _unturned(written: str) -> Iterator[str]:
    """Yields a name with a nickname or a degree as it stands, which an older site's address had."""
    parts = [part.strip() for part in written.split(",") if part.strip()]
    has_degree = any(map(_DEGREE.fullmatch, parts))
    if parts[1:] and (_NICKNAME.search(written) or (has_degree and parts[2:])):
        yield spoken_form(written.replace(",", _NO_COMMA)).replace(_NO_COMMA, ",")
    if has_degree and parts[1:] and not parts[2:]:
        yield " ".join(reversed(parts))

"""Parses a place as a roll of honour writes it, in the site's four languages."""

import re
import unicodedata

from generator.text.names import fold

_WORDS = (
    "first winner winners champion erster erste sieger siegerin meister meisterin premier premiere "
    "vainqueur championne primero primer primera ganador ganadora campeon campeona",
    "second runner-up runners-up finalist zweiter zweite vizemeister deuxieme seconde finaliste "
    "segundo segunda finalista subcampeon subcampeona",
    "third dritter dritte troisieme tercero tercer tercera",
)
_PLACES = {word: place for place, words in enumerate(_WORDS, 1) for word in words.split()}
_BESIDE_A_PLACE = re.compile(
    r"[=()#]|ex[ -]?(?:ae|æ|e)quo"
    r"|\b(?:joint|equal|tied|shared|geteilte?r?|compartido|place|platz|rang|puesto|lugar)\b"
)
_NUMBERED = re.compile(
    r"(?:t-?)?([1-9][0-9]{0,3})(?:\.0|\.? ?(?:st|nd|rd|th|ter?|e|er|e?re|eme|nde|[rdtv]?[oa]|°)?)"
)


def parse_ordinal(text: str) -> int | None:
    """Returns 2 for `2`, `=2nd`, `2. Platz`, `2e ex æquo`, `2.º` or `runner-up`; else None."""
    bare = _BESIDE_A_PLACE.sub(" ", fold(unicodedata.normalize("NFKC", text)).casefold()).strip()
    numbered = _NUMBERED.fullmatch(bare)
    return int(numbered[1]) if numbered else _PLACES.get(bare.replace(" ", "-"))

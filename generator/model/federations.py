"""The bodies that publish ratings, and a rating as one of them publishes it."""

import re
from typing import NamedTuple

from generator.model.dates import Date


class Federation(NamedTuple):
    """A federation that the site can link to."""

    title: str
    profile: str
    """The address of a player's page there, with `{}` for their id."""


FEDERATIONS = {
    "fide": Federation("FIDE", "https://ratings.fide.com/profile/{}"),
    "uscf": Federation("US Chess", "https://ratings.uschess.org/player/{}"),
    "ecf": Federation("ECF", "https://rating.englishchess.org.uk/players?ECF_code={}"),
}
STANDARD = "standard"
_OTHER_NAMES = {"uschess": "uscf"}
_KINDS = dict.fromkeys(("", "s", "std", "classical", "regular", "otb"), STANDARD)


class OfficialRating(NamedTuple):
    """A player's published rating on a date."""

    date: Date
    rating: float
    federation: str = ""
    """A key of `FEDERATIONS`, another body's name, or "" if the source doesn't say."""
    kind: str = STANDARD
    """Such as `standard`, `rapid` or `blitz`."""


def federation_key(name: str) -> str:
    """Returns `uscf` for `US Chess`, and any name that isn't known as it is."""
    key = re.sub("[ .]", "", name.lower())
    key = _OTHER_NAMES.get(key, key)
    return key if key in FEDERATIONS else name


def federation_title(key: str) -> str:
    """Returns the name to show for a result of `federation_key`."""
    return FEDERATIONS[key].title if key in FEDERATIONS else key


def rating_kind(name: str) -> str:
    """Returns a kind of rating in lower case, with the usual kind's many names as one."""
    return _KINDS.get(name.lower(), name.lower())

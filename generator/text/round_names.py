"""Understands the names of a knockout's rounds, and puts any rounds in their order."""

import re
from collections.abc import Collection
from functools import lru_cache

from generator.model.club import THIRD_PLACE
from generator.model.results import round_number
from generator.text.names import fold

_FINALS = r"(?:[- ]?(?:de )?final(?:e|s|es)?)"
_NAMES = {
    THIRD_PLACE: r"br|bronze.*|.*\b(?:3rd|third)[- ]place.*|.*\bplatz (?:3|drei)|kleines finale"
    r"|.*\b(?:troisieme|3e|3eme) place|petite finale|.*\b(?:tercer|3er) (?:puesto|lugar).*",
    32: rf"(?:sechzehntel|seiziemes?|dieciseisavos){_FINALS}?",
    16: rf"(?:achtel|huitiemes?|octavos){_FINALS}?",
    8: rf"qf|(?:quarters?|viertel|quarts?|cuartos){_FINALS}?",
    4: rf"sf|(?:semis?|halb|demis?){_FINALS}?",
    2: r"f|(?:grand |the |gran )?final(?:e|s)?|endspiel",
}
_PATTERNS = {
    left: re.compile(rf"(?:{names})(?: ?\(?(?:[0-9a-h]|replay|leg [12])\)?)?")
    for left, names in _NAMES.items()
}
_COUNTED = re.compile(
    rf"(?:round of|last|runde der letzten|ronda de) ([0-9]+)|1/([0-9]+){_FINALS}?"
)
_SHORT = re.compile(r"r(8|16|32|64|128|256)")
_LATEST = 1e12
"""Later than any numbered round."""


@lru_cache(maxsize=1 << 12)
def _named_size(name: str) -> int | None:
    text = fold(name).strip(" .:")
    if counted := _COUNTED.fullmatch(text[:40]):
        return int(counted[1]) if counted[1] else 2 * int(counted[2])
    if len(text) > 40 or text in ("f1", "f2"):
        return None
    return next((left for left, pattern in _PATTERNS.items() if pattern.fullmatch(text)), None)


def players_left(names: Collection[str]) -> dict[str, int]:
    """Returns how many are left in each round that has a knockout's name: 4 for `SF`.

    `R16` is such a name unless it stands among `R15` and its like.
    """
    sizes = {name: size for name in names if (size := _named_size(name))}
    lettered = [name for name in names if re.fullmatch("[rR][0-9]+", name)]
    short = {name: int(found[1]) for name in lettered if (found := _SHORT.fullmatch(name.lower()))}
    return sizes | short if len(short) == len(lettered) and (sizes or len(short) > 1) else sizes


def round_keys(names: Collection[str]) -> dict[str, float]:
    """Returns a sort key for each of an event's rounds: numbers, other names, a knockout's."""
    left = players_left(names)
    return {
        name: 2 * _LATEST - left[name] if name in left else min(round_number(name), _LATEST)
        for name in names
    }
